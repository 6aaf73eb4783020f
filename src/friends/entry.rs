//! One result on a board: a run on a track, or the runs of a day.

use serde::{Deserialize, Serialize};

use super::{Board, Friend, Topic};
use crate::engine::units::seconds;
use crate::engine::{Checksum, Date, Player, Speed};
use crate::games::{Playback, Recording, VerifiedRun};
use crate::link::Head;
use crate::progress::daily::{Day, Leg, Total};
use crate::store::{Batch, Range, Store, Table};

const TICKS_PER_BREATH: u32 = seconds(10);

/// A run as a table shows it, which takes no decoding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    /// The link code of this run alone.
    pub code: String,
    pub speed: Speed,
    pub ticks: u32,
    pub score: i32,
}

impl SavedRun {
    pub(super) fn new(code: String, head: &Head, score: i32) -> SavedRun {
        let (speed, ticks) = (head.track.speed, head.ticks);
        SavedRun {
            code,
            speed,
            ticks,
            score,
        }
    }

    pub fn recording(&self) -> Option<Recording> {
        Recording::decode(&self.code).ok()
    }
}

/// Every result is kept, and a table shows the one that stands for each person.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub topic: Topic,
    /// As the first run's code says.
    pub player: Player,
    pub runs: Vec<SavedRun>,
    /// Until this device has played the runs, their scores mean nothing and are not shown.
    pub is_verified: bool,
    /// The player took it off its board. It is kept so that no link brings it back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_removed: bool,
}

impl Entry {
    /// `None` unless `codes` are one whole result for `topic`.
    pub fn unverified(topic: Topic, codes: Vec<String>) -> Option<Entry> {
        let heads = codes.iter().map(|code| Head::decode(code).ok());
        let heads = heads.collect::<Option<Vec<_>>>()?;
        let runs = codes.into_iter().zip(&heads);
        topic
            .is_made_of(heads.iter().map(|head| &head.track))
            .then(|| Entry {
                topic,
                player: heads[0].player.clone(),
                runs: runs
                    .map(|(code, head)| SavedRun::new(code, head, 0))
                    .collect(),
                is_verified: false,
                is_removed: false,
            })
    }

    /// `scores` must come from playing its runs on this device.
    pub fn scoring(mut self, scores: impl IntoIterator<Item = i32>) -> Entry {
        (self.runs.iter_mut().zip(scores)).for_each(|(run, score)| run.score = score);
        self.is_verified = true;
        self
    }

    pub fn on(topic: Topic) -> Range {
        Range::under::<Entry>(&format!("{topic}:"))
    }

    /// The Dailies of both days and those between.
    pub fn on_days(first: Date, last: Date) -> Range {
        Range::between::<Entry>(&first.to_string(), &format!("{last};"))
    }

    /// Whether tables show it.
    pub fn counts(&self) -> bool {
        self.is_verified && !self.is_removed
    }

    /// `None` unless it is a Daily.
    pub fn day_total(&self) -> Option<(Date, Total)> {
        let Topic::Day(date) = self.topic else {
            return None;
        };
        let add = |day: Day, (leg, run): (usize, &SavedRun)| {
            let (score, speed, finished_ms) = (run.score, run.speed, Leg::UNTIMED);
            day.with_leg(
                leg,
                Leg {
                    score,
                    speed,
                    finished_ms,
                },
            )
        };
        Some((
            date,
            self.runs
                .iter()
                .enumerate()
                .fold(Day::new(date), add)
                .total()?,
        ))
    }

    /// With its board, and its player among the people.
    pub fn add_to(&self, batch: &mut Batch, touched_ms: u64) {
        batch.merge(self);
        batch.merge(&Board {
            topic: self.topic,
            touched_ms,
        });
        if self.player != Player::default() {
            batch.merge(&Friend::new(self.player.clone()));
        }
    }
}

impl Table for Entry {
    const NAME: &str = "entries";

    fn key(&self) -> String {
        let codes = String::from_iter(self.runs.iter().map(|run| &*run.code));
        format!(
            "{}:{}:{}",
            self.topic,
            Checksum::of_text(&codes),
            codes.len()
        )
    }

    fn merge(self, other: Self) -> Self {
        Entry {
            is_removed: self.is_removed || other.is_removed,
            ..if self.is_verified { self } else { other }
        }
    }
}

/// Plays `runs` in slices, so that the page stays alive.
pub(super) async fn verify(store: &Store, runs: Vec<Recording>) -> Vec<VerifiedRun> {
    let mut verified = Vec::new();
    for mut playback in runs.into_iter().map(Playback::new) {
        verified.push(loop {
            store.platform().breathe().await;
            if let Some(run) = playback.verify(TICKS_PER_BREATH) {
                break run;
            }
        });
    }
    verified
}

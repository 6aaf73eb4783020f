//! What is kept for one course, or for one day of the Daily.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::run::fingerprint;
use super::{CheckedRun, Player};
use crate::engine::{Date, Speed};
use crate::games::reflex::ReflexMode;
use crate::games::{Mode, Setup, Track};
use crate::progress::daily::{self, Leg, Legs, Total};

pub(super) const MAX_ENTRIES: usize = 200;
/// How many of a player's lesser runs a board can know again.
const MAX_SEEN: usize = 1000;

const DESIGNED: &str = "designed:";

/// What a board is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A seeded course.
    Course(Setup),
    /// A designed one, by its track's setup. The course itself is in each run on the board.
    Designed(Setup),
    Day(Date),
}

impl Topic {
    pub fn of(track: &Track) -> Topic {
        match track.design() {
            Some(_) => Topic::Designed(track.setup()),
            None => Topic::Course(track.setup()),
        }
    }

    /// Its name in storage and in addresses, such as `raccoon:100:7` or `2026-12-25`.
    pub fn key(self) -> String {
        match self {
            Topic::Course(Setup {
                mode, speed, seed, ..
            }) => {
                format!("{}:{}:{seed}", mode.key(), speed.percent())
            }
            Topic::Designed(setup) => format!("{DESIGNED}{}", Topic::Course(setup).key()),
            Topic::Day(date) => date.to_string(),
        }
    }

    /// Whether runs on these `tracks` are one whole result for it.
    pub(crate) fn is_made_of<'a>(self, tracks: impl IntoIterator<Item = &'a Track>) -> bool {
        match self {
            Topic::Course(_) | Topic::Designed(_) => tracks.into_iter().map(Topic::of).eq([self]),
            Topic::Day(date) => {
                let legs = (0..)
                    .zip(daily::LEGS)
                    .map(|(leg, mode)| (mode, daily::seed(date, leg), None));
                tracks
                    .into_iter()
                    .map(|track| (track.setup().mode, track.setup().seed, track.fingerprint()))
                    .eq(legs)
            }
        }
    }

    pub fn from_key(key: &str) -> Option<Topic> {
        let (topic, key): (fn(Setup) -> Topic, _) = match key.strip_prefix(DESIGNED) {
            Some(key) => (Topic::Designed, key),
            None => (Topic::Course, key),
        };
        let [mode, speed, seed] = Vec::from_iter(key.split(':'))[..] else {
            return Date::parse(key).map(Topic::Day);
        };
        let mode = Mode::ALL.into_iter().find(|it| it.key() == mode)?;
        Some(topic(Setup {
            speed: Speed::from_percent(speed.parse().ok()?)?,
            ..Setup::new(mode, seed.parse().ok()?)
        }))
    }
}

/// Only results of one class are ranked together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Class {
    Open,
    /// Classic has no end, so a longer run can always score more.
    Ticks(u32),
    /// A Daily that was not at normal speed.
    Percent(u32),
}

impl Class {
    pub fn of_run(setup: Setup, ticks: u32) -> Class {
        match setup.mode {
            Mode::Reflex(ReflexMode::Classic) => Class::Ticks(ticks),
            _ => Class::Open,
        }
    }

    pub fn of_day(speed: Speed) -> Class {
        match speed {
            Speed::Normal => Class::Open,
            _ => Class::Percent(speed.percent()),
        }
    }
}

/// One player's result: a run on a course, or the three runs of a day.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub runs: Vec<CheckedRun>,
    /// The fingerprints of the results that this one displaced.
    pub seen: BTreeSet<u32>,
}

impl Entry {
    pub fn new(runs: Vec<CheckedRun>) -> Entry {
        Entry {
            runs,
            seen: BTreeSet::new(),
        }
    }

    pub fn player(&self) -> &Player {
        &self.runs[0].player
    }

    pub(super) fn fingerprint(&self) -> u32 {
        fingerprint(self.runs.iter().map(|run| &*run.code))
    }

    fn total(&self) -> Option<Total> {
        let leg = |run: &CheckedRun| Leg {
            score: run.score,
            speed: run.track.setup().speed,
        };
        let legs: Legs = std::array::from_fn(|index| self.runs.get(index).map(leg));
        daily::total(&legs)
    }

    pub(super) fn score(&self) -> i32 {
        self.total()
            .map_or(self.runs[0].score, |total| total.points)
    }

    pub(super) fn class(&self, topic: Topic) -> Class {
        match (topic, self.total()) {
            (Topic::Day(_), Some(total)) => Class::of_day(total.speed),
            _ => Class::of_run(self.runs[0].track.setup(), self.runs[0].ticks),
        }
    }

    /// Of one player's results, the one with the greatest claim stands. On a course that is the
    /// best. In a Daily it is the lowest, so that a second first try gains nothing.
    pub(super) fn claim(&self, topic: Topic) -> (i64, Vec<&str>) {
        let score = i64::from(self.score());
        let codes = self.runs.iter().map(|run| &*run.code).collect();
        match topic {
            Topic::Course(_) | Topic::Designed(_) => (score, codes),
            Topic::Day(_) => (-score, codes),
        }
    }
}

/// What it holds depends on which entries were added, never on their order.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub topic: Topic,
    /// Unix time of its latest new run.
    pub touched_ms: u64,
    pub entries: Vec<Entry>,
    /// The codes of imported results, which are not shown until they have been played here.
    pub unchecked: Vec<Vec<String>>,
}

impl Board {
    pub fn new(topic: Topic) -> Board {
        Board {
            topic,
            touched_ms: 0,
            entries: Vec::new(),
            unchecked: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.unchecked.is_empty()
    }

    /// The codes of each result, checked or not.
    pub fn codes(&self) -> Vec<Vec<String>> {
        let codes = |entry: &Entry| entry.runs.iter().map(|run| run.code.clone()).collect();
        self.entries
            .iter()
            .map(codes)
            .chain(self.unchecked.clone())
            .collect()
    }

    /// Returns how many runs were new here and let in, and how many were new and found no room.
    pub fn admit_unchecked(&mut self, results: Vec<Vec<String>>) -> (usize, usize) {
        let (mut admitted, mut refused) = (0, 0);
        for codes in results {
            if self.unchecked.contains(&codes)
                || self.knows(&Vec::from_iter(codes.iter().map(String::as_str)))
            {
                continue;
            }
            if self.entries.len() + self.unchecked.len() < MAX_ENTRIES {
                admitted += codes.len();
                self.unchecked.push(codes);
            } else {
                refused += codes.len();
            }
        }
        (admitted, refused)
    }

    /// Whether the result with these `codes` is here, or was displaced by one that is.
    pub fn knows(&self, codes: &[&str]) -> bool {
        let print = fingerprint(codes.iter().copied());
        self.entries.iter().any(|entry| {
            entry.seen.contains(&print)
                || entry
                    .runs
                    .iter()
                    .map(|run| &*run.code)
                    .eq(codes.iter().copied())
        })
    }

    pub(super) fn add(&mut self, mut new: Entry) {
        let topic = self.topic;
        let is_rival =
            |old: &&mut Entry| old.player() == new.player() && old.class(topic) == new.class(topic);
        let Some(kept) = self.entries.iter_mut().find(is_rival) else {
            return self.entries.push(new);
        };
        if new.claim(topic) > kept.claim(topic) {
            std::mem::swap(kept, &mut new);
        }
        if new.runs != kept.runs {
            kept.seen.insert(new.fingerprint());
        }
        kept.seen.append(&mut new.seen);
        while kept.seen.len() > MAX_SEEN {
            kept.seen.pop_last();
        }
    }

    pub(super) fn trim(&mut self) {
        self.entries
            .sort_by_cached_key(|entry| (Reverse(entry.score()), entry.runs[0].code.clone()));
        self.entries.truncate(MAX_ENTRIES);
    }
}

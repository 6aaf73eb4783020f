//! Finished runs: which are kept, and which keep their replays.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{MAX_DROPPED_AT_ONCE, fields};
use crate::engine::{Date, Speed};
use crate::games::{GameKind, Mode};

/// How many of each game's latest runs are kept, besides the bests.
pub(super) const RUNS_PER_GAME: usize = 100;
/// How many of those keep their replays.
pub(super) const REPLAYS_PER_GAME: usize = 20;
pub(super) const MAX_REPLAY_BYTES: usize = 64 * 1024;

/// One finished run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(with = "fields::mode")]
    pub mode: Mode,
    #[serde(with = "fields::speed")]
    pub speed: Speed,
    pub score: i32,
    pub date: Date,
    /// Unix time.
    #[serde(deserialize_with = "fields::unix_ms")]
    pub finished_ms: u64,
    /// The code of its link, while that is kept.
    #[serde(default, deserialize_with = "fields::replay")]
    pub replay: Option<String>,
}

impl Record {
    /// Records that agree in this are one run. It also puts them in order, oldest first.
    pub(super) fn identity(&self) -> (u64, [i32; 3]) {
        let rest = [self.category() as i32, self.score, self.date.day_number()];
        (self.finished_ms, rest)
    }

    /// A number for its mode and speed, which together have one best. Storage keys depend on
    /// it, as links do on the order of the modes.
    fn category(&self) -> usize {
        let mode = Mode::ALL.iter().position(|&mode| mode == self.mode);
        let speed = Speed::ALL.iter().position(|&speed| speed == self.speed);
        mode.unwrap_or(0) * Speed::ALL.len() + speed.unwrap_or(0)
    }
}

/// Whether `code` could be part of a link, and is short enough to keep.
pub(super) fn is_replay_code(code: &str) -> bool {
    let fits_a_link = |byte: u8| byte.is_ascii_graphic() && !matches!(byte, b'"' | b'\\');
    (1..=MAX_REPLAY_BYTES).contains(&code.len()) && code.bytes().all(fits_a_link)
}

/// Runs, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Runs(Vec<Record>);

impl Runs {
    pub fn all(&self) -> &[Record] {
        &self.0
    }

    /// The highest score, and of equal ones the first.
    pub fn best(&self, mode: Mode, speed: Speed) -> Option<&Record> {
        self.0
            .iter()
            .filter(|run| run.mode == mode && run.speed == speed)
            .reduce(|best, run| if run.score > best.score { run } else { best })
    }

    pub fn add(&mut self, run: Record) {
        let identity = run.identity();
        match self.0.binary_search_by_key(&identity, Record::identity) {
            Ok(known) if run.replay > self.0[known].replay => self.0[known] = run,
            Ok(_) => {}
            Err(place) => self.0.insert(place, run),
        }
    }

    /// The best of each mode and speed that has been played.
    pub fn bests(&self) -> impl Iterator<Item = &Record> {
        self.best_places().into_iter().map(|place| &self.0[place])
    }

    /// Where both have a replay for one run, takes that of `own`.
    pub fn prefer(&mut self, own: &Runs) {
        for run in own.0.iter().filter(|run| run.replay.is_some()) {
            if let Ok(place) = self
                .0
                .binary_search_by_key(&run.identity(), Record::identity)
            {
                self.0[place] = run.clone();
            }
        }
    }

    /// Drops the runs and replays that are neither recent nor a best.
    pub fn trim(&mut self) {
        for game in GameKind::ALL {
            self.trim_game(game, usize::MAX, |_| false);
        }
    }

    /// Adds a run just played, to which the oldest of its game give way.
    pub fn add_played(&mut self, run: Record, keeps_replay: impl Fn(&Record) -> bool) {
        let game = run.mode.game();
        self.add(run);
        self.trim_game(game, MAX_DROPPED_AT_ONCE, keeps_replay);
    }

    /// Drops up to `at_most` runs, and as many replays, oldest first.
    fn trim_game(
        &mut self,
        game: GameKind,
        at_most: usize,
        keeps_replay: impl Fn(&Record) -> bool,
    ) {
        for place in self
            .surplus(game, RUNS_PER_GAME)
            .into_iter()
            .take(at_most)
            .rev()
        {
            self.0.remove(place);
        }
        let mut surplus = self.surplus(game, REPLAYS_PER_GAME);
        surplus.retain(|&place| self.0[place].replay.is_some() && !keeps_replay(&self.0[place]));
        for place in surplus.into_iter().take(at_most) {
            self.0[place].replay = None;
        }
    }

    /// The places of a game's runs that are neither among its `latest` nor a best. Oldest first.
    fn surplus(&self, game: GameKind, latest: usize) -> Vec<usize> {
        let mut places = Vec::from_iter(0..self.0.len());
        places.retain(|&place| self.0[place].mode.game() == game);
        places.truncate(places.len().saturating_sub(latest));
        let bests = self.best_places();
        places.retain(|place| !bests.contains(place));
        places
    }

    fn best_places(&self) -> Vec<usize> {
        let mut leaders = BTreeMap::new();
        for (place, run) in self.0.iter().enumerate() {
            let leader = leaders.entry(run.category()).or_insert(place);
            if run.score > self.0[*leader].score {
                *leader = place;
            }
        }
        leaders.into_values().collect()
    }
}

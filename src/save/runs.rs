//! Finished runs: which are kept, and which keep their replays.

use crate::daily::Date;
use crate::game::{GameKind, Mode, Speed};

/// How many of each game's latest runs are kept, besides the bests.
pub(super) const RUNS_PER_GAME: usize = 100;
/// How many of those keep their replays.
pub(super) const REPLAYS_PER_GAME: usize = 20;
pub(super) const MAX_REPLAY_BYTES: usize = 64 * 1024;

/// One finished run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub mode: Mode,
    pub speed: Speed,
    pub score: i32,
    pub date: Date,
    /// Unix time.
    pub finished_ms: u64,
    /// The code of its link, while that is kept.
    pub replay: Option<String>,
}

impl Record {
    /// Records that agree in this are one run. It also puts them in order, oldest first.
    pub(super) fn identity(&self) -> (u64, [i32; 3]) {
        let rest = [self.table() as i32, self.score, self.date.day_number()];
        (self.finished_ms, rest)
    }

    /// A number for its mode and speed, which together have one best.
    fn table(&self) -> usize {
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

/// Runs, oldest first. What is kept depends on which runs were added, never on their order.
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

    /// Drops the runs and replays that are neither recent nor a best.
    pub fn trim(&mut self) {
        let mut newer = [0; GameKind::ALL.len()];
        for (index, is_best) in self.mark_bests().into_iter().enumerate().rev() {
            let newer = &mut newer[self.0[index].mode.game() as usize];
            if !is_best && *newer >= RUNS_PER_GAME {
                self.0.remove(index);
            } else if !is_best && *newer >= REPLAYS_PER_GAME {
                self.0[index].replay = None;
            }
            *newer += 1;
        }
    }

    /// Drops the replay that matters least: the oldest, with those of bests last. Returns its run.
    pub fn shed_replay(&mut self) -> Option<&Record> {
        let bests = self.mark_bests();
        let with_replay = (0..self.0.len()).filter(|&index| self.0[index].replay.is_some());
        let index = with_replay.min_by_key(|&index| bests[index])?;
        self.0[index].replay = None;
        Some(&self.0[index])
    }

    /// For each run, whether it is a best.
    fn mark_bests(&self) -> Vec<bool> {
        let mut leaders = [None::<usize>; Mode::ALL.len() * Speed::ALL.len()];
        let mut marks = vec![false; self.0.len()];
        for (index, run) in self.0.iter().enumerate() {
            let leader = &mut leaders[run.table()];
            if leader.is_none_or(|leader| run.score > self.0[leader].score) {
                marks[index] = true;
                if let Some(beaten) = leader.replace(index) {
                    marks[beaten] = false;
                }
            }
        }
        marks
    }
}

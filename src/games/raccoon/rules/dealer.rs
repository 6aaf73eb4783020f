//! The endless course: which pattern comes next.

use super::patterns::{PATTERNS, welcome};
use super::plotter::Plotter;
use super::sky::MAX_THINGS;
use super::thing::HORIZON;
use super::tuning::{PATTERNS_PER_MUSHROOM, ROOM, START_Y, ramp};
use crate::engine::units::Fixed;
use crate::engine::{Checksum, Rng, Stream};

#[derive(Clone, Debug)]
pub(super) struct Dealer {
    pub pen: Plotter,
    /// One bit for each of `PATTERNS` that is yet to come in this round.
    undealt: u32,
    last_pattern: usize,
    /// How many of `PATTERNS` the levels so far have introduced.
    introduced: usize,
    patterns_until_mushroom: i32,
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        let mut pen = Plotter {
            rng: Rng::new(seed, Stream::Course),
            things: Vec::with_capacity(MAX_THINGS),
            ahead: 0,
            line: START_Y,
            room: ROOM.0,
            mushroom_due: false,
        };
        welcome(&mut pen);
        Self {
            pen,
            undealt: 0,
            last_pattern: 0,
            introduced: 0,
            patterns_until_mushroom: PATTERNS_PER_MUSHROOM.0,
        }
    }

    /// Keeps the pen beyond the horizon, `ticks` after the first flap.
    pub fn advance(&mut self, pace: Fixed, ticks: u32, level: u8) {
        self.pen.ahead -= pace;
        if self.pen.ahead < HORIZON {
            self.draw_pattern(ticks, level);
        }
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        checksum.add(&[self.undealt as i32, self.pen.ahead, self.pen.line]);
    }

    fn draw_pattern(&mut self, ticks: u32, level: u8) {
        self.patterns_until_mushroom -= 1;
        if self.patterns_until_mushroom == 0 {
            self.patterns_until_mushroom = ramp(PATTERNS_PER_MUSHROOM, ticks);
            self.pen.mushroom_due = true;
        }
        self.pen.room = ramp(ROOM, ticks);
        self.last_pattern = self.deal(level);
        (PATTERNS[self.last_pattern].draw)(&mut self.pen);
    }

    /// Deals patterns like cards, so that none comes twice running and none stays away for long.
    /// A new level deals its own patterns first.
    fn deal(&mut self, level: u8) -> usize {
        let first = |count: usize| (1_u32 << count) - 1;
        let available = PATTERNS.partition_point(|pattern| pattern.level <= level);
        if available > self.introduced {
            self.undealt = first(available) & !first(self.introduced);
            self.introduced = available;
        } else if self.undealt == 0 {
            self.undealt = first(available) & !(1 << self.last_pattern);
        }
        let mut rest = self.undealt;
        for _ in 0..self.pen.rng.below(rest.count_ones()) {
            rest &= rest - 1;
        }
        let index = rest.trailing_zeros() as usize;
        self.undealt &= !(1 << index);
        index
    }
}

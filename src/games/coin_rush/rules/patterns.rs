//! The magpie's throws, as data. Each asks a different question about where to stand.
//!
//! Velocities are (forwards, upwards) in pixels a second, forwards being where the magpie faces.

use super::items::Kind;
use super::tuning::{COINS_PER_SECOND, FOLLOW_THROUGH_TICKS};
use crate::engine::Rng;
use crate::engine::units::{Fixed, Point, TICKS_PER_SECOND, millis, px_per_second};

#[derive(Debug)]
pub(super) struct Pattern {
    /// How fast the magpie flies on while it throws.
    pub glide: Fixed,
    pub volleys: &'static [Volley],
}

/// A run opens with the first [`GENTLE_PATTERNS`] of these, which start out free of poison.
pub(super) const PATTERNS: [&Pattern; 7] = [&FAN, &STREAM, &SNAKE, &ARC, &FORK, &JACKPOT, &COMB];
pub(super) const GENTLE_PATTERNS: usize = 3;

/// Three wide rows at once: catch a slice, then sweep up one side.
const FAN: Pattern = hovering(&[
    coins(10).at(-170, 60).to(170, 60),
    coins(9).at(-150, 140).to(150, 140),
    coins(8).at(-130, 220).to(130, 220),
    poison(2, 1).at(-205, 100).to(205, 100),
    poison(1, 2).at(0, 270),
    poison(2, 3).at(-90, 270).to(90, 270),
]);

/// A trail dropped in flight: run under it, and stop or hop where it turns sour.
const STREAM: Pattern = Pattern {
    glide: px_per_second(340),
    volleys: &[
        coins(28).at(0, 0).every(42),
        poison(1, 1).at(40, 70).after(1150),
        poison(1, 2).at(0, 70).after(600),
        poison(1, 3).at(0, 70).after(100),
    ],
};

/// A spray that swings out and back: follow its tip.
const SNAKE: Pattern = hovering(&[
    coins(14).at(-110, 60).to(170, 60).every(42),
    coins(14).at(170, 60).to(-110, 60).every(42).after(590),
    poison(1, 1).at(225, 70).after(590),
    poison(1, 2).at(-165, 70).after(1150),
    poison(1, 3).at(30, 70).after(880),
]);

/// One long curve to the far side, with poison dropped short of it: jump through.
const ARC: Pattern = hovering(&[
    coins(26).at(340, 230).to(250, 200).every(30),
    poison(1, 0).at(150, 70),
    poison(1, 2).at(70, 70).after(250),
    poison(1, 3).at(250, 200).after(1000),
]);

/// A small safe purse behind, and a big guarded one ahead: there is time for only one.
const FORK: Pattern = hovering(&[
    coins(9).at(-150, 150).scattered(25),
    coins(19).at(210, 150).scattered(35),
    poison(1, 0).at(115, 110),
    poison(1, 1).at(300, 110),
    poison(1, 3).at(210, 270).after(300),
]);

/// A heap inside a ring of poison: get to the middle early, then stay there.
const JACKPOT: Pattern = hovering(&[
    coins(32).at(60, 170).scattered(40).every(8),
    poison(2, 0).at(-50, 170).to(170, 170),
    poison(2, 1).at(-15, 70).to(135, 70),
    poison(2, 2).at(-15, 270).to(135, 270),
]);

/// Three columns with poison between them: pick a lane.
const COMB: Pattern = hovering(&[
    coins(7).at(-130, 90).every(90),
    coins(9).at(40, 90).every(70),
    coins(12).at(210, 90).every(50),
    poison(2, 0).at(-45, 90).to(125, 90),
    poison(2, 2).at(-45, 90).to(125, 90).after(450),
    poison(1, 3).at(295, 90).after(250),
]);

/// Gifts go backwards, away from most coins, so that fetching one has a price.
pub(super) const GIFTS: [Volley; 2] = [gift(Kind::Mushroom), gift(Kind::Star)];

impl Pattern {
    /// Ticks from this throw's wind-up to the next one's.
    pub fn period(&self) -> u32 {
        let coins = self.volleys.iter().filter(|one| one.kind == Kind::Coin);
        coins.map(|volley| volley.count).sum::<u32>() * TICKS_PER_SECOND / COINS_PER_SECOND
    }

    /// How long the throwing lasts.
    pub fn throw_ticks(&self) -> u32 {
        let ends = self.volleys.iter().map(|one| one.tick_of(one.count - 1));
        ends.fold(0, u32::max) + FOLLOW_THROUGH_TICKS
    }

    pub fn has_poison(&self, heat: u32) -> bool {
        let poisons = |volley: &Volley| volley.kind == Kind::Poison && volley.min_heat <= heat;
        self.volleys.iter().any(poisons)
    }
}

/// Things of one kind, with velocities spaced evenly from `first` to `last`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Volley {
    pub kind: Kind,
    pub count: u32,
    /// It is left out below this heat.
    pub min_heat: u32,
    first: Point,
    last: Point,
    /// The most by which chance changes a velocity, in each direction.
    scatter: Fixed,
    delay_ticks: u32,
    gap_ticks: u32,
}

impl Volley {
    /// When thing number `index` leaves, in ticks from the start of the throw.
    pub fn tick_of(&self, index: u32) -> u32 {
        self.delay_ticks + index * self.gap_ticks
    }

    /// The velocity of thing number `index`, thrown by a magpie that faces right.
    pub fn velocity_of(&self, index: u32, rng: &mut Rng) -> Point {
        let steps = (self.count as i32 - 1).max(1);
        let mut blend = |first: Fixed, last: Fixed| {
            first + (last - first) * index as i32 / steps + rng.between(-self.scatter, self.scatter)
        };
        Point::new(
            blend(self.first.x, self.last.x),
            blend(self.first.y, self.last.y),
        )
    }

    const fn at(mut self, forwards: i32, upwards: i32) -> Self {
        self = self.to(forwards, upwards);
        self.first = self.last;
        self
    }

    const fn to(mut self, forwards: i32, upwards: i32) -> Self {
        self.last = Point::new(px_per_second(forwards), px_per_second(-upwards));
        self
    }

    const fn scattered(mut self, pixels_per_second: i32) -> Self {
        self.scatter = px_per_second(pixels_per_second);
        self
    }

    const fn after(mut self, milliseconds: u32) -> Self {
        self.delay_ticks = millis(milliseconds);
        self
    }

    const fn every(mut self, milliseconds: u32) -> Self {
        self.gap_ticks = millis(milliseconds);
        self
    }
}

const fn hovering(volleys: &'static [Volley]) -> Pattern {
    Pattern { glide: 0, volleys }
}

const fn coins(count: u32) -> Volley {
    Volley {
        kind: Kind::Coin,
        count,
        min_heat: 0,
        first: Point::new(0, 0),
        last: Point::new(0, 0),
        scatter: 0,
        delay_ticks: 0,
        gap_ticks: 0,
    }
}

const fn poison(count: u32, min_heat: u32) -> Volley {
    Volley {
        kind: Kind::Poison,
        min_heat,
        ..coins(count)
    }
}

const fn gift(kind: Kind) -> Volley {
    Volley { kind, ..coins(1) }.at(-170, 200).scattered(50)
}

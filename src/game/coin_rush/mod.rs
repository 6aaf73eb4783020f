//! Coin Rush: a magpie throws its hoard, and the raccoon runs and jumps to catch it in time.

mod items;
mod magpie;
mod patterns;
mod runner;
pub(crate) mod stage;
#[cfg(test)]
mod tests;
pub(crate) mod tuning;

pub(crate) use items::{Item, Kind};
pub(crate) use magpie::{Magpie, Pose};
pub(crate) use runner::Runner;
pub use tuning::{COINS_PER_BONUS, GROWTH_TICKS, STAR_TICKS};

use super::units::{Point, TICKS_PER_SECOND};
use super::{Checksum, Event, Game, Input, Status};
use tuning::{BONUS_TICKS, FINAL_SECONDS, START_TICKS, STREAK_TICKS};

/// More than are ever in play at once, so that a tick never allocates.
const ITEM_CAPACITY: usize = 96;

#[derive(Clone, Debug)]
pub struct CoinRush {
    pub(crate) runner: Runner,
    pub(crate) magpie: Magpie,
    /// Oldest first.
    pub(crate) items: Vec<Item>,
    ticks: u32,
    ticks_left: u32,
    score: i32,
    streak: u32,
    last_coin_tick: u32,
}

impl CoinRush {
    pub(super) fn designed(design: &super::design::Design) -> Self {
        Self::new(design.fingerprint())
    }

    pub fn new(seed: u64) -> Self {
        Self {
            runner: Runner::new(),
            magpie: Magpie::new(seed),
            items: Vec::with_capacity(ITEM_CAPACITY),
            ticks: 0,
            ticks_left: START_TICKS,
            score: 0,
            streak: 0,
            last_coin_tick: 0,
        }
    }

    /// How much longer the star protects, from [`STAR_TICKS`] down to 0.
    pub fn star_ticks_left(&self) -> u32 {
        self.runner.effects.star
    }

    /// How much longer the raccoon stays big, from [`GROWTH_TICKS`] down to 0.
    pub fn growth_ticks_left(&self) -> u32 {
        self.runner.effects.growth
    }

    fn move_and_collect_items(&mut self, events: &mut Vec<Event>) {
        let mut items = std::mem::take(&mut self.items);
        items.retain_mut(|item| item.step() && !self.collect(item, events));
        self.items = items;
    }

    /// Takes `item` if the raccoon can, and returns whether it did.
    fn collect(&mut self, item: &Item, events: &mut Vec<Event>) -> bool {
        let at = item.position;
        if !self.runner.touches(item.kind, at) || self.runner.is_paralysed() {
            return false;
        }
        let effects = &mut self.runner.effects;
        match item.kind {
            Kind::Coin => self.score_coin(at, events),
            Kind::Star => {
                effects.star = STAR_TICKS;
                events.push(Event::StarPower { at });
            }
            Kind::Mushroom => {
                effects.growth = GROWTH_TICKS;
                events.push(Event::Grew { at });
            }
            Kind::Poison if effects.star > 0 => events.push(Event::PoisonBlocked { at }),
            Kind::Poison if effects.grace > 0 => return false,
            Kind::Poison => {
                self.runner.paralyse();
                events.push(Event::Poisoned { at });
            }
        }
        true
    }

    fn score_coin(&mut self, at: Point, events: &mut Vec<Event>) {
        let unbroken = self.ticks - self.last_coin_tick <= STREAK_TICKS;
        let streak = if unbroken { self.streak + 1 } else { 1 };
        (self.streak, self.last_coin_tick) = (streak, self.ticks);
        self.score += 1;
        events.push(Event::Coin { at, streak });
        if self.score % COINS_PER_BONUS == 0 {
            self.ticks_left += BONUS_TICKS;
            events.push(Event::TimeBonus { at });
        }
    }

    fn run_down_clock(&mut self, events: &mut Vec<Event>) {
        self.ticks += 1;
        self.ticks_left -= 1;
        let left = self.ticks_left / TICKS_PER_SECOND;
        if self.ticks_left == 0 {
            events.push(Event::TimeUp);
        } else if left <= FINAL_SECONDS && self.ticks_left.is_multiple_of(TICKS_PER_SECOND) {
            events.push(Event::FinalSecond { left });
        }
    }
}

impl Game for CoinRush {
    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.is_over() {
            return;
        }
        events.extend(self.runner.step(input));
        self.magpie.step(self.ticks, &mut self.items, events);
        self.move_and_collect_items(events);
        // The clock comes last, so that a bonus earned on the final tick still saves the run.
        self.run_down_clock(events);
    }

    fn status(&self) -> Status {
        Status {
            score: self.score,
            seconds: self.ticks_left.div_ceil(TICKS_PER_SECOND),
            ..Status::default()
        }
    }

    fn is_over(&self) -> bool {
        self.ticks_left == 0
    }

    fn add_to(&self, checksum: &mut Checksum) {
        checksum.add(&[self.ticks as i32, self.ticks_left as i32, self.score]);
        self.runner.add_to(checksum);
        self.magpie.add_to(checksum);
        self.items.iter().for_each(|item| item.add_to(checksum));
    }
}

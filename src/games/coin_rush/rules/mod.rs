//! Coin Rush's rules.

pub(crate) mod arena;
mod flight;
mod items;
mod kit;
mod magpie;
mod patterns;
mod platform;
mod runner;
mod script;
#[cfg(test)]
mod tests;
pub(crate) mod tuning;

pub(crate) use items::{Item, Kind};
pub(super) use kit::GroundPiece;
pub use kit::KIT;
pub(crate) use magpie::{Pose, Sighting};
pub(crate) use platform::{Form, Platform, step_over};
pub(crate) use runner::Runner;
pub(crate) use script::Swoop;
pub use tuning::{COINS_PER_BONUS, GROWTH_TICKS, STAR_TICKS};

use crate::engine::course::Design;
use crate::engine::units::{Point, TICKS_PER_SECOND};
use crate::engine::{Checksum, Event, Game, Input, Journey, Status};
use magpie::Magpie;
use script::Script;
use tuning::{BONUS_TICKS, FINAL_SECONDS, START_TICKS, STREAK_TICKS};

/// More than are ever in play at once, so that a tick never allocates.
const ITEM_CAPACITY: usize = 96;

/// Where the hoard comes from.
#[derive(Clone, Debug)]
enum Source {
    Seeded(Magpie),
    Designed(Script),
}

#[derive(Clone, Debug)]
pub struct CoinRush {
    pub(crate) runner: Runner,
    source: Source,
    /// Oldest first.
    pub(crate) items: Vec<Item>,
    ticks: u32,
    ticks_left: u32,
    score: i32,
    streak: u32,
    last_coin_tick: u32,
}

impl CoinRush {
    pub fn new(seed: u64) -> Self {
        let items = Vec::with_capacity(ITEM_CAPACITY);
        Self::starting(Source::Seeded(Magpie::new(seed)), items, START_TICKS)
    }

    pub(crate) fn designed(design: &Design) -> Self {
        let mut items = Vec::with_capacity(ITEM_CAPACITY);
        let script = Script::new(design, &mut items);
        Self::starting(Source::Designed(script), items, design.ticks())
    }

    fn starting(source: Source, items: Vec<Item>, ticks_left: u32) -> Self {
        Self {
            runner: Runner::new(),
            source,
            items,
            ticks: 0,
            ticks_left,
            score: 0,
            streak: 0,
            last_coin_tick: 0,
        }
    }

    /// Lets `ticks` of the course pass with nobody on it.
    pub(crate) fn skip(&mut self, ticks: u32) {
        for _ in 0..ticks {
            // The paralysed take nothing.
            self.runner.paralyse();
            self.step(Input::IDLE, &mut Vec::new());
        }
        self.runner = Runner::new();
    }

    /// Ticks since the start.
    pub(crate) fn ticks(&self) -> u32 {
        self.ticks
    }

    /// How much longer the star protects, from [`STAR_TICKS`] down to 0.
    pub fn star_ticks_left(&self) -> u32 {
        self.runner.effects.star
    }

    /// How much longer the raccoon stays big, from [`GROWTH_TICKS`] down to 0.
    pub fn growth_ticks_left(&self) -> u32 {
        self.runner.effects.growth
    }

    pub(crate) fn magpie(&self) -> Sighting {
        match &self.source {
            Source::Seeded(magpie) => magpie.sighting(),
            Source::Designed(script) => script.flight.sighting,
        }
    }

    /// How the magpie's swoop stands, while it is in one.
    pub(crate) fn swoop(&self) -> Option<Swoop> {
        self.script()?.swoop()
    }

    pub(crate) fn platforms(&self) -> &[Platform] {
        self.script().map_or(&arena::GROVE, |it| &it.platforms)
    }

    fn script(&self) -> Option<&Script> {
        match &self.source {
            Source::Seeded(_) => None,
            Source::Designed(script) => Some(script),
        }
    }

    fn move_and_collect_items(&mut self, events: &mut Vec<Event>) {
        let mut items = std::mem::take(&mut self.items);
        items.retain_mut(|item| item.step_among(self.platforms()) && !self.collect(item, events));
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
            Kind::Poison if item.is_only_a_warning() => return false,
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
        if self.score % COINS_PER_BONUS == 0 && self.script().is_none() {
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
        let (runner, items) = (&mut self.runner, &mut self.items);
        match &mut self.source {
            Source::Seeded(magpie) => {
                events.extend(runner.step(input));
                magpie.step(self.ticks, items, events);
            }
            Source::Designed(script) => {
                script.step(self.ticks + 1, input, runner, items, events);
                self.score += script.catch_magpie(runner, events);
            }
        }
        self.move_and_collect_items(events);
        // The clock comes last, so that a bonus earned on the final tick still saves the run.
        self.run_down_clock(events);
        if let Source::Designed(script) = &mut self.source {
            script.judge(self.score, self.ticks_left == 0, self.runner.feet, events);
        }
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
        match &self.source {
            Source::Seeded(magpie) => magpie.add_to(checksum),
            Source::Designed(script) => {
                checksum.add(&[self.runner.drift, self.runner.sprung.into()]);
                script.add_to(checksum);
            }
        }
        self.items.iter().for_each(|item| item.add_to(checksum));
    }

    fn journey(&self) -> Option<Journey> {
        Some(self.script()?.journey(self.ticks, self.ticks_left))
    }
}

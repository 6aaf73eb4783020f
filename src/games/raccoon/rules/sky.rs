//! The course as it unfolds: its clock, its pace, and the things that are on it now.

use super::Wind;
use super::dealer::Dealer;
use super::script::Script;
use super::tuning::{LAST_LEVEL, LEVEL_TICKS, PACE, RING_RADIUS, ramp};
use super::{Kind, Thing};
use crate::engine::course::Design;
use crate::engine::units::{Fixed, Point, px};
use crate::engine::{Checksum, Event};

/// More things than ever exist at once, so that play never allocates.
pub(super) const MAX_THINGS: usize = 96;
/// A thing further ahead or behind than this is well clear of the raccoon.
const NEARBY: Fixed = px(96);

/// A hit circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Circle {
    pub centre: Point,
    pub radius: Fixed,
}

impl Circle {
    pub fn touches(self, other: Circle) -> bool {
        self.centre
            .is_within(self.radius + other.radius, other.centre)
    }
}

/// All that comes at the raccoon. A seed or a design and a number of steps decide it: it never
/// sees the player.
#[derive(Clone, Debug)]
pub struct Sky {
    source: Source,
    ticks: u32,
    /// The length of course that has passed. Play never depends on it.
    travelled: i64,
}

#[derive(Clone, Debug)]
enum Source {
    Seeded(Dealer),
    Designed(Script),
}

impl Sky {
    pub(super) fn new(seed: u64) -> Self {
        let source = Source::Seeded(Dealer::new(seed));
        Self {
            source,
            ticks: 0,
            travelled: 0,
        }
    }

    pub(super) fn designed(design: &Design) -> Self {
        let source = Source::Designed(Script::new(design));
        Self {
            source,
            ticks: 0,
            travelled: 0,
        }
    }

    /// Advances one tick.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        if self.is_finished() {
            return;
        }
        let level_before = self.level();
        self.ticks += 1;
        let level = self.level();
        if level > level_before {
            events.push(Event::LevelUp { level });
        }

        let pace = self.pace();
        self.travelled += i64::from(pace);
        self.things_mut().retain_mut(|thing| {
            let was_warning = thing.warning_percent().is_some();
            thing.ahead -= pace;
            if !was_warning && thing.warning_percent().is_some() {
                events.push(Event::Warning);
            }
            !thing.has_left()
        });
        match &mut self.source {
            Source::Seeded(dealer) => dealer.advance(pace, self.ticks, level),
            Source::Designed(script) => script.advance(pace),
        }
    }

    /// The enemies that are passing the raccoon's column, at any height.
    pub fn hazards(&self) -> impl Iterator<Item = Circle> {
        let is_hazard = |thing: &&Thing| thing.ahead.abs() < NEARBY && thing.kind.is_enemy();
        self.things()
            .iter()
            .filter(is_hazard)
            .flat_map(Thing::circles)
    }

    /// The wind that the raccoon flies the next tick in.
    pub(crate) fn wind(&self) -> Wind {
        let Some(script) = self.script() else {
            return Wind::Calm;
        };
        let is_around = |thing: &&Thing| (0..thing.width()).contains(&-thing.ahead);
        Wind::among(
            script
                .things
                .iter()
                .filter(is_around)
                .map(|thing| thing.kind.wind()),
        )
    }

    /// Removes one pickup that `body` touches.
    pub(super) fn take_pickup(&mut self, body: Circle) -> Option<Thing> {
        let index = self.things().iter().position(|thing| {
            thing.ahead.abs() < NEARBY
                && thing.kind.is_pickup()
                && thing.circles().any(|it| it.touches(body))
        })?;
        Some(self.things_mut().remove(index))
    }

    /// Marks one ring that a raccoon at height `y` has just flown through, and gives its place.
    pub(super) fn thread_ring(&mut self, y: Fixed) -> Option<Point> {
        let pace = self.pace();
        let ring = self.things_mut().iter_mut().find(|thing| {
            let is_open = thing.kind == Kind::Ring && !thing.is_threaded;
            is_open
                && thing.has_just_reached(0, pace)
                && (thing.height - y).abs() <= px(RING_RADIUS)
        })?;
        ring.is_threaded = true;
        Some(ring.position())
    }

    pub(crate) fn on_screen(&self) -> impl Iterator<Item = &Thing> {
        self.things().iter().filter(|thing| thing.is_on_screen())
    }

    /// `None` on a seeded course.
    pub(crate) fn script(&self) -> Option<&Script> {
        match &self.source {
            Source::Seeded(_) => None,
            Source::Designed(script) => Some(script),
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.script().is_some_and(|script| script.left() == 0)
    }

    /// Ticks since the first flap.
    pub(crate) fn ticks(&self) -> u32 {
        self.ticks
    }

    pub(crate) fn travelled(&self) -> i64 {
        self.travelled
    }

    pub(crate) fn level(&self) -> u8 {
        match self.source {
            Source::Seeded(_) => (1 + self.ticks / LEVEL_TICKS).min(LAST_LEVEL.into()) as u8,
            Source::Designed(_) => 1,
        }
    }

    /// How far the course moved in the last tick.
    pub(crate) fn pace(&self) -> Fixed {
        match &self.source {
            _ if self.ticks == 0 => 0,
            Source::Seeded(_) => ramp(PACE, self.ticks),
            Source::Designed(script) => script.pace_in(self.ticks),
        }
    }

    pub(super) fn add_to(&self, checksum: &mut Checksum) {
        checksum.add(&[self.ticks as i32]);
        if let Source::Seeded(dealer) = &self.source {
            dealer.add_to(checksum);
        }
        for thing in self.things() {
            checksum.add(&[thing.kind.checksum_number(), thing.speed_percent]);
            checksum.add_point(thing.position());
        }
    }

    pub(super) fn things(&self) -> &[Thing] {
        match &self.source {
            Source::Seeded(dealer) => &dealer.pen.things,
            Source::Designed(script) => &script.things,
        }
    }

    pub(super) fn things_mut(&mut self) -> &mut Vec<Thing> {
        match &mut self.source {
            Source::Seeded(dealer) => &mut dealer.pen.things,
            Source::Designed(script) => &mut script.things,
        }
    }
}

//! The endless course: its clock, its pace, and which piece comes next.

use super::pieces::{PIECES, welcome};
use super::plotter::Plotter;
use super::thing::{HORIZON, Thing};
use super::tuning::{LAST_LEVEL, LEVEL_TICKS, PACE, PIECES_PER_MUSHROOM, ROOM, START_Y, ramp};
use crate::game::units::{Fixed, Point, px};
use crate::game::{Checksum, Event, Rng, Stream};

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

    fn of(thing: &Thing) -> Self {
        Self {
            centre: thing.position(),
            radius: px(thing.kind.radius()),
        }
    }
}

/// All that comes at the raccoon. A seed and a number of steps decide it: it never sees the player.
#[derive(Clone, Debug)]
pub struct Course {
    pen: Plotter,
    ticks: u32,
    /// One bit for each of `PIECES` that is yet to come in this round.
    undealt: u32,
    last_piece: usize,
    /// How many of `PIECES` the levels so far have introduced.
    introduced: usize,
    pieces_until_mushroom: i32,
}

impl Course {
    pub(super) fn new(seed: u64) -> Self {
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
            ticks: 0,
            undealt: 0,
            last_piece: 0,
            introduced: 0,
            pieces_until_mushroom: PIECES_PER_MUSHROOM.0,
        }
    }

    /// Advances one tick.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        let level_before = self.level();
        self.ticks += 1;
        let level = self.level();
        if level > level_before {
            events.push(Event::LevelUp { level });
        }

        let pace = self.pace();
        self.pen.things.retain_mut(|thing| {
            let was_warning = thing.warning_percent().is_some();
            thing.ahead -= pace;
            if !was_warning && thing.warning_percent().is_some() {
                events.push(Event::Warning);
            }
            !thing.has_left()
        });
        self.pen.ahead -= pace;
        if self.pen.ahead < HORIZON {
            self.draw_piece();
        }
    }

    /// The enemies that are passing the raccoon's column, at any height.
    pub fn hazards(&self) -> impl Iterator<Item = Circle> {
        let is_hazard = |thing: &&Thing| thing.ahead.abs() < NEARBY && thing.kind.is_enemy();
        self.pen.things.iter().filter(is_hazard).map(Circle::of)
    }

    /// Removes one pickup that `body` touches.
    pub(super) fn take_pickup(&mut self, body: Circle) -> Option<Thing> {
        let index = self.pen.things.iter().position(|thing| {
            thing.ahead.abs() < NEARBY && !thing.kind.is_enemy() && body.touches(Circle::of(thing))
        })?;
        Some(self.pen.things.remove(index))
    }

    pub(crate) fn on_screen(&self) -> impl Iterator<Item = &Thing> {
        self.pen.things.iter().filter(|thing| thing.is_on_screen())
    }

    /// Ticks since the first flap.
    pub(crate) fn ticks(&self) -> u32 {
        self.ticks
    }

    pub(crate) fn level(&self) -> u8 {
        (1 + self.ticks / LEVEL_TICKS).min(LAST_LEVEL.into()) as u8
    }

    /// How far the course moved in the last tick.
    pub(crate) fn pace(&self) -> Fixed {
        if self.ticks == 0 {
            return 0;
        }
        ramp(PACE, self.ticks)
    }

    pub(super) fn add_to(&self, checksum: &mut Checksum) {
        let (ticks, undealt) = (self.ticks as i32, self.undealt as i32);
        checksum.add(&[ticks, undealt, self.pen.ahead, self.pen.line]);
        for thing in &self.pen.things {
            checksum.add(&[thing.kind as i32, thing.speed_percent]);
            checksum.add_point(thing.position());
        }
    }

    fn draw_piece(&mut self) {
        self.pieces_until_mushroom -= 1;
        if self.pieces_until_mushroom == 0 {
            self.pieces_until_mushroom = ramp(PIECES_PER_MUSHROOM, self.ticks);
            self.pen.mushroom_due = true;
        }
        self.pen.room = ramp(ROOM, self.ticks);
        self.last_piece = self.deal();
        (PIECES[self.last_piece].draw)(&mut self.pen);
    }

    /// Deals pieces like cards, so that none comes twice running and none stays away for long.
    /// A new level deals its own pieces first.
    fn deal(&mut self) -> usize {
        let first = |count: usize| (1_u32 << count) - 1;
        let available = PIECES.partition_point(|piece| piece.level <= self.level());
        if available > self.introduced {
            self.undealt = first(available) & !first(self.introduced);
            self.introduced = available;
        } else if self.undealt == 0 {
            self.undealt = first(available) & !(1 << self.last_piece);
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

#[cfg(test)]
impl Course {
    pub(super) fn things_mut(&mut self) -> &mut Vec<Thing> {
        &mut self.pen.things
    }
}

//! Thrown things: they arc, bounce, blink and vanish.

use super::stage::{WIDTH, floor_below};
use super::tuning::*;
use crate::game::Checksum;
use crate::game::units::{Fixed, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Coin,
    Poison,
    Star,
    Mushroom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub kind: Kind,
    pub position: Point,
    pub velocity: Point,
    /// Ticks since it was thrown.
    pub age: u32,
    /// Ticks until it vanishes. They start to run down when it first lands.
    pub ticks_left: u32,
    landed: bool,
}

impl Item {
    pub fn new(kind: Kind, position: Point, velocity: Point) -> Self {
        let ticks_left = match kind {
            Kind::Coin => COIN_LINGER_TICKS,
            Kind::Poison => POISON_LINGER_TICKS,
            Kind::Star | Kind::Mushroom => GIFT_LINGER_TICKS,
        };
        Self {
            kind,
            position,
            velocity,
            age: 0,
            ticks_left,
            landed: false,
        }
    }

    /// Moves for one tick. Returns false once it has vanished.
    pub fn step(&mut self) -> bool {
        let lowest = self.floor() - ITEM_RADIUS;
        self.velocity.y += ITEM_GRAVITY;
        self.position += self.velocity;
        if !(ITEM_RADIUS..=WIDTH - ITEM_RADIUS).contains(&self.position.x) {
            self.position.x -= self.velocity.x;
            self.velocity.x = -self.velocity.x * WALL_PERCENT / 100;
        }
        if self.position.y > lowest {
            self.position.y = lowest;
            self.velocity.x = self.velocity.x * SKID_PERCENT / 100;
            self.velocity.y = -self.velocity.y * BOUNCE_PERCENT / 100;
            self.landed = true;
        }
        self.age += 1;
        self.ticks_left = self.ticks_left.saturating_sub(self.landed.into());
        self.ticks_left > 0
    }

    /// The height of the surface below it.
    pub fn floor(&self) -> Fixed {
        let underside = Point::new(self.position.x, self.position.y + ITEM_RADIUS);
        floor_below(underside, 0)
    }

    pub fn is_blinking(&self) -> bool {
        self.ticks_left < BLINK_TICKS
    }

    pub(super) fn add_to(&self, checksum: &mut Checksum) {
        checksum.add_point(self.position);
        checksum.add_point(self.velocity);
        checksum.add(&[self.kind as i32, self.ticks_left as i32]);
    }
}

//! Things to catch or dodge. They are thrown and bounce, or hang in the air; then they blink and
//! vanish.

use super::arena::{Floor, GROUND_Y, GROVE, WIDTH, floor_below};
use super::platform::{Form, Platform};
use super::tuning::*;
use crate::engine::Checksum;
use crate::engine::units::{Fixed, Point};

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
    /// Ticks since it appeared.
    pub age: u32,
    /// Ticks until it vanishes. A thrown thing's start to run down when it first lands.
    pub ticks_left: u32,
    /// Poison does nothing until it is this old.
    pub warning_ticks: u32,
    pub hangs: bool,
    landed: bool,
    /// A digest of how it set out, which tells it from others of its age. Play never depends on it.
    pub origin: u32,
}

impl Item {
    pub fn new(kind: Kind, position: Point, velocity: Point) -> Self {
        let ticks_left = match kind {
            Kind::Coin => COIN_LINGER_TICKS,
            Kind::Poison => POISON_LINGER_TICKS,
            Kind::Star | Kind::Mushroom => GIFT_LINGER_TICKS,
        };
        let mut origin = Checksum::default();
        origin.add_point(position);
        origin.add_point(velocity);
        Self {
            origin: origin.value(),
            kind,
            position,
            velocity,
            age: 0,
            ticks_left,
            warning_ticks: 0,
            hangs: false,
            landed: false,
        }
    }

    pub fn hanging(kind: Kind, position: Point, ticks: u32) -> Self {
        Self {
            ticks_left: ticks,
            warning_ticks: HANGING_WARNING_TICKS,
            hangs: true,
            ..Self::new(kind, position, Point::default())
        }
    }

    /// A designed course's throw from `x` at `speed`. It is aimed from wherever the `sack` is, to come
    /// down when and where the course says. That makes a fan of a row that is thrown all at once, and
    /// spares the magpie impossible flights.
    pub fn aimed(kind: Kind, sack: Point, x: Fixed, speed: Fixed) -> Self {
        let ticks = THROW_FLIGHT_TICKS;
        let velocity = Point::new(
            speed + (x - sack.x) / ticks,
            (GROUND_Y - ITEM_RADIUS - sack.y) / ticks - ITEM_GRAVITY * (ticks + 1) / 2,
        );
        Self {
            warning_ticks: THROWN_WARNING_TICKS,
            ..Self::new(kind, sack, velocity)
        }
    }

    /// As [`Item::step_among`], on a seeded course.
    pub fn step(&mut self) -> bool {
        self.step_among(&GROVE)
    }

    /// Moves for one tick. Returns false once it has vanished.
    pub fn step_among(&mut self, platforms: &[Platform]) -> bool {
        if !self.hangs {
            self.fall(self.floor(platforms));
        }
        self.age += 1;
        let is_expiring = self.landed || self.hangs;
        self.ticks_left = self.ticks_left.saturating_sub(is_expiring.into());
        self.ticks_left > 0
    }

    fn fall(&mut self, floor: Floor) {
        let lowest = floor.y - ITEM_RADIUS;
        self.velocity.y += ITEM_GRAVITY;
        self.position += self.velocity;
        if !(ITEM_RADIUS..=WIDTH - ITEM_RADIUS).contains(&self.position.x) {
            self.position.x -= self.velocity.x;
            self.velocity.x = -self.velocity.x * WALL_PERCENT / 100;
        }
        if self.position.y > lowest {
            self.position.y = lowest;
            self.velocity.x = floor.drift + (self.velocity.x - floor.drift) * SKID_PERCENT / 100;
            self.velocity.y = -self.velocity.y * BOUNCE_PERCENT / 100;
            self.landed = true;
        }
    }

    /// The surface below it. It falls through crumblers, since they depend on the player.
    pub fn floor(&self, platforms: &[Platform]) -> Floor {
        let underside = Point::new(self.position.x, self.position.y + ITEM_RADIUS);
        let lasting = platforms.iter().filter(|it| it.form != Form::Crumbler);
        floor_below(lasting, underside, 0)
    }

    /// Whether it is poison that cannot hurt yet.
    pub fn is_only_a_warning(&self) -> bool {
        self.kind == Kind::Poison && self.age < self.warning_ticks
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

//! The magpie: it cruises, winds up and throws. It is never told of the player, so the course
//! depends on the seed alone.

use super::arena::{WIDTH, approach};
use super::items::Item;
use super::patterns::{GENTLE_PATTERNS, GIFTS, PATTERNS, Pattern, Volley};
use super::tuning::*;
use crate::engine::units::{Fixed, Point};
use crate::engine::{Checksum, Event, Rng, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pose {
    Cruising,
    WindingUp,
    Throwing,
}

/// What a player can see of the magpie, on any course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sighting {
    pub position: Point,
    pub velocity: Point,
    /// −1 for left, 1 for right.
    pub facing: i32,
    pub pose: Pose,
    /// Ticks since the pose began.
    pub pose_age: u32,
    /// Whether poison is about to leave its sack.
    pub threatens: bool,
    /// Whether it has nothing to do for now, and so is not worth following.
    pub is_idle: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Magpie {
    pub x: Fixed,
    pub velocity: Fixed,
    /// −1 for left, 1 for right.
    pub facing: i32,
    pub pose: Pose,
    /// Ticks since the pose began.
    pub pose_age: u32,
    pose_ticks: u32,
    cruise_speed: Fixed,
    /// Dealt in order and then reshuffled, so that every run meets every pattern.
    deck: [&'static Pattern; PATTERNS.len()],
    /// How many throws are finished.
    throws: u32,
    /// Fixed at each wind-up, so that the warning holds for the whole throw.
    heat: u32,
    rng: Rng,
}

impl Magpie {
    pub(super) fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed, Stream::Course);
        let mut deck = PATTERNS;
        rng.shuffle(&mut deck[..GENTLE_PATTERNS]);
        rng.shuffle(&mut deck[GENTLE_PATTERNS..]);
        Self {
            x: rng.between(WIDTH / 3, WIDTH * 2 / 3),
            velocity: 0,
            facing: if rng.chance(50) { 1 } else { -1 },
            pose: Pose::Cruising,
            pose_age: 0,
            pose_ticks: FIRST_WIND_UP_TICKS,
            cruise_speed: MAGPIE_SLOWEST,
            deck,
            throws: 0,
            heat: 0,
            rng,
        }
    }

    /// Plays tick number `tick`, adding what it throws to `items`.
    pub(super) fn step(&mut self, tick: u32, items: &mut Vec<Item>, events: &mut Vec<Event>) {
        self.pose_age += 1;
        if self.pose_age >= self.pose_ticks {
            self.pose_age = 0;
            match self.pose {
                Pose::Cruising => events.push(self.wind_up(tick)),
                Pose::WindingUp => events.push(self.begin_throw()),
                Pose::Throwing => self.cruise(),
            }
        }
        self.fly();
        if self.pose == Pose::Throwing {
            self.release(items);
        }
    }

    /// Whether it is winding up or making a throw that holds poison.
    pub fn threatens(&self) -> bool {
        self.pose != Pose::Cruising && self.pattern().has_poison(self.heat)
    }

    pub(super) fn sighting(&self) -> Sighting {
        Sighting {
            position: Point::new(self.x, MAGPIE_Y),
            velocity: Point::new(self.velocity, 0),
            facing: self.facing,
            pose: self.pose,
            pose_age: self.pose_age,
            threatens: self.threatens(),
            is_idle: false,
        }
    }

    pub(super) fn add_to(&self, checksum: &mut Checksum) {
        checksum.add(&[self.x, self.velocity, self.facing, self.cruise_speed]);
        checksum.add(&[self.pose as i32, self.pose_age as i32, self.throws as i32]);
    }

    fn wind_up(&mut self, tick: u32) -> Event {
        (self.pose, self.pose_ticks) = (Pose::WindingUp, WIND_UP_TICKS);
        self.heat = (tick / HEAT_TICKS).min(MAX_HEAT);
        self.turn_within(THROWING_ROOM);
        Event::WoundUp
    }

    fn begin_throw(&mut self) -> Event {
        (self.pose, self.pose_ticks) = (Pose::Throwing, self.pattern().throw_ticks());
        Event::Threw { from: self.sack() }
    }

    fn cruise(&mut self) {
        let rest = self.pattern().period() - WIND_UP_TICKS - self.pose_ticks;
        (self.pose, self.pose_ticks) = (Pose::Cruising, rest);
        self.throws += 1;
        if self.card() == 0 {
            self.rng.shuffle(&mut self.deck);
        }
        let speed = self.rng.between(MAGPIE_SLOWEST, MAGPIE_FASTEST);
        self.cruise_speed = self.paced(speed);
        if self.rng.chance(MAGPIE_REVERSE_PERCENT) {
            self.facing = -self.facing;
        }
    }

    fn fly(&mut self) {
        let speed = match self.pose {
            Pose::Cruising => self.cruise_speed,
            Pose::WindingUp => 0,
            Pose::Throwing => self.pattern().glide,
        };
        if speed > 0 {
            self.turn_within(MAGPIE_TURN_MARGIN);
        }
        self.velocity = approach(self.velocity, self.facing * speed, MAGPIE_ACCELERATION);
        let x = (self.x + self.velocity).clamp(MAGPIE_MARGIN, WIDTH - MAGPIE_MARGIN);
        (self.x, self.velocity) = (x, x - self.x);
    }

    /// Throws whatever is due on this tick.
    fn release(&mut self, items: &mut Vec<Item>) {
        for volley in self.pattern().volleys.iter().chain(self.gift()) {
            for index in 0..volley.count {
                if volley.min_heat <= self.heat && volley.tick_of(index) == self.pose_age {
                    let mut velocity = volley.velocity_of(index, &mut self.rng);
                    velocity.x = self.facing * self.paced(velocity.x);
                    items.push(Item::new(volley.kind, self.sack(), velocity));
                }
            }
        }
    }

    fn gift(&self) -> Option<&'static Volley> {
        let gift = &GIFTS[(self.throws / THROWS_PER_GIFT) as usize % GIFTS.len()];
        (self.throws % THROWS_PER_GIFT == THROWS_PER_GIFT / 2).then_some(gift)
    }

    /// Turns round if the side ahead is nearer than `room`.
    fn turn_within(&mut self, room: Fixed) {
        let ahead = WIDTH / 2 + self.facing * (WIDTH / 2 - self.x);
        if ahead < room {
            self.facing = -self.facing;
        }
    }

    fn paced(&self, speed: Fixed) -> Fixed {
        speed * (100 + self.heat as i32 * PACE_PERCENT_PER_HEAT) / 100
    }

    fn card(&self) -> usize {
        self.throws as usize % self.deck.len()
    }

    fn pattern(&self) -> &'static Pattern {
        self.deck[self.card()]
    }

    fn sack(&self) -> Point {
        Point::new(self.x, SACK_Y)
    }
}

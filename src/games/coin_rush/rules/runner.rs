//! The raccoon: how it moves, what it touches, and the powers that it is under.

use super::arena::{Floor, GROUND_Y, GROVE, WIDTH, approach, floor_below, wrapped_distance};
use super::items::Kind;
use super::platform::Platform;
use super::tuning::*;
use crate::engine::units::{Fixed, Point};
use crate::engine::{Checksum, Event, Input};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Runner {
    pub feet: Point,
    pub velocity: Point,
    /// −1 for left, 1 for right.
    pub facing: i32,
    pub grounded: bool,
    /// The speed of the slider that it stands on, or has jumped from.
    pub drift: Fixed,
    /// Whether a spring threw it, and it has yet to land.
    pub sprung: bool,
    pub effects: Effects,
    /// Ticks in which a jump may still start.
    coyote: u32,
    /// Ticks for which a press still asks for a jump.
    jump_buffer: u32,
}

/// The ticks left of each effect.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effects {
    pub star: u32,
    pub growth: u32,
    pub paralysis: u32,
    /// Runs through a paralysis and on through the grace after it.
    pub grace: u32,
}

impl Runner {
    pub(super) fn new() -> Self {
        Self {
            feet: Point::new(WIDTH / 2, GROUND_Y),
            velocity: Point::default(),
            facing: 1,
            grounded: true,
            drift: 0,
            sprung: false,
            effects: Effects::default(),
            coyote: 0,
            jump_buffer: 0,
        }
    }

    /// As [`Runner::step_among`], on a seeded course.
    pub fn step(&mut self, input: Input) -> Option<Event> {
        self.step_among(&GROVE, input)
    }

    /// Moves for one tick, and reports a take-off or a landing.
    pub fn step_among(&mut self, platforms: &[Platform], input: Input) -> Option<Event> {
        let free = !self.is_paralysed();
        let input = if free { input } else { Input::IDLE };
        self.run(input.direction());
        let jumped = self.jump(input.presses > 0);
        let landed = self.travel(platforms, input.held || self.sprung);
        self.effects.wear_off();
        jumped.or(landed)
    }

    pub fn is_paralysed(&self) -> bool {
        self.effects.paralysis > 0
    }

    /// Whether a thing of this `kind` at `place` is in contact, across the sides too.
    pub fn touches(&self, kind: Kind, place: Point) -> bool {
        let margin = match kind {
            Kind::Poison => POISON_MARGIN,
            _ => CATCH_MARGIN,
        };
        self.reaches(place, margin)
    }

    /// Whether `place` is within `margin` of its body.
    pub fn reaches(&self, place: Point, margin: Fixed) -> bool {
        let height = self.feet.y - place.y;
        (-margin..self.sized(BODY_HEIGHT) + margin).contains(&height)
            && wrapped_distance(self.feet.x, place.x) < self.sized(BODY_HALF_WIDTH) + margin
    }

    /// The surface that it stands on or would fall to.
    pub fn floor(&self, platforms: &[Platform]) -> Floor {
        floor_below(platforms.iter(), self.feet, FOOTHOLD)
    }

    pub(super) fn spring(&mut self) {
        (self.velocity.y, self.drift) = (-SPRING_SPEED, 0);
        (self.sprung, self.grounded) = (true, false);
        (self.coyote, self.jump_buffer) = (0, 0);
    }

    pub(super) fn paralyse(&mut self) {
        self.effects.paralysis = PARALYSIS_TICKS;
        self.effects.grace = PARALYSIS_TICKS + GRACE_TICKS;
        self.velocity = Point::new(0, self.velocity.y.max(0));
        self.jump_buffer = 0;
    }

    pub(super) fn add_to(&self, checksum: &mut Checksum) {
        let effects = self.effects;
        let timers = [
            effects.star,
            effects.growth,
            effects.paralysis,
            effects.grace,
            self.coyote,
            self.jump_buffer,
        ];
        checksum.add_point(self.feet);
        checksum.add_point(self.velocity);
        checksum.add(&timers.map(|ticks| ticks as i32));
    }

    fn sized(&self, length: Fixed) -> Fixed {
        if self.effects.growth > 0 {
            length * GROWN_PERCENT / 100
        } else {
            length
        }
    }

    fn run(&mut self, direction: i32) {
        let braking = direction == 0 || direction * self.velocity.x < 0;
        let grip = if braking { BRAKING } else { RUN_ACCELERATION };
        self.velocity.x = approach(self.velocity.x, direction * RUN_SPEED, grip);
        if direction != 0 {
            self.facing = direction;
        }
    }

    fn jump(&mut self, pressed: bool) -> Option<Event> {
        self.coyote = self.coyote.saturating_sub(1);
        self.jump_buffer = self.jump_buffer.saturating_sub(1);
        // Each window is its grace plus the present tick.
        if self.grounded {
            self.coyote = COYOTE_TICKS + 1;
        }
        if pressed {
            self.jump_buffer = JUMP_BUFFER_TICKS + 1;
        }
        if self.coyote == 0 || self.jump_buffer == 0 {
            return None;
        }
        (self.coyote, self.jump_buffer) = (0, 0);
        self.velocity.y = -JUMP_SPEED;
        Some(Event::Jumped { feet: self.feet })
    }

    fn travel(&mut self, platforms: &[Platform], jump_held: bool) -> Option<Event> {
        let cut_short = self.velocity.y < 0 && !jump_held;
        let gravity = if cut_short { RELEASED_GRAVITY } else { GRAVITY };
        self.velocity.y = (self.velocity.y + gravity).min(MAX_FALL_SPEED);
        self.feet.x = (self.feet.x + self.velocity.x + self.drift).rem_euclid(WIDTH);

        let (floor, was_grounded) = (self.floor(platforms), self.grounded);
        self.feet.y = (self.feet.y + self.velocity.y).min(floor.y);
        self.grounded = self.feet.y == floor.y;
        if self.grounded {
            (self.velocity.y, self.drift, self.sprung) = (0, floor.drift, false);
        } else if self.feet.y < CEILING_Y {
            (self.feet.y, self.velocity.y) = (CEILING_Y, 0);
        }
        (self.grounded && !was_grounded).then_some(Event::Landed { feet: self.feet })
    }
}

impl Effects {
    fn wear_off(&mut self) {
        self.star = self.star.saturating_sub(1);
        self.growth = self.growth.saturating_sub(1);
        self.paralysis = self.paralysis.saturating_sub(1);
        self.grace = self.grace.saturating_sub(1);
    }
}

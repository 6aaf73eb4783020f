//! The raccoon's flight: flaps, gravity and the top of the sky.

use super::tuning::{
    CEILING_Y, FALLEN_Y, FLAP_SPEED, FLYER_X, GRAVITY, HANG_GRAVITY, HANG_SPEED, MAX_FALL_SPEED,
    START_Y,
};
use crate::game::units::{Fixed, Point, px};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flyer {
    pub y: Fixed,
    /// How far it moved in the last tick; downwards is positive.
    pub speed: Fixed,
    pub ticks_since_flap: u32,
}

impl Flyer {
    pub const START: Flyer = Flyer {
        y: px(START_Y),
        speed: 0,
        ticks_since_flap: u32::MAX,
    };

    pub fn step(&mut self, flap: bool) {
        if flap {
            self.speed = -FLAP_SPEED;
            self.ticks_since_flap = 0;
        } else {
            let hanging = self.speed.abs() < HANG_SPEED;
            let gravity = if hanging { HANG_GRAVITY } else { GRAVITY };
            self.speed = (self.speed + gravity).min(MAX_FALL_SPEED);
            self.ticks_since_flap = self.ticks_since_flap.saturating_add(1);
        }
        // The top takes the speed away too, so the raccoon never sticks to it.
        self.speed = self.speed.max(CEILING_Y - self.y);
        self.y += self.speed;
    }

    pub fn position(self) -> Point {
        Point::new(FLYER_X, self.y)
    }

    pub fn has_fallen(self) -> bool {
        self.y > FALLEN_Y
    }
}

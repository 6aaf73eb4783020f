//! The raccoon's flight: flaps, gravity, wind and the top of the sky.

use super::tuning::{
    CEILING_Y, FALLEN_Y, FLAP_SPEED, FLYER_X, GRAVITY, GUST_GRAVITY, HANG_GRAVITY, HANG_SPEED,
    MAX_FALL_SPEED, START_Y, UPDRAFT_DRAG, UPDRAFT_LIFT, UPDRAFT_SPEED,
};
use crate::engine::units::{Fixed, Point, px};

/// What the air does where the raccoon is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wind {
    Calm,
    Up,
    Down,
}

impl Wind {
    /// Where an updraft and a gust overlap, they cancel.
    pub fn among(columns: impl Iterator<Item = Wind>) -> Wind {
        let (mut up, mut down) = (false, false);
        for wind in columns {
            up |= wind == Wind::Up;
            down |= wind == Wind::Down;
        }
        match (up, down) {
            (true, false) => Wind::Up,
            (false, true) => Wind::Down,
            _ => Wind::Calm,
        }
    }

    /// A flyer's speed after a tick without a flap.
    fn carry(self, speed: Fixed) -> Fixed {
        let gravity = match self {
            Wind::Up => return (-UPDRAFT_SPEED).clamp(speed - UPDRAFT_LIFT, speed + UPDRAFT_DRAG),
            Wind::Down => GUST_GRAVITY,
            Wind::Calm if speed.abs() < HANG_SPEED => HANG_GRAVITY,
            Wind::Calm => GRAVITY,
        };
        (speed + gravity).min(MAX_FALL_SPEED)
    }
}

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

    pub fn step(&mut self, flap: bool, wind: Wind) {
        if flap {
            self.speed = -FLAP_SPEED;
            self.ticks_since_flap = 0;
        } else {
            self.speed = wind.carry(self.speed);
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

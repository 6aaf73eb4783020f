//! Enemies and pickups, and how each of them moves.
//!
//! A thing is described by where it will pass the raccoon, and its position follows from how much
//! course is left until then. That lets a piece promise a way through at any mix of speeds.

use super::tuning::{
    BAT_RADIUS, BAT_SWAY, FLYER_X, HAWK_PERCH_X, HAWK_RADIUS, HAWK_SPEED_PERCENT, HAWK_WARNING_RUN,
    HORNET_RADIUS, PICKUP_RADIUS, PUFFER_RADIUS, PUFFER_SWAY, SWAY_WAVELENGTH, THORN_RADIUS,
};
use crate::game::units::{Fixed, Point, WORLD_WIDTH, px};

/// No art reaches further than this from its centre.
const ART_REACH: Fixed = px(48);
/// A thing this far ahead is still out of sight, whatever its kind.
pub(super) const HORIZON: Fixed = px(850);
const HAWK_DIVES_AT: Fixed = (HAWK_PERCH_X - FLYER_X) * 100 / HAWK_SPEED_PERCENT;
const HAWK_PERCHES_AT: Fixed = HAWK_DIVES_AT + HAWK_WARNING_RUN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Star,
    Mushroom,
    Hornet,
    Puffer,
    Thorn,
    Bat,
    Hawk,
}

impl Kind {
    pub fn is_enemy(self) -> bool {
        !matches!(self, Kind::Star | Kind::Mushroom)
    }

    /// Its hit circle, in pixels.
    pub fn radius(self) -> i32 {
        match self {
            Kind::Star | Kind::Mushroom => PICKUP_RADIUS,
            Kind::Hornet => HORNET_RADIUS,
            Kind::Puffer => PUFFER_RADIUS,
            Kind::Thorn => THORN_RADIUS,
            Kind::Bat => BAT_RADIUS,
            Kind::Hawk => HAWK_RADIUS,
        }
    }

    /// How far it bobs above and below its height, in pixels.
    pub fn sway(self) -> i32 {
        match self {
            Kind::Puffer => PUFFER_SWAY,
            Kind::Bat => BAT_SWAY,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Thing {
    pub kind: Kind,
    /// The length of course left until it passes the raccoon; negative afterwards.
    pub(super) ahead: Fixed,
    /// Where it passes the raccoon, bobbing aside.
    pub(super) height: Fixed,
    /// Its speed as a percentage of the pace, from 100 up.
    pub(super) speed_percent: i32,
    /// Its place in a bob as it passes, in pixels of course. It also staggers animations.
    pub phase: i32,
    /// How many pixels a hawk's perch lies above `height`.
    pub(super) drop: i32,
}

impl Thing {
    /// A thing that drifts by with the scenery.
    pub(super) fn new(kind: Kind, ahead: Fixed, height: Fixed) -> Self {
        Self {
            kind,
            ahead,
            height,
            speed_percent: 100,
            phase: 0,
            drop: 0,
        }
    }

    pub fn position(&self) -> Point {
        self.position_at(self.ahead)
    }

    /// How far it moved during a tick in which the course advanced by `pace`.
    pub fn velocity(&self, pace: Fixed) -> Point {
        let (now, before) = (self.position(), self.position_at(self.ahead + pace));
        Point::new(now.x - before.x, now.y - before.y)
    }

    pub fn is_on_screen(&self) -> bool {
        (-ART_REACH..px(WORLD_WIDTH) + ART_REACH).contains(&self.x_at(self.ahead))
    }

    pub(super) fn has_left(&self) -> bool {
        self.ahead < 0 && !self.is_on_screen()
    }

    /// Whether it is a hawk that has yet to dive.
    pub fn is_perched(&self) -> bool {
        self.kind == Kind::Hawk && self.ahead > HAWK_DIVES_AT
    }

    /// While a hawk gives its warning: how much of the warning has passed, in percent.
    pub fn warning_percent(&self) -> Option<i32> {
        (self.is_perched() && self.ahead <= HAWK_PERCHES_AT)
            .then(|| (HAWK_PERCHES_AT - self.ahead) * 100 / HAWK_WARNING_RUN)
    }

    /// Where it passes the raccoon. A hawk's warning shows the line to this point.
    pub fn crossing(&self) -> Point {
        self.position_at(0)
    }

    fn position_at(&self, ahead: Fixed) -> Point {
        let offset = match self.kind {
            Kind::Hawk => -self.drop * ahead.min(HAWK_DIVES_AT) / (HAWK_DIVES_AT / px(1)),
            Kind::Puffer | Kind::Bat => self.kind.sway() * bob(ahead + px(self.phase)),
            _ => 0,
        };
        Point::new(self.x_at(ahead), self.height + offset)
    }

    fn x_at(&self, ahead: Fixed) -> Fixed {
        let perched_run = match self.kind {
            Kind::Hawk => (ahead - HAWK_DIVES_AT).clamp(0, HAWK_WARNING_RUN),
            _ => 0,
        };
        FLYER_X + (ahead - perched_run) * self.speed_percent / 100
    }
}

/// A smooth wave along the course, one pixel high either way: two parabolas, in integers.
fn bob(along: Fixed) -> Fixed {
    let ramp = px(1) - 2 * along.rem_euclid(px(SWAY_WAVELENGTH)) / SWAY_WAVELENGTH;
    4 * ramp * (px(1) - ramp.abs()) / px(1)
}

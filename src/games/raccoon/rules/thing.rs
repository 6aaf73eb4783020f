//! Enemies and pickups, and how each of them moves.
//!
//! A thing is described by where it will pass the raccoon, and its position follows from how much
//! course is left until then. That lets a piece promise a way through at any mix of speeds.

use super::tuning::*;
use super::{Circle, Kind, Wind};
use crate::engine::Event;
use crate::engine::course::Placed;
use crate::engine::units::{Fixed, Point, WORLD_HEIGHT, WORLD_WIDTH, px};

/// No art reaches further than this from its centre.
const ART_REACH: Fixed = px(48);
/// A thing this far ahead is still out of sight, whatever its kind.
pub(super) const HORIZON: Fixed = px(850);
const HAWK_DIVES_AT: Fixed = (HAWK_PERCH_X - FLYER_X) * 100 / HAWK_SPEED_PERCENT;
const HAWK_PERCHES_AT: Fixed = HAWK_DIVES_AT + HAWK_WARNING_RUN;
/// Enough for each bar to span the sky, wherever the gap has swung.
const CIRCLES_PER_BAR: i32 = (WORLD_HEIGHT + 300) / GATE_CIRCLE_SPACING;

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
    /// How many pixels above `height` a hawk or an icicle begins, or a gate's gap swings.
    pub(super) drop: i32,
    /// The width of a column or the height of a gate's gap, in pixels.
    pub size: i32,
    /// Whether it is a ring that has been flown through.
    pub is_threaded: bool,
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
            size: 0,
            is_threaded: false,
        }
    }

    /// One single of a design, as it is on the start line. The magpie is no thing.
    pub fn placed(single: &Placed) -> Option<Self> {
        let kind = Kind::of(single.piece)?;
        let plain = Thing {
            size: single.size,
            phase: single.phase,
            ..Thing::new(kind, px(single.at), px(single.y))
        };
        let (speed_percent, drop) = match kind {
            Kind::Hornet | Kind::Bat => (single.speed, 0),
            Kind::Hawk => (
                HAWK_SPEED_PERCENT,
                (single.y - HAWK_PERCH_TOP).min(HAWK_MAX_DROP),
            ),
            Kind::Icicle => (100, (single.y - ICICLE_TOP).max(0)),
            Kind::Gate => (100, -single.reach),
            Kind::Magpie => return None,
            _ => (100, 0),
        };
        Some(Thing {
            speed_percent,
            drop,
            ..plain
        })
    }

    /// Itself, with `ahead` of course left.
    pub fn when(self, ahead: Fixed) -> Self {
        Self { ahead, ..self }
    }

    pub fn ahead(&self) -> Fixed {
        self.ahead
    }

    /// Whether the course left fell to `mark` during a tick in which it advanced by `pace`.
    pub(super) fn has_just_reached(&self, mark: Fixed, pace: Fixed) -> bool {
        self.ahead <= mark && self.ahead + pace > mark
    }

    /// What it reports of a tick in which the course advanced by `pace`, with the raccoon `at`.
    pub(super) fn event(&self, pace: Fixed, at: Point) -> Option<Event> {
        match self.kind {
            Kind::Icicle if self.is_loose() && self.has_just_reached(ICICLE_DROPS_AT, pace) => {
                Some(Event::IcicleDropped {
                    at: self.position(),
                })
            }
            Kind::Gate if self.has_just_reached(0, pace) => {
                let room = px(self.size / 2 - FLYER_RADIUS);
                ((self.height - at.y).abs() <= room).then_some(Event::GatePassed { at })
            }
            _ => None,
        }
    }

    /// How far it stretches to the right of its position.
    pub fn width(&self) -> Fixed {
        match self.kind.wind() {
            Wind::Calm => 0,
            Wind::Up | Wind::Down => px(self.size),
        }
    }

    /// Its hit circles: one, or a chain along each bar of a gate.
    pub(super) fn circles(&self) -> impl Iterator<Item = Circle> + use<> {
        let (middle, radius) = (self.position(), px(self.kind.radius()));
        let (count, nearest) = match self.kind {
            Kind::Gate => (2 * CIRCLES_PER_BAR, px(self.size) / 2 + radius),
            _ => (1, 0),
        };
        (0..count).map(move |index| {
            let side = 1 - 2 * (index % 2);
            let offset = side * (nearest + px(GATE_CIRCLE_SPACING) * (index / 2));
            let centre = Point::new(middle.x, middle.y + offset);
            Circle { centre, radius }
        })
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
        (-ART_REACH - self.width()..px(WORLD_WIDTH) + ART_REACH).contains(&self.x_at(self.ahead))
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

    /// Whether it is an icicle that drops. One placed at the ceiling only hangs there.
    pub fn is_loose(&self) -> bool {
        self.kind == Kind::Icicle && self.drop > 0
    }

    /// Whether it is an icicle that is about to drop.
    pub fn is_shivering(&self) -> bool {
        self.is_loose() && (ICICLE_DROPS_AT..ICICLE_SHIVERS_AT).contains(&self.ahead)
    }

    /// Where it passes the raccoon. A hawk's warning shows the line to this point.
    pub fn crossing(&self) -> Point {
        self.position_at(0)
    }

    fn position_at(&self, ahead: Fixed) -> Point {
        let offset = match self.kind {
            Kind::Hawk => -self.drop * ahead.min(HAWK_DIVES_AT) / (HAWK_DIVES_AT / px(1)),
            Kind::Puffer | Kind::Bat => self.kind.sway() * bob(ahead + px(self.phase)),
            Kind::Gate => -self.drop * (px(1) - bob(ahead / 2 + px(SWAY_WAVELENGTH) / 4)) / 2,
            Kind::Icicle => self.drop * (fallen(ahead) - px(1)),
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

/// How far an icicle has fallen, where one pixel takes it to the raccoon. It gathers speed for
/// only half the way: any faster, and it would sweep far more sky than its mark shows.
fn fallen(ahead: Fixed) -> Fixed {
    let time = (ICICLE_DROPS_AT - ahead).max(0) / (ICICLE_DROPS_AT / px(1));
    if time < px(1) / 2 {
        4 * time * time / px(3)
    } else {
        (4 * time - px(1)) / 3
    }
}

/// A smooth wave along the course, one pixel high either way: two parabolas, in integers.
pub(super) fn bob(along: Fixed) -> Fixed {
    let ramp = px(1) - 2 * along.rem_euclid(px(SWAY_WAVELENGTH)) / SWAY_WAVELENGTH;
    4 * ramp * (px(1) - ramp.abs()) / px(1)
}

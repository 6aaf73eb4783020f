//! The pen that course patterns are drawn with.
//!
//! It follows an unseen safe line. Enemies can only be put beside that line, and the line can only
//! change height as fast as the raccoon can, so whatever a pattern draws has a way through.
//! Lengths here are whole pixels.

use super::tuning::{
    BAT_SPEED_PERCENT, FLYER_RADIUS, HAWK_MAX_DROP, HAWK_PERCH_TOP, HAWK_SPEED_PERCENT,
    HORNET_SPEED_PERCENT, LINE_BOTTOM, LINE_TOP, PUFFER_SPEED_PERCENT, SWAY_WAVELENGTH,
    THORN_RADIUS, THORN_SPACING, VEER_RUN, VEER_RUN_PERCENT,
};
use super::{Kind, Thing};
use crate::engine::Rng;
use crate::engine::units::{Fixed, WORLD_HEIGHT, px};

/// A side of the safe line, as the sign of a change in y.
pub(super) type Side = i32;
pub(super) const ABOVE: Side = -1;
pub(super) const BELOW: Side = 1;

pub(super) const STAR_SPACING: i32 = 66;
/// Pickups stay between these heights: under the HUD, and above the drop.
const SKY_TOP: i32 = 84;
const SKY_BOTTOM: i32 = 584;
/// A slanting line or dive cuts a corner off the room, which this gives back.
pub(super) const SLANT_ALLOWANCE: i32 = 20;
/// A glide changes height by one pixel in this many.
const GLIDE_RUN_PER_PIXEL: i32 = 4;

#[derive(Clone, Debug)]
pub(super) struct Plotter {
    pub rng: Rng,
    /// All that has been drawn and has not yet left.
    pub things: Vec<Thing>,
    /// How far the pen is ahead of the raccoon.
    pub ahead: Fixed,
    /// The safe line's height at the pen.
    pub line: i32,
    /// How far the raccoon can stray from the line without touching anything.
    pub room: i32,
    /// Whether the next prize is a mushroom.
    pub mushroom_due: bool,
}

/// Moving the pen.
impl Plotter {
    pub fn skip(&mut self, run: i32) {
        self.ahead += px(run);
    }

    /// Moves the line to `height`, leaving enough empty sky to follow it.
    pub fn veer_to(&mut self, height: i32) {
        let height = height.clamp(LINE_TOP, LINE_BOTTOM);
        self.skip(VEER_RUN + (height - self.line).abs() * VEER_RUN_PERCENT / 100);
        self.line = height;
    }

    /// Veers by a random amount, and returns the side that the line came from.
    pub fn wander(&mut self) -> Side {
        let shift = self.rng.between(70, 145);
        let mut side = self.any_side();
        if !(LINE_TOP..=LINE_BOTTOM).contains(&(self.line + side * shift)) {
            side = -side;
        }
        self.veer_to(self.line + side * shift);
        -side
    }

    /// Slopes the line towards `side`, gently enough to follow between enemies.
    pub fn glide(&mut self, side: Side, run: i32) {
        self.skip(run);
        self.line = (self.line + side * run / GLIDE_RUN_PER_PIXEL).clamp(LINE_TOP, LINE_BOTTOM);
    }

    pub fn any_side(&mut self) -> Side {
        if self.rng.chance(50) { ABOVE } else { BELOW }
    }

    /// The side with more sky.
    pub fn open_side(&self) -> Side {
        let is_high = self.line < (LINE_TOP + LINE_BOTTOM) / 2;
        if is_high { BELOW } else { ABOVE }
    }
}

/// Enemies.
impl Plotter {
    /// A random speed for `kind`, as a percentage of the pace.
    pub fn any_speed(&mut self, kind: Kind) -> i32 {
        let (slowest, fastest) = match kind {
            Kind::Hornet => HORNET_SPEED_PERCENT,
            Kind::Puffer => PUFFER_SPEED_PERCENT,
            Kind::Bat => BAT_SPEED_PERCENT,
            Kind::Hawk => return HAWK_SPEED_PERCENT,
            _ => return 100,
        };
        self.rng.between(slowest, fastest)
    }

    /// An enemy at a random speed, passing `spare` beyond the line's room.
    pub fn enemy(&mut self, kind: Kind, side: Side, spare: i32) {
        let speed_percent = self.any_speed(kind);
        self.enemy_at_speed(kind, side, spare, speed_percent);
    }

    /// An enemy at a random height anywhere on `side`.
    pub fn stray(&mut self, kind: Kind, side: Side) {
        let edge = if side == ABOVE { 40 } else { SKY_BOTTOM };
        let sky = (edge - self.line) * side - self.berth(kind);
        let spare = self.rng.between(0, sky.max(0));
        self.enemy(kind, side, spare);
    }

    /// One of a formation that keeps its shape on a slope.
    pub fn escort(&mut self, kind: Kind, side: Side, speed_percent: i32) {
        self.enemy_at_speed(kind, side, SLANT_ALLOWANCE, speed_percent);
    }

    /// Adds nothing where the enemy would pass out of sight.
    pub fn enemy_at_speed(&mut self, kind: Kind, side: Side, spare: i32, speed_percent: i32) {
        debug_assert!(spare >= 0, "an enemy may not enter the line's room");
        let height = self.line + side * (self.berth(kind) + spare);
        if (-kind.radius()..WORLD_HEIGHT + kind.radius()).contains(&height) {
            self.things.push(Thing {
                speed_percent,
                phase: self.rng.between(0, SWAY_WAVELENGTH),
                drop: (height - HAWK_PERCH_TOP).min(HAWK_MAX_DROP),
                ..Thing::new(kind, self.ahead, px(height))
            });
        }
    }

    /// Thorn clouds from `spare` beyond the line's room to the edge of the sky.
    pub fn thorns(&mut self, side: Side, spare: i32) {
        for cloud in 0..WORLD_HEIGHT / THORN_SPACING {
            self.enemy(Kind::Thorn, side, spare + cloud * THORN_SPACING);
        }
    }

    /// A wall with one gap, on the line.
    pub fn wall(&mut self) {
        self.thorns(ABOVE, 0);
        self.thorns(BELOW, 0);
    }

    /// A wall with a second gap on `side`, with `door_room`. Returns that gap's offset.
    pub fn wall_with_door(&mut self, side: Side, door_room: i32) -> i32 {
        let half_door = door_room + FLYER_RADIUS + THORN_RADIUS;
        self.thorns(-side, 0);
        self.enemy(Kind::Thorn, side, 0);
        self.thorns(side, 2 * half_door);
        side * (self.berth(Kind::Thorn) + half_door)
    }

    /// The nearest that the centre of `kind`'s path may come to the line.
    pub fn berth(&self, kind: Kind) -> i32 {
        let slant = if kind == Kind::Hawk {
            SLANT_ALLOWANCE
        } else {
            0
        };
        self.room + FLYER_RADIUS + kind.radius() + kind.sway() + slant
    }
}

/// Pickups. They lie `run` beyond the pen and `offset` below the line, and leave the pen in place.
impl Plotter {
    pub fn star(&mut self, run: i32, offset: i32) {
        self.pickup(Kind::Star, run, offset);
    }

    /// A mushroom if one is due, otherwise a star.
    pub fn prize(&mut self, run: i32, offset: i32) {
        let due = std::mem::take(&mut self.mushroom_due);
        self.pickup(if due { Kind::Mushroom } else { Kind::Star }, run, offset);
    }

    /// Three level pickups centred on the pen, with a prize in the middle.
    pub fn row(&mut self, offset: i32) {
        self.star(-STAR_SPACING, offset);
        self.prize(0, offset);
        self.star(STAR_SPACING, offset);
    }

    /// Five pickups that bow out to a prize at `offset`. This one moves the pen past them.
    pub fn detour(&mut self, offset: i32) {
        let offset = (self.line + offset).clamp(SKY_TOP, SKY_BOTTOM) - self.line;
        self.skip(150 + 2 * STAR_SPACING);
        for (step, percent) in [(-2, 55), (-1, 88), (1, 88), (2, 55)] {
            self.star(step * STAR_SPACING, offset * percent / 100);
        }
        self.prize(0, offset);
        self.skip(STAR_SPACING);
    }

    fn pickup(&mut self, kind: Kind, run: i32, offset: i32) {
        let height = (self.line + offset).clamp(SKY_TOP, SKY_BOTTOM);
        let thing = Thing::new(kind, self.ahead + px(run), px(height));
        self.things.push(thing);
    }
}

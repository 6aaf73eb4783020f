//! Every number that decides how Raccoon feels. Plain `i32` lengths are whole pixels.

use crate::engine::units::{
    Fixed, WORLD_HEIGHT, millis, px, px_per_second, px_per_second_squared, seconds,
};

// Flight. One flap rises about 70 px in a third of a second.
/// A flap sets the speed instead of adding to it, so that every flap draws the same arc.
pub const FLAP_SPEED: Fixed = px_per_second(470);
pub const GRAVITY: Fixed = px_per_second_squared(1600);
/// Gravity eases while slower than `HANG_SPEED`, which gives a moment to aim at the top of an arc.
pub const HANG_GRAVITY: Fixed = px_per_second_squared(960);
pub const HANG_SPEED: Fixed = px_per_second(90);
pub const MAX_FALL_SPEED: Fixed = px_per_second(600);

// Where the raccoon's centre can be.
pub const FLYER_X: Fixed = px(220);
pub const START_Y: i32 = 300;
pub const CEILING_Y: Fixed = px(40);
/// Low enough that a raccoon still in sight can be saved.
pub const FALLEN_Y: Fixed = px(WORLD_HEIGHT + 44);

// Touching. What hurts is smaller than its art, and what helps is larger.
pub const FLYER_RADIUS: i32 = 23;
pub const HORNET_RADIUS: i32 = 21;
pub const PUFFER_RADIUS: i32 = 26;
pub const HAWK_RADIUS: i32 = 25;
pub const THORN_RADIUS: i32 = 32;
pub const BAT_RADIUS: i32 = 15;
pub const PICKUP_RADIUS: i32 = 30;

// Lives.
pub const MAX_LIVES: u8 = 3;
pub const SAFETY_TICKS: u32 = millis(1500);

// Difficulty. Each pair runs from its first value to its second over `RAMP_TICKS`, and stays there.
pub const LEVEL_TICKS: u32 = seconds(30);
pub const LAST_LEVEL: u8 = 3;
pub const RAMP_TICKS: u32 = seconds(150);
pub const PACE: (Fixed, Fixed) = (px_per_second(240), px_per_second(440));
/// How far the raccoon's centre can stray from the safe line. Level flight takes 35 px of it.
pub const ROOM: (i32, i32) = (90, 62);
/// The course patterns from one mushroom to the next.
pub const PATTERNS_PER_MUSHROOM: (i32, i32) = (4, 12);

// The safe line.
pub const LINE_TOP: i32 = 170;
pub const LINE_BOTTOM: i32 = 460;
/// A change of height gets this much sky without enemies, and more for each pixel of the change.
pub const VEER_RUN: i32 = 170;
pub const VEER_RUN_PERCENT: i32 = 120;

// Enemies. Speeds are percentages of the pace, so the course keeps its shape as the pace rises.
pub const HORNET_SPEED_PERCENT: (i32, i32) = (125, 175);
pub const PUFFER_SPEED_PERCENT: (i32, i32) = (100, 115);
pub const BAT_SPEED_PERCENT: (i32, i32) = (125, 150);
pub const PUFFER_SWAY: i32 = 42;
pub const BAT_SWAY: i32 = 12;
/// The length of course that passes during one bob.
pub const SWAY_WAVELENGTH: i32 = 460;
pub const THORN_SPACING: i32 = 64;

// The hawk slides in, hangs at its perch as a warning, then dives in a straight line.
pub const HAWK_PERCH_X: Fixed = px(890);
/// Its perch is never higher than this, so the HUD cannot hide the warning.
pub const HAWK_PERCH_TOP: i32 = 104;
pub const HAWK_SPEED_PERCENT: i32 = 200;
/// The length of course that passes during the warning: a second at the fastest pace.
pub const HAWK_WARNING_RUN: Fixed = px(440);
/// The most that it drops between its perch and the raccoon.
pub const HAWK_MAX_DROP: i32 = 320;

// Wind, which only designed courses have, like all from here to the backdrop.
/// An updraft carries the raccoon up at this speed, with no flap.
pub const UPDRAFT_SPEED: Fixed = px_per_second(300);
/// Strong enough to turn the fastest fall within 50 px.
pub const UPDRAFT_LIFT: Fixed = px_per_second_squared(3600);
/// How quickly a flap's extra speed is lost in an updraft.
pub const UPDRAFT_DRAG: Fixed = px_per_second_squared(800);
/// Level flight in a gust takes about three flaps a second, each half as high as usual.
pub const GUST_GRAVITY: Fixed = px_per_second_squared(2900);

/// Scored at the finish for each life left, so that a ranking by score rewards finishing.
pub const LIFE_POINTS: i32 = 5;

// Rings.
pub const RING_POINTS: i32 = 3;
/// How far from a ring's middle the raccoon's centre may pass.
pub const RING_RADIUS: i32 = 48;

// Gates. The gap comes to rest as it meets the raccoon, so it can be aimed at.
/// Half the thickness of its bars, which are chains of hit circles.
pub const GATE_RADIUS: i32 = 20;
pub const GATE_CIRCLE_SPACING: i32 = 24;

// An icicle shivers, with a mark where it will meet the raccoon, then drops.
pub const ICICLE_RADIUS: i32 = 16;
pub const ICICLE_TOP: i32 = 56;
/// Lengths of course left. An upright phone shows the last 200 px of the shiver.
pub const ICICLE_SHIVERS_AT: Fixed = px(520);
pub const ICICLE_DROPS_AT: Fixed = px(280);

// The magpie.
pub const MAGPIE_POINTS: i32 = 5;
pub const MAGPIE_RADIUS: i32 = 36;
/// How far ahead of the raccoon it flies, which an upright phone shows.
pub const MAGPIE_LEAD: i32 = 370;
/// The length of course that passes while it falls back, and again while it gets away.
pub const MAGPIE_SWOOP_RUN: Fixed = px(420);
pub const MAGPIE_START_Y: i32 = 170;
pub const MAGPIE_SWAY: i32 = 36;
pub const STARTLED_TICKS: u32 = millis(700);

// The backdrop.
pub const HOVER_DRIFT: Fixed = px_per_second(50);
/// Every strip, at its own fraction of the scroll, repeats after this.
pub const SCROLL_PERIOD: Fixed = px(9600);

/// The value of a difficulty pair `ticks` after the first flap.
pub fn ramp((first, last): (i32, i32), ticks: u32) -> i32 {
    first + (last - first) * ticks.min(RAMP_TICKS) as i32 / RAMP_TICKS as i32
}

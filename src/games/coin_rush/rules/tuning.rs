//! Every number that shapes play, but for the throws themselves, which are in `patterns`.

use crate::engine::units::{Fixed, millis, px, px_per_second, px_per_second_squared, seconds};

// The clock
pub(super) const START_TICKS: u32 = seconds(30);
/// Every this many coins add time to the clock.
pub const COINS_PER_BONUS: i32 = 100;
pub(super) const BONUS_TICKS: u32 = seconds(5);
pub(super) const FINAL_SECONDS: u32 = 5;
/// A streak of coins ends after this long without one.
pub(super) const STREAK_TICKS: u32 = millis(600);

// Running
pub(crate) const RUN_SPEED: Fixed = px_per_second(400);
pub(super) const RUN_ACCELERATION: Fixed = px_per_second_squared(4400);
/// Stopping and turning are sharper than starting, so that the raccoon halts where it is told.
pub(super) const BRAKING: Fixed = px_per_second_squared(7200);

// Jumping
pub(super) const JUMP_SPEED: Fixed = px_per_second(810);
pub(super) const GRAVITY: Fixed = px_per_second_squared(2400);
/// Replaces gravity on the way up once the button is released, which turns a tap into a hop.
pub(super) const RELEASED_GRAVITY: Fixed = px_per_second_squared(5200);
pub(super) const MAX_FALL_SPEED: Fixed = px_per_second(900);
/// A jump still works this long after running off a ledge...
pub(super) const COYOTE_TICKS: u32 = millis(100);
/// ...and is remembered this long before landing.
pub(super) const JUMP_BUFFER_TICKS: u32 = millis(80);

// Touching. Good things are caught generously; poison has to hit well inside the art.
pub(super) const BODY_HALF_WIDTH: Fixed = px(24);
pub(super) const BODY_HEIGHT: Fixed = px(72);
/// How far past a ledge's end the raccoon's middle may be while a foot still holds.
pub(super) const FOOTHOLD: Fixed = px(16);
pub(super) const CATCH_MARGIN: Fixed = px(16);
pub(super) const POISON_MARGIN: Fixed = px(8);

// Powers and poison
/// How long a star protects from poison.
pub const STAR_TICKS: u32 = seconds(6);
/// How long a good mushroom keeps the raccoon big.
pub const GROWTH_TICKS: u32 = seconds(8);
pub(crate) const GROWN_PERCENT: i32 = 150;
pub(super) const PARALYSIS_TICKS: u32 = seconds(2);
/// Poison does nothing for this long after a paralysis, so that one slip cannot chain.
pub(super) const GRACE_TICKS: u32 = millis(1200);

// Thrown things
/// Far gentler than the raccoon's, which leaves time to read a throw and run to it.
pub(super) const ITEM_GRAVITY: Fixed = px_per_second_squared(520);
pub(crate) const ITEM_RADIUS: Fixed = px(17);
/// The share of its speed that a thing keeps: upwards and sideways off a floor, and off a wall.
pub(super) const BOUNCE_PERCENT: i32 = 36;
pub(super) const SKID_PERCENT: i32 = 55;
pub(super) const WALL_PERCENT: i32 = 60;
/// How long each lasts after it first lands.
pub(super) const COIN_LINGER_TICKS: u32 = millis(800);
pub(super) const POISON_LINGER_TICKS: u32 = millis(1500);
pub(super) const GIFT_LINGER_TICKS: u32 = millis(2500);
/// It blinks for this much of that time.
pub(crate) const BLINK_TICKS: u32 = millis(600);

// The magpie's flight
pub(crate) const MAGPIE_Y: Fixed = px(124);
/// Things leave its sack this high up.
pub(crate) const SACK_Y: Fixed = px(152);
/// Its middle stays this far from the sides...
pub(super) const MAGPIE_MARGIN: Fixed = px(80);
/// ...and it starts to turn back this far from them.
pub(super) const MAGPIE_TURN_MARGIN: Fixed = px(170);
pub(super) const MAGPIE_SLOWEST: Fixed = px_per_second(220);
pub(super) const MAGPIE_FASTEST: Fixed = px_per_second(420);
pub(super) const MAGPIE_ACCELERATION: Fixed = px_per_second_squared(1600);
pub(super) const MAGPIE_REVERSE_PERCENT: u32 = 30;

// The magpie's throws
/// Each throw is followed by a rest in proportion to its coins, which holds this rate. At 20 a
/// perfect player would earn time as fast as it passes.
pub(super) const COINS_PER_SECOND: u32 = 14;
pub(super) const FIRST_WIND_UP_TICKS: u32 = millis(300);
pub(super) const WIND_UP_TICKS: u32 = millis(450);
/// The throwing pose is held this long after the last thing has left.
pub(super) const FOLLOW_THROUGH_TICKS: u32 = millis(150);
/// With less room than this ahead, it turns round to throw.
pub(super) const THROWING_ROOM: Fixed = px(400);
/// One throw in this many brings a gift: a good mushroom and a star by turns.
pub(super) const THROWS_PER_GIFT: u32 = 4;

// Heat: the difficulty, from 0 up. Each step adds poison, and pace to flight and throws.
pub(super) const HEAT_TICKS: u32 = seconds(10);
pub(super) const MAX_HEAT: u32 = 3;
pub(super) const PACE_PERCENT_PER_HEAT: i32 = 10;

// The pieces of designed courses
/// The feet go no higher, which keeps the raccoon in view. No seeded jump comes near it.
pub(super) const CEILING_Y: Fixed = px(140);
/// Poison is harmless for this long after it appears in the air...
pub(super) const HANGING_WARNING_TICKS: u32 = millis(800);
/// ...or leaves the sack, since a course may bring the raccoon right up to the magpie.
pub(super) const THROWN_WARNING_TICKS: u32 = millis(400);
/// A thrown thing first reaches the ground after this long, from whatever height.
pub(super) const THROW_FLIGHT_TICKS: i32 = millis(1400) as i32;
pub(super) const SPRING_SPEED: Fixed = px_per_second(1200);
/// Feet set off a spring from this far to either side, and this far above its base.
pub(super) const SPRING_HALF_WIDTH: Fixed = px(40);
pub(super) const SPRING_HEIGHT: Fixed = px(12);
/// A spring is seen to quiver for this long. It works all the while.
pub(crate) const SPRING_QUIVER_TICKS: u32 = millis(250);
/// A crumbler gives way this long after it is first stood on, and is then gone for this long.
pub(crate) const CRUMBLE_TICKS: u32 = millis(700);
pub(crate) const REGROW_TICKS: u32 = seconds(2);
pub(crate) const SWOOP_POINTS: i32 = 5;
pub(super) const SWOOP_MARGIN: Fixed = px(40);

// The magpie's flight on a designed course
/// It sets off this long before a throw or a swoop, which is enough to cross the stage...
pub(super) const ERRAND_TICKS: u32 = millis(1800);
/// ...and starts down this long before a swoop.
pub(super) const DIVE_TICKS: u32 = millis(800);
pub(super) const ERRAND_SPEED: Fixed = px_per_second(700);
pub(super) const ERRAND_ACCELERATION: Fixed = px_per_second_squared(4000);
/// It flies at the speed that would close the gap in this long, and so eases to a halt.
pub(super) const CLOSING_TICKS: i32 = millis(150) as i32;
/// It makes for the middle of the throws that come within this long of the next.
pub(super) const HANDFUL_TICKS: u32 = millis(250);
/// The red badge shows this long before poison is thrown.
pub(super) const THREAT_TICKS: u32 = millis(700);

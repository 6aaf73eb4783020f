//! The patterns that seeded courses are made of. Lengths here are whole pixels.
//!
//! Each begins by veering, which keeps it clear of the one before. Most pay a little on the safe
//! line and more away from it.

use super::Kind::{Bat, Hawk, Hornet, Puffer, Thorn};
use super::plotter::{ABOVE, BELOW, Plotter, SLANT_ALLOWANCE, STAR_SPACING};
use super::tuning::{LINE_BOTTOM, LINE_TOP};

pub(super) struct Pattern {
    /// The level that introduces it.
    pub level: u8,
    pub draw: fn(&mut Plotter),
}

const fn pattern(level: u8, draw: fn(&mut Plotter)) -> Pattern {
    Pattern { level, draw }
}

/// In order of level.
pub(super) const PATTERNS: [Pattern; 12] = [
    pattern(1, crossfire),
    pattern(1, slalom),
    pattern(1, low_road),
    pattern(1, fork),
    pattern(1, staircase),
    pattern(2, gates),
    pattern(2, side_door),
    pattern(2, wedges),
    pattern(3, ambush),
    pattern(3, tunnel),
    pattern(3, bat_river),
    pattern(3, gatekeeper),
];

/// The opening: a wave of stars to learn the flap on, long enough for 3 s without enemies.
pub(super) fn welcome(pen: &mut Plotter) {
    pen.skip(400);
    for offset in [0, -30, -50, -30, 0, 40] {
        pen.star(0, offset);
        pen.skip(130);
    }
    pen.skip(200);
}

/// Pairs of hornets at odd speeds, one of them aimed where the line just was.
fn crossfire(pen: &mut Plotter) {
    for _ in 0..3 {
        let behind = pen.wander();
        pen.enemy(Hornet, behind, 0);
        pen.star(0, 0);
        pen.skip(50);
        pen.stray(Hornet, -behind);
        pen.stray(Hornet, behind);
    }
}

/// Over one puffer and under the next. The stars lie on the wide way round.
fn slalom(pen: &mut Plotter) {
    let mut side = pen.open_side();
    for _ in 0..3 {
        pen.veer_to((LINE_TOP + LINE_BOTTOM) / 2 + side * 75);
        pen.enemy(Puffer, -side, 0);
        pen.star(-STAR_SPACING / 2, side * 70);
        pen.star(STAR_SPACING / 2, side * 70);
        pen.enemy(Hornet, -side, 190);
        side = -side;
    }
}

/// Stars dip to the brink of the drop, and a puffer waits on the climb out.
fn low_road(pen: &mut Plotter) {
    let height = pen.rng.between(350, 400);
    pen.veer_to(height);
    pen.enemy(Hornet, ABOVE, 0);
    pen.stray(Hornet, ABOVE);
    pen.detour(220);
    pen.stray(Hornet, ABOVE);
    pen.veer_to(height - 70);
    pen.enemy(Puffer, BELOW, 0);
}

/// Two puffers split the sky. The far side has the stars, and a hornet at its end.
fn fork(pen: &mut Plotter) {
    let far = pen.open_side();
    pen.veer_to(if far == BELOW { LINE_TOP } else { LINE_BOTTOM });
    let lure = pen.berth(Puffer) + 150;
    pen.skip(80);
    pen.enemy(Puffer, far, 0);
    pen.skip(110);
    pen.row(far * lure);
    pen.star(-2 * STAR_SPACING, far * lure);
    pen.star(2 * STAR_SPACING, far * lure);
    pen.skip(110);
    pen.enemy(Puffer, far, 0);
    pen.skip(300);
    pen.enemy(Hornet, far, lure - pen.berth(Hornet));
}

/// A slanting file of hornets sweeps the raccoon up or down the sky.
fn staircase(pen: &mut Plotter) {
    pen.wander();
    let towards = pen.open_side();
    let speed = pen.any_speed(Hornet);
    for step in 0..5 {
        pen.escort(Hornet, -towards, speed);
        if step % 2 == 0 {
            pen.star(0, -towards * 30);
        }
        pen.glide(towards, 110);
    }
    pen.enemy(Puffer, towards, 10);
}

/// Three walls. Before the last, stars bow away from the gaps.
fn gates(pen: &mut Plotter) {
    for gate in 0..3 {
        pen.wander();
        pen.wall();
        pen.star(0, 0);
        if gate == 1 {
            pen.detour(pen.open_side() * 170);
        }
    }
}

/// A wall with an easy gap and a tight one. The tight one pays.
fn side_door(pen: &mut Plotter) {
    let side = pen.open_side();
    pen.veer_to(if side == BELOW { LINE_TOP } else { LINE_BOTTOM });
    pen.skip(200);
    let door = pen.wall_with_door(side, 54);
    pen.row(door);
    pen.star(-2 * STAR_SPACING, door);
    pen.star(2 * STAR_SPACING, door);
    pen.skip(160);
}

/// Two arrowheads of bats, each with stars in its wake.
fn wedges(pen: &mut Plotter) {
    const RANKS: i32 = 3;
    const SPREAD: i32 = 40;
    for _ in 0..2 {
        let side = pen.wander();
        let speed = pen.any_speed(Bat);
        let tip = RANKS * SPREAD;
        pen.enemy_at_speed(Bat, side, tip, speed);
        for rank in 1..=RANKS {
            pen.skip(34);
            pen.enemy_at_speed(Bat, side, tip - rank * SPREAD, speed);
            pen.enemy_at_speed(Bat, side, tip + rank * SPREAD, speed);
        }
        pen.stray(Hornet, -side);
        pen.skip(220);
        pen.row(side * 120);
    }
}

/// Stars lie on each hawk's line. Take them, and be gone before it comes.
fn ambush(pen: &mut Plotter) {
    for _ in 0..3 {
        let side = pen.wander();
        let bait = side * (pen.berth(Hawk) - 20);
        pen.star(0, bait);
        pen.prize(STAR_SPACING, bait);
        pen.skip(250);
        pen.enemy(Hawk, side, 0);
        pen.stray(Hornet, -side);
    }
}

/// A bending passage through the thorns, walled off at its mouth.
fn tunnel(pen: &mut Plotter) {
    pen.wander();
    let side = pen.open_side();
    pen.thorns(ABOVE, SLANT_ALLOWANCE);
    pen.thorns(BELOW, SLANT_ALLOWANCE);
    for step in 0..9 {
        pen.glide(if step < 5 { side } else { -side }, 76);
        pen.escort(Thorn, ABOVE, 100);
        pen.escort(Thorn, BELOW, 100);
        if step % 2 == 0 {
            pen.star(0, 0);
        }
    }
}

/// Two winding streams of bats, with the way between them.
fn bat_river(pen: &mut Plotter) {
    pen.wander();
    let side = pen.open_side();
    let speed = pen.any_speed(Bat);
    pen.stray(Puffer, side);
    for step in 0..12 {
        pen.glide(if step < 7 { side } else { -side }, 56);
        pen.escort(Bat, ABOVE, speed);
        pen.escort(Bat, BELOW, speed);
        if step % 3 == 1 {
            pen.star(0, 0);
        }
    }
    pen.stray(Hornet, ABOVE);
}

/// Between two walls, a hawk guards the end of a detour.
fn gatekeeper(pen: &mut Plotter) {
    pen.wander();
    pen.wall();
    let side = pen.open_side();
    pen.detour(side * 150);
    pen.skip(230);
    pen.enemy(Hawk, side, 0);
    pen.wander();
    pen.wall();
    pen.star(0, 0);
}

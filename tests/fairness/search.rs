//! Finds flaps that pass a whole course.
//!
//! Every flap draws the same arc, so a tick and a height say all there is about one. Heights are
//! cut into 128 bands, one bit each, which lets a few shifts try an arc from every height at once.
//! Rounding is always against the raccoon: the search may miss a tight path, but never invents one.

use ringtail_arcade::game::raccoon::{Circle, Raccoon};
use ringtail_arcade::game::units::{Fixed, WORLD_HEIGHT, px};
use ringtail_arcade::game::{Game, Input};

use super::proof::{MIN_TICKS_BETWEEN_FLAPS, PROOF_TICKS, padded};

/// A set of heights: bit `n` is the band that begins `n * BAND` below the top.
type Bands = u128;
const BAND: Fixed = px(WORLD_HEIGHT) / Bands::BITS as Fixed;
/// Flaps are tried on every fourth tick, so a path needs no finer timing than 33 ms.
const FLAP_GRID: usize = 4;
/// The path keeps off the top of the sky, which would bend its arcs.
const HEADROOM: Fixed = px(50);

/// For each tick, the heights at which the raccoon would end it with clearance.
pub struct Sky {
    body: Circle,
    free: Vec<Bands>,
}

impl Sky {
    pub fn survey(seed: u64) -> Self {
        let game = Raccoon::new(seed);
        let body = padded(game.body());
        let open = !bands(0, HEADROOM) & !bands(px(WORLD_HEIGHT) - body.radius, Fixed::MAX);
        let free = vec![open; PROOF_TICKS as usize];
        let mut sky = Self { body, free };
        let (mut course, mut events) = (game.course().clone(), Vec::new());
        for tick in 0..PROOF_TICKS {
            course.step(&mut events);
            course.hazards().for_each(|enemy| sky.block(tick, enemy));
        }
        sky
    }

    pub fn block(&mut self, tick: u32, enemy: Circle) {
        let reach = f64::from(self.body.radius + enemy.radius);
        let across = f64::from(enemy.centre.x - self.body.centre.x);
        if across.abs() < reach {
            let half = (reach * reach - across * across).sqrt().ceil() as Fixed;
            self.free[tick as usize] &= !bands(enemy.centre.y - half, enemy.centre.y + half);
        }
    }
}

/// The ticks to flap at, the first of them 0.
pub fn find_path(sky: &Sky) -> Option<Vec<u32>> {
    let arc = measure_arc();
    // Backwards: the heights from which a flap at each tick leads to the end.
    let mut winning = vec![0; sky.free.len()];
    for tick in (0..sky.free.len()).step_by(FLAP_GRID).rev() {
        let (mut alive, mut wins) = (Bands::MAX, 0);
        for (now, &fall) in (tick..sky.free.len()).zip(&arc) {
            alive &= starts_that_reach(sky.free[now], fall);
            if now + 1 == sky.free.len() {
                wins |= alive;
            } else if may_flap(tick, now + 1) {
                wins |= alive & starts_that_reach(winning[now + 1], fall);
            }
            if alive & !wins == 0 {
                break;
            }
        }
        winning[tick] = wins;
    }

    // Forwards, at exact heights: each time, the latest flap that still wins.
    let (mut flaps, mut tick, mut y) = (vec![0], 0, sky.body.centre.y);
    loop {
        let mut next = None;
        for (now, &fall) in (tick..).zip(&arc) {
            let band = bands(y + fall, y + fall);
            if sky.free[now] & band == 0 {
                break;
            } else if now + 1 == sky.free.len() {
                return Some(flaps);
            } else if may_flap(tick, now + 1) && winning[now + 1] & band != 0 {
                next = Some((now + 1, y + fall));
            }
        }
        (tick, y) = next?;
        flaps.push(tick as u32);
    }
}

fn may_flap(last_flap: usize, tick: usize) -> bool {
    tick.is_multiple_of(FLAP_GRID) && tick - last_flap >= MIN_TICKS_BETWEEN_FLAPS as usize
}

/// How far below its start the real raccoon is at each tick after one flap.
fn measure_arc() -> Vec<Fixed> {
    let mut game = Raccoon::new(0);
    let start = game.body().centre.y;
    let mut arc = Vec::new();
    while !game.is_over() {
        let flap = game.is_hovering();
        game.step(if flap { Input::TAP } else { Input::IDLE }, &mut Vec::new());
        arc.push(game.body().centre.y - start);
    }
    arc
}

/// The bands whose every height lies in `goal` after falling by `fall`.
fn starts_that_reach(goal: Bands, fall: Fixed) -> Bands {
    // A band that has moved straddles two.
    let both = goal & (goal >> 1);
    match fall.div_euclid(BAND) {
        down @ 0.. => both >> down,
        up => both << -up,
    }
}

/// Every band that holds a height from `top` to `bottom`.
fn bands(top: Fixed, bottom: Fixed) -> Bands {
    let from = |band: Fixed| Bands::MAX.checked_shl(band.max(0) as u32).unwrap_or(0);
    from(top.div_euclid(BAND)) & !from(bottom.div_euclid(BAND) + 1)
}

//! The ground and the ledges, shared by everything that falls.

use super::platform::Platform;
use crate::engine::units::{Fixed, Point, WORLD_WIDTH, px};

pub(crate) const WIDTH: Fixed = px(WORLD_WIDTH);
pub(crate) const GROUND_Y: Fixed = px(580);
/// Low enough that not even a grown raccoon can jump to where poison first appears.
pub(crate) const LEDGE_Y: Fixed = px(468);
/// The middle of each ledge.
pub(crate) const LEDGE_XS: [Fixed; 2] = [px(250), px(710)];
pub(super) const LEDGE_HALF_WIDTH: Fixed = px(100);

/// The ledges of every seeded course.
pub(crate) const GROVE: [Platform; 2] = [
    Platform::ledge(Point::new(LEDGE_XS[0], LEDGE_Y)),
    Platform::ledge(Point::new(LEDGE_XS[1], LEDGE_Y)),
];

/// A surface to land on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Floor {
    pub y: Fixed,
    /// Its speed to the right.
    pub drift: Fixed,
}

/// The first surface at or below `point`, counting ledges as `overhang` longer at each end. A
/// ledge above the point is never found, which is what makes ledges one-way.
pub(super) fn floor_below<'a>(
    platforms: impl Iterator<Item = &'a Platform>,
    point: Point,
    overhang: Fixed,
) -> Floor {
    let mut floor = Floor {
        y: GROUND_Y,
        drift: 0,
    };
    for platform in platforms {
        let y = platform.position.y;
        if point.y <= y && y < floor.y && platform.bears(point.x, overhang) {
            let drift = platform.velocity;
            floor = Floor { y, drift };
        }
    }
    floor
}

/// The distance between two places across the world, the shorter way round.
pub(crate) fn wrapped_distance(a: Fixed, b: Fixed) -> Fixed {
    let direct = (a - b).abs();
    direct.min(WIDTH - direct)
}

/// How far to the right of `from` the place `x` is, the shorter way round.
pub(crate) fn offset_to(x: Fixed, from: Fixed) -> Fixed {
    (x - from + WIDTH / 2).rem_euclid(WIDTH) - WIDTH / 2
}

/// `speed` changed by at most `step` towards `target`.
pub(super) fn approach(speed: Fixed, target: Fixed, step: Fixed) -> Fixed {
    speed + (target - speed).max(-step).min(step)
}

//! The ground and the ledges, shared by everything that falls.

use crate::game::units::{Fixed, Point, WORLD_WIDTH, px};

pub(crate) const WIDTH: Fixed = px(WORLD_WIDTH);
pub(crate) const GROUND_Y: Fixed = px(580);
/// Low enough that not even a grown raccoon can jump to where poison first appears.
pub(crate) const LEDGE_Y: Fixed = px(468);
/// The middle of each ledge.
pub(crate) const LEDGE_XS: [Fixed; 2] = [px(250), px(710)];
pub(super) const LEDGE_HALF_WIDTH: Fixed = px(100);

/// The height of the first surface at or below `point`, counting ledges as `overhang` longer at
/// each end. A ledge above the point is never found, which is what makes ledges one-way.
pub(crate) fn floor_below(point: Point, overhang: Fixed) -> Fixed {
    let spans = |middle: &Fixed| (point.x - middle).abs() <= LEDGE_HALF_WIDTH + overhang;
    if point.y <= LEDGE_Y && LEDGE_XS.iter().any(spans) {
        LEDGE_Y
    } else {
        GROUND_Y
    }
}

/// The distance between two places across the world, the shorter way round.
pub(crate) fn wrapped_distance(a: Fixed, b: Fixed) -> Fixed {
    let direct = (a - b).abs();
    direct.min(WIDTH - direct)
}

/// `speed` changed by at most `step` towards `target`.
pub(super) fn approach(speed: Fixed, target: Fixed, step: Fixed) -> Fixed {
    speed + (target - speed).max(-step).min(step)
}

//! The magpie of a showdown. It flies ahead, and in each swoop it falls back within reach.

use super::Circle;
use super::thing::bob;
use super::tuning::{
    FLYER_X, MAGPIE_LEAD, MAGPIE_RADIUS, MAGPIE_START_Y, MAGPIE_SWAY, MAGPIE_SWOOP_RUN,
};
use crate::engine::units::{Fixed, Point, px};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Magpie {
    pub position: Point,
    /// The number of the nearest swoop.
    pub swoop: usize,
    /// The length of course left until the middle of that swoop; negative afterwards.
    pub ahead: Fixed,
}

impl Magpie {
    /// Where it is after `travelled` of a course with `swoops`, which are in order.
    pub(super) fn on(swoops: &[Point], travelled: Fixed) -> Option<Self> {
        let passed = swoops.partition_point(|swoop| swoop.x <= travelled);
        let around = passed.saturating_sub(1)..swoops.len().min(passed + 1);
        let swoop = around.min_by_key(|&index| (swoops[index].x - travelled).abs())?;
        let ahead = swoops[swoop].x - travelled;
        let away = ease(ahead.abs(), MAGPIE_SWOOP_RUN);

        // It takes the next swoop's height well beforehand, which shows the player where to be.
        let start = Point::new(0, px(MAGPIE_START_Y));
        let from = swoops[..passed].last().unwrap_or(&start);
        let to = swoops.get(passed).unwrap_or(from);
        let run = to.x - from.x;
        let climbed = ease(travelled - from.x, run - MAGPIE_SWOOP_RUN.min(run / 2));
        let height = from.y + (to.y - from.y) / px(1) * climbed;
        let sway = MAGPIE_SWAY * bob(travelled) * away / px(1);
        let position = Point::new(FLYER_X + MAGPIE_LEAD * away, height + sway);
        Some(Self {
            position,
            swoop,
            ahead,
        })
    }

    pub(super) fn body(self) -> Circle {
        Circle {
            centre: self.position,
            radius: px(MAGPIE_RADIUS),
        }
    }
}

/// Rises smoothly from nothing to one pixel as `part` goes from nothing to `whole`.
fn ease(part: Fixed, whole: Fixed) -> Fixed {
    let one = i64::from(px(1));
    let share = (one * i64::from(part) / i64::from(whole.max(1))).clamp(0, one);
    (share * share * (3 * one - 2 * share) / (one * one)) as Fixed
}

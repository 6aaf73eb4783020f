//! Which thing a finger means.

use super::Spot;
use crate::engine::course::{Design, Placed};
use crate::games::raccoon::Kind;

/// The height of a column's handle, below where most things go. The rest of the column is sky, to
/// scroll by and to put things in.
const HANDLE_Y: i32 = 520;

/// The nearest thing within `reach` of `spot`.
pub(super) fn nearest(design: &Design, spot: Spot, reach: i32) -> Option<Placed> {
    let near = design.singles().map(|thing| (distance(thing, spot), thing));
    near.filter(|&(distance, _)| distance <= reach)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, thing)| thing)
}

/// Where it is picked up.
pub(super) fn handle(thing: Placed) -> Spot {
    if is_column(thing) {
        Spot::new(thing.at + thing.size / 2, HANDLE_Y)
    } else {
        Spot::new(thing.at, thing.y)
    }
}

pub(super) fn is_column(thing: Placed) -> bool {
    matches!(Kind::of(thing.piece), Some(Kind::Updraft | Kind::Gust))
}

fn distance(thing: Placed, spot: Spot) -> i32 {
    let is_on_bars =
        thing.piece == Kind::Gate.piece() && (spot.y - thing.y).abs() >= thing.size / 2;
    if is_on_bars {
        (spot.at - thing.at).abs()
    } else {
        handle(thing).distance_to(spot)
    }
}

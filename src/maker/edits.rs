//! Changes to a course. Each gives a new one within the limits, or says why it cannot.
//!
//! A thing is named by its value, as one of [`Design::singles`]. A row from a file stays a row until
//! one of its things is changed.

use std::ops::Range;

use super::Spot;
use crate::engine::course::{Design, Fault, Field, Placed, SECONDS};
use crate::games::raccoon::Kind;

/// Things are put on a grid this fine, which makes it easy to line them up.
const GRID: i32 = 10;

pub(super) type Edited = Result<Design, Fault>;

/// A new thing as near to `spot` as its piece allows. A column has its middle there.
pub(super) fn thing_at(piece: Kind, spot: Spot) -> Placed {
    let thing = Placed::new(piece.piece());
    let at = match piece {
        Kind::Updraft | Kind::Gust => spot.at - thing.size / 2,
        _ => spot.at,
    };
    moved(thing, Spot { at, ..spot })
}

pub(super) fn moved(thing: Placed, to: Spot) -> Placed {
    let thing = turned(thing, Field::At, snapped(to.at));
    turned(thing, Field::Y, snapped(to.y))
}

/// With `field` as near to `value` as its piece allows.
pub(super) fn turned(mut thing: Placed, field: Field, value: i32) -> Placed {
    if let Some(slot) = thing.piece.slot(field) {
        thing[field] = value.clamp(slot.min, slot.max);
    }
    thing
}

pub(super) fn snapped(length: i32) -> i32 {
    (length + GRID / 2).div_euclid(GRID) * GRID
}

/// The course grows to hold them, if it must.
pub(super) fn add(design: &Design, things: &[Placed]) -> Edited {
    let mut design = design.clone();
    design.things.extend(things);
    design.seconds = seconds_to_hold_all(&design);
    checked(design)
}

pub(super) fn remove(design: &Design, thing: Placed) -> Design {
    let mut design = design.clone();
    let holds_it = |row: &Placed| row.singles().any(|single| single == thing);
    if let Some(place) = design.things.iter().rposition(holds_it) {
        let mut rest = Vec::from_iter(design.things[place].singles());
        if let Some(index) = rest.iter().position(|&single| single == thing) {
            rest.remove(index);
        }
        design.things.splice(place..=place, rest);
    }
    design.things.sort_by_key(|thing| thing.at);
    design
}

pub(super) fn replace(design: &Design, old: Placed, new: Placed) -> Edited {
    if old == new {
        return Ok(design.clone());
    }
    add(&remove(design, old), &[new])
}

/// The things that begin within `stretch`, measured from the first of them.
pub(super) fn copy(design: &Design, stretch: Range<i32>) -> Vec<Placed> {
    let within = || design.singles().filter(|it| stretch.contains(&it.at));
    let first = within().map(|thing| thing.at).min().unwrap_or(0);
    Vec::from_iter(within().map(|mut thing| {
        thing.at -= first;
        thing
    }))
}

/// What lies past the new finish is left out.
pub(super) fn with_seconds(design: &Design, seconds: u32) -> Edited {
    let mut design = design.clone();
    design.seconds = seconds;
    checked(cut_at_finish(design))
}

/// Things keep their places, so a slower course takes as much longer as it needs to hold them.
pub(super) fn with_pace(design: &Design, pace: u32) -> Edited {
    let mut design = design.clone();
    design.pace = pace.max(1);
    design.seconds = seconds_to_hold_all(&design);
    checked(cut_at_finish(design))
}

/// The places along the course of the things that only one of the two has.
pub(super) fn differences(one: &Design, other: &Design) -> Vec<i32> {
    let [one, other] = [one, other].map(|design| Vec::from_iter(design.singles()));
    let is_unshared = |thing: &&Placed| !(one.contains(thing) && other.contains(thing));
    let unshared = one.iter().chain(&other).filter(is_unshared);
    unshared.map(|thing| thing.at).collect()
}

fn seconds_to_hold_all(design: &Design) -> u32 {
    let last = design.singles().map(|thing| thing.at).max().unwrap_or(0);
    let needed = last.unsigned_abs().div_ceil(design.pace);
    needed.clamp(design.seconds, *SECONDS.end())
}

fn cut_at_finish(mut design: Design) -> Design {
    let end = design.end();
    let kept = |row: Placed| -> Vec<Placed> {
        if row.singles().all(|thing| thing.at <= end) {
            return vec![row];
        }
        row.singles().filter(|thing| thing.at <= end).collect()
    };
    design.things = design.things.into_iter().flat_map(kept).collect();
    design
}

/// In order along the course, a file is easy to read and a link is short.
fn checked(mut design: Design) -> Edited {
    design.things.sort_by_key(|thing| thing.at);
    design.check().map(|()| design)
}

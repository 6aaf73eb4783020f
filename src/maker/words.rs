//! What the Maker says.

use super::hand::{Clip, Work};
use super::tool::title_of;
use super::{Spot, Tool};
use crate::engine::course::{Fault, MAX_AT_ONCE, MAX_THINGS, Placed, SECONDS};
use crate::engine::units::WORLD_HEIGHT;

pub(super) const NOTHING_TO_COPY: &str = "That stretch is empty. Mark one with things in it.";
pub(super) const CHECKING: &str = "Looking for a way through…";
pub(super) const THROUGH: &str = "There is a way through: the green line.";
pub(super) const BLOCKED: &str = "No way past the cross was found without a hit.";
pub(super) const CRASHED: &str = "Ouch! Change the course, or test it again.";
pub(super) const PART_FLOWN: &str = "You made it! To share, fly it from the start.";
pub(super) const CHANGED_ELSEWHERE: &str = "This course was changed in another tab.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Device {
    Touch,
    Mouse,
    Keys,
}

pub(super) fn cleared(score: i32) -> String {
    format!("Cleared with {score}! Share it, and friends race you.")
}

pub(super) fn refusal(fault: Fault) -> String {
    match fault {
        Fault::TooManyThings => format!("The course is full: it holds {MAX_THINGS} things."),
        Fault::Crowded { .. } => format!("Too crowded: {MAX_AT_ONCE} things fit in sight at once."),
        Fault::PastTheEnd { .. } => format!("A course lasts at most {} seconds.", SECONDS.end()),
        other => other.to_string(),
    }
}

/// What an edit did beyond what was asked for.
pub(super) fn side_effects(asked_seconds: u32, seconds: u32, lost: usize) -> Option<String> {
    match lost {
        0 => {
            (seconds != asked_seconds).then(|| format!("The course is now {seconds} seconds long."))
        }
        1 => Some("1 thing past the finish was removed. Undo brings it back.".into()),
        _ => Some(format!(
            "{lost} things past the finish were removed. Undo brings them back."
        )),
    }
}

pub(super) fn place(spot: Spot, pace: u32, thing: Option<Placed>) -> String {
    let seconds = spot.at as f32 / pace as f32;
    let height = 100 - spot.y * 100 / WORLD_HEIGHT;
    let what = thing.map_or("Open sky".into(), |thing| title_of(thing.piece));
    format!("{what}, at {seconds:.1} seconds, {height}% high")
}

/// What to do next.
pub(super) fn advice(tool: Tool, clip: &Clip, work: Option<Work>, device: Device) -> String {
    let press = match device {
        Device::Touch => "Tap",
        Device::Mouse => "Click",
        Device::Keys => "Press Enter",
    };
    let stroke = match device {
        Device::Touch => "Hold, then drag",
        Device::Mouse => "Drag",
        Device::Keys => "Shift and arrows",
    };
    match (tool, clip) {
        _ if device == Device::Keys && matches!(work, Some(Work::Carry { .. })) => {
            "Arrows move it. Enter puts it down.".into()
        }
        (Tool::Erase, _) => format!("{press} on a thing to erase it."),
        (Tool::Copy, Clip::Empty) => format!("{press} where the stretch to copy begins."),
        (Tool::Copy, Clip::Begun(_)) => format!("{press} where it ends."),
        (Tool::Copy, Clip::Full { .. }) => format!("{press} where each copy should begin."),
        (Tool::Place(piece), _) if tool.spacing().is_some() => {
            format!("{press} for {}. {stroke} for a row.", piece.description())
        }
        (Tool::Place(piece), _) => format!("{press} for {}.", piece.description()),
    }
}

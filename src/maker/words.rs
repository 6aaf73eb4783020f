//! What the Maker says.

use super::hand::Work;
use super::stretch::Stretch;
use super::{Editor, Placing, Tool};
use crate::engine::course::{Fault, MAX_AT_ONCE, MAX_THINGS, SECONDS};
use crate::engine::units::{WORLD_HEIGHT, WORLD_WIDTH};
use crate::friends::isolated;
use crate::games::editing::Spot;

pub(super) const EMPTY_STRETCH: &str = "That stretch is empty. Mark one with things in it.";
pub(super) const IN_THE_START: &str = "The shaded start stays empty, so that a run can begin.";
pub(super) const AT_THE_END: &str = "The course ends here. Go back a little, or make it longer.";
pub(super) const OFF_STAGE: &str = "That is beyond the side of the stage.";
pub(super) const ALREADY_THERE: &str = "There is one there already.";
pub(super) const TO_THE_END: &str = "always";
pub(super) const CHECKING: &str = "Checking…";
pub(super) const CRASHED: &str = "Ouch! Change the course, or test it again.";
pub(super) const NO_POINTS: &str = "It takes at least one point to clear a course.";
pub(super) const PART_PLAYED: &str = "You made it! To share, test it from the start.";
pub(super) const CHANGED_ELSEWHERE: &str = "This course was changed in another tab.";
pub(super) const CHANGED_IN_TEST: &str =
    "Another tab changed this course during the test. Undo brings back the one that you played.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Device {
    Touch,
    Mouse,
    Keys,
}

pub(super) fn cleared(score: i32) -> String {
    format!("Cleared with {score}! Share it, and friends race you.")
}

pub(super) fn short_of_goal(score: i32, goal: u32) -> String {
    format!("Your best is {score}, short of the goal of {goal}.")
}

/// `done` is the game's own sentence.
pub(super) fn laid(done: &str, is_cleared: bool) -> String {
    match is_cleared {
        true => format!("{done} Share it, or add more."),
        false => format!("{done} Test it to clear it."),
    }
}

pub(super) fn source(maker: &str, is_unchanged: bool) -> String {
    match (maker, is_unchanged) {
        ("", true) => "Copy of a friend’s course".into(),
        ("", false) => "Remix of a friend’s course".into(),
        (_, true) => format!("Copy of {}’s course", isolated(maker)),
        (_, false) => format!("Remix of {}’s course", isolated(maker)),
    }
}

pub(super) fn time(seconds: f32) -> String {
    format!("{seconds:.1} s")
}

pub(super) fn refusal(fault: Fault) -> String {
    match fault {
        Fault::TooManyThings => format!("The course is full: it holds {MAX_THINGS} things."),
        Fault::Crowded { .. } => format!("Too crowded: {MAX_AT_ONCE} things fit in sight at once."),
        Fault::PastTheEnd { .. } | Fault::Length => {
            format!("A course lasts at most {} seconds.", SECONDS.end())
        }
        other => other.to_string(),
    }
}

/// What an edit did beyond what was asked for.
pub(super) fn side_effects(asked_seconds: u32, seconds: u32, lost: usize) -> Option<String> {
    match lost {
        0 => {
            (seconds != asked_seconds).then(|| format!("The course is now {seconds} seconds long."))
        }
        1 => Some("1 thing past the finish was cut off. A longer course brings it back.".into()),
        _ => Some(format!(
            "{lost} things past the finish were cut off. A longer course brings them back."
        )),
    }
}

pub(super) fn place(title: Option<&str>, seconds: f32, spot: Spot, is_in_arena: bool) -> String {
    let (what, height) = (
        title.unwrap_or("Open sky"),
        100 - spot.y * 100 / WORLD_HEIGHT,
    );
    match is_in_arena {
        true => format!(
            "{what}, at {seconds:.1} seconds, {}% across, {height}% high",
            spot.x * 100 / WORLD_WIDTH
        ),
        false => format!("{what}, at {seconds:.1} seconds, {height}% high"),
    }
}

impl Editor {
    /// What to do next.
    pub(super) fn advice(&self, device: Device) -> String {
        let (press, stroke, scroll) = match device {
            Device::Touch => ("Tap", "Hold, then drag", "Swipe"),
            Device::Mouse => ("Click", "Drag", "Scroll"),
            Device::Keys => ("Press Enter", "Shift and arrows", "Page Down"),
        };
        match (self.tool, &self.stretch) {
            _ if device == Device::Keys && matches!(self.work(), Some(Work::Carry { .. })) => {
                "Arrows move it. Enter puts it down.".into()
            }
            (Tool::Stretch, Stretch::None) => format!("{press} where the stretch begins."),
            (Tool::Stretch, Stretch::Begun(_)) => format!("{press} where it ends."),
            (Tool::Stretch, Stretch::Marked(_, None)) => String::new(),
            (Tool::Stretch, Stretch::Marked(_, Some(Placing::Move))) => {
                format!("{press} where it should begin.")
            }
            (Tool::Stretch, Stretch::Marked(..)) => {
                format!("{press} where each copy should begin.")
            }
            _ if self.window.is_far() => format!("{press} to zoom in there."),
            (Tool::Erase, _) => format!("{press} on a thing to erase it."),
            (Tool::Place(brush), _) if self.window.moment() == Some(0) => {
                format!(
                    "{press} for {}. {scroll} to go through time.",
                    brush.description
                )
            }
            (Tool::Place(brush), _) if brush.spacing.is_some() => {
                format!("{press} for {}. {stroke} for a row.", brush.description)
            }
            (Tool::Place(brush), _) => format!("{press} for {}.", brush.description),
        }
    }
}

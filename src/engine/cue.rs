//! What a designed course reports beyond the released [`Event`](super::Event)s.

use super::course::Land;
use super::units::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The raccoon entered an updraft.
    Lifted {
        at: Point,
    },
    /// The raccoon entered a gust.
    Pushed {
        at: Point,
    },
    Threaded {
        at: Point,
    },
    GatePassed {
        at: Point,
    },
    IcicleDropped {
        at: Point,
    },
    Sprang {
        at: Point,
    },
    /// The raccoon landed on a slider.
    Boarded {
        at: Point,
    },
    Crumbled {
        at: Point,
    },
    MagpieCaught {
        at: Point,
    },
    /// The score is now enough to clear the course.
    GoalReached,
    /// The course has ended, and is cleared.
    Cleared {
        at: Point,
    },
}

/// How a run on a designed course stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    pub land: Land,
    /// How much of the course has passed.
    pub percent: u8,
    /// The score that clears it, or 0 where reaching the finish does.
    pub goal: u32,
    /// Whether it has ended at the finish, with the goal reached.
    pub is_cleared: bool,
    /// Whether the magpie can be caught on it.
    pub is_showdown: bool,
}

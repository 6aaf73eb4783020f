//! What a tick can report. Sound, particles and vibration listen; the rules never hear back.

use super::units::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    // Reflex
    FaceChanged,
    /// A press scored `points`, which may be negative.
    Hit {
        points: i32,
    },
    /// A green passed unhit.
    Missed,
    HitRed,

    // Coin Rush
    Jumped {
        feet: Point,
    },
    Landed {
        feet: Point,
    },
    /// `streak` counts the coins caught in quick succession, from 1.
    Coin {
        at: Point,
        streak: u32,
    },
    TimeBonus {
        at: Point,
    },
    Poisoned {
        at: Point,
    },
    /// The star's immunity destroyed a poison mushroom.
    PoisonBlocked {
        at: Point,
    },
    StarPower {
        at: Point,
    },
    Grew {
        at: Point,
    },
    /// The magpie is about to throw.
    WoundUp,
    /// The magpie began a pattern.
    Threw {
        from: Point,
    },
    /// The clock reached one of its last five seconds.
    FinalSecond {
        left: u32,
    },
    TimeUp,

    // Raccoon
    Flapped {
        at: Point,
    },
    Star {
        at: Point,
    },
    /// A mushroom was eaten; `gained` is false at full lives.
    Mushroom {
        at: Point,
        gained: bool,
    },
    Hurt {
        at: Point,
    },
    /// An enemy is about to dive.
    Warning,
    LevelUp {
        level: u8,
    },
    Fell,

    // Designed courses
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

//! What goes wrong in a run.

use super::{Track, VerifiedRun};
use crate::engine::{Event, Tape};

/// A hit, a fall or a wrong press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mishap {
    /// In [course ticks](super::Playback::course_tick).
    pub tick: u32,
    pub event: Event,
}

impl Mishap {
    /// Those of one tick's `events`.
    pub fn among(events: &[Event], tick: u32) -> impl Iterator<Item = Mishap> {
        let is_mishap = |event: &&Event| {
            use Event::*;
            matches!(
                event,
                Hurt { .. } | Fell | Poisoned { .. } | HitRed | Hit { points: ..0 }
            )
        };
        let mishaps = events.iter().filter(is_mishap);
        mishaps.map(move |&event| Mishap { tick, event })
    }
}

/// What happened when a course was tried out, from its start or from further on.
#[derive(Clone, Debug, PartialEq)]
pub struct TrialReport {
    pub track: Track,
    /// The ticks of the course that passed before `tape` begins.
    pub skipped: u32,
    /// Without what was rewound.
    pub tape: Tape,
    /// Those that were rewound too, in the order that they happened.
    pub mishaps: Vec<Mishap>,
    /// Whether it lasted to the end of the course.
    pub has_finished: bool,
    /// The run, unless it was practice.
    pub run: Option<VerifiedRun>,
}

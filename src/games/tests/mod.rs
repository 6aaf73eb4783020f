//! What the games' tests share, and tests that cover every game.

pub mod course_files;

use crate::engine::Event::{self, *};

/// Leaves out the events that seeded courses have too.
pub fn of_designed_courses(mut events: Vec<Event>) -> Vec<Event> {
    events.retain(|event| {
        matches!(
            event,
            Lifted { .. }
                | Pushed { .. }
                | Threaded { .. }
                | GatePassed { .. }
                | IcicleDropped { .. }
                | Sprang { .. }
                | Boarded { .. }
                | Crumbled { .. }
                | MagpieCaught { .. }
                | GoalReached
                | Cleared { .. }
        )
    });
    events
}

//! The Trail: its courses in order, their medals, how far a player has come, and what that earns.
//!
//! The courses and their ghosts are files under `public/trail`. `docs/trail.md` has the rules.

mod files;
mod progress;
mod reward;
mod stops;
mod story;
#[cfg(test)]
pub(crate) mod tests;

pub use progress::{Access, Gain, Progress};
pub use reward::{Outfit, REWARDS, Reward, Unlock, WAKES};
pub use stops::STOPS;
pub use story::{Move, Story};

use crate::engine::course::Land;
use crate::games::{GameKind, Medal};

/// What the arcade knows of one of the Trail's courses without fetching it.
#[derive(Debug, PartialEq, Eq)]
pub struct Stop {
    /// The name of its files, and its name in addresses.
    pub slug: &'static str,
    pub title: &'static str,
    pub game: GameKind,
    pub land: Land,
    pub fingerprint: u64,
    /// What the runs of its four ghosts score.
    pub medals: [i32; 4],
}

/// The Trail's course with this fingerprint. An edited one is another course.
pub fn stop_of(fingerprint: u64) -> Option<&'static Stop> {
    STOPS.iter().find(|stop| stop.fingerprint == fingerprint)
}

impl Stop {
    pub fn from_slug(slug: &str) -> Option<&'static Stop> {
        STOPS
            .iter()
            .find(|stop| stop.slug.eq_ignore_ascii_case(slug))
    }

    /// Its place on the Trail, from 0.
    pub fn place(&self) -> usize {
        STOPS.iter().take_while(|&stop| stop != self).count()
    }

    /// The best medal that a run earns by clearing it with `score`.
    pub fn medal(&self, score: i32) -> Option<Medal> {
        Medal::earned(&self.medals, score)
    }

    pub fn next(&self) -> Option<&'static Stop> {
        STOPS.get(self.place() + 1)
    }

    /// Each world ends in one.
    pub fn is_showdown(&self) -> bool {
        self.next().is_none_or(|next| next.land != self.land)
    }
}

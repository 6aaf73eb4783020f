//! A run that has been played, before and after this device has played it again.

use super::{Playback, Track, World};
use crate::engine::{Game, Player, Tape};

/// All that it takes to play a run again, and who played it. It has no score.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub track: Track,
    pub tape: Tape,
    pub player: Player,
}

impl Recording {
    /// Whether it is the same run, under whichever name.
    pub fn is_same_run(&self, other: &Recording) -> bool {
        self.track == other.track && self.tape == other.tape
    }

    pub fn by(self, player: Player) -> Recording {
        Recording { player, ..self }
    }

    /// Plays it to its end at once. [`Playback::verify`] does so in slices.
    pub fn verify(self) -> VerifiedRun {
        let verified = Playback::new(self).verify(u32::MAX);
        verified.expect("no tape is longer than the budget")
    }
}

/// A recording with what it gave on this device. Only playing it makes one.
#[derive(Clone, Debug, PartialEq)]
pub struct VerifiedRun {
    recording: Recording,
    score: i32,
    is_cleared: bool,
    checksum: u32,
}

impl VerifiedRun {
    pub(super) fn new(recording: Recording, end: &World) -> VerifiedRun {
        VerifiedRun {
            recording,
            score: end.status().score,
            is_cleared: end.journey().is_some_and(|journey| journey.is_cleared),
            checksum: end.checksum(),
        }
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn track(&self) -> &Track {
        &self.recording.track
    }

    pub fn player(&self) -> &Player {
        &self.recording.player
    }

    pub fn score(&self) -> i32 {
        self.score
    }

    /// Whether it clears a designed course.
    pub fn is_cleared(&self) -> bool {
        self.is_cleared
    }

    /// Of the final state, for comparing one machine's run with another's.
    pub fn checksum(&self) -> u32 {
        self.checksum
    }

    pub fn by(mut self, player: Player) -> VerifiedRun {
        self.recording.player = player;
        self
    }
}

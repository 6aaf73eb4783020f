//! A run on any course. [`Replay`] is the same for seeded courses alone.

use super::{DecodeError, Replay, Signed, TooLong, signed};
use crate::engine::{Tape, clean_name};
use crate::games::{Run, Setup, Track};

/// All that it takes to play a run again, and who played it.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub track: Track,
    pub tape: Tape,
    /// Empty if the player gave none.
    pub name: String,
}

impl From<Replay> for Recording {
    fn from(Replay { setup, tape, name }: Replay) -> Self {
        let track = setup.into();
        Self { track, tape, name }
    }
}

impl Recording {
    /// The run so far, under the cleaned `name`.
    pub fn of(run: &Run, name: &str) -> Self {
        Self {
            track: run.track().clone(),
            tape: run.tape().clone(),
            name: clean_name(name),
        }
    }

    pub fn setup(&self) -> Setup {
        self.track.setup()
    }

    /// Whether it is the same run, under whichever name.
    pub fn is_same_run(&self, other: &Recording) -> bool {
        self.track == other.track && self.tape == other.tape
    }

    /// The code that follows the `#` of a link. It holds a designed course whole.
    pub fn encode(&self) -> Result<String, TooLong> {
        signed::encode(self, None)
    }

    /// Reads a bare code, a `#fragment` or a whole link, as a chat app or e-mail may leave it.
    pub fn decode(text: &str) -> Result<Self, DecodeError> {
        Signed::decode(text).map(|run| run.replay)
    }
}

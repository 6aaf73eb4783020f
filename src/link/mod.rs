//! A run as a link: encode, decode, verify and play back.
//!
//! A code holds a setup and its inputs, never a score: the score is whatever [`Playback`] arrives
//! at. `docs/replay-format.md` specifies the format.

mod body;
mod bundle;
mod coder;
mod course_name;
mod design;
mod digits;
mod error;
mod escapes;
mod frame;
mod link;
mod playback;
mod recording;
mod search;
mod signed;
#[cfg(test)]
mod tests;
mod tracks;

use crate::engine::clean_name;
pub use bundle::Link;
pub use course_name::course_name;
pub use error::{DecodeError, TooLong};
pub use link::with_breaks;
pub use playback::Playback;
pub use recording::Recording;
pub(crate) use search::Search;
pub use signed::{Head, Signed, Tag};

use crate::engine::Tape;
use crate::engine::units::seconds;
use crate::games::{Run, Setup};

/// The longest run that a link may hold.
const MAX_TICKS: u32 = seconds(60 * 60);
/// The longest code.
const MAX_CODE_CHARS: usize = 64_000;

/// A run on a seeded course, and who played it. [`Recording`] holds one on any course.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub setup: Setup,
    pub tape: Tape,
    /// Empty if the player gave none.
    pub name: String,
}

impl Replay {
    /// The run so far, under the cleaned `name`.
    pub fn of(run: &Run, name: &str) -> Replay {
        Replay {
            setup: run.setup(),
            tape: run.tape().clone(),
            name: clean_name(name),
        }
    }

    /// The code that follows the `#` of a link. It has ASCII letters and digits only.
    pub fn encode(&self) -> Result<String, TooLong> {
        Recording::from(self.clone()).encode()
    }

    /// Reads a bare code, a `#fragment` or a whole link, as a chat app or e-mail may leave it.
    /// [`Link::decode`] also reads the links that hold several runs.
    pub fn decode(text: &str) -> Result<Replay, DecodeError> {
        let Recording { track, tape, name } = Recording::decode(text)?;
        let setup = track.setup();
        match track.design() {
            Some(_) => Err(DecodeError::NewerFormat),
            None => Ok(Replay { setup, tape, name }),
        }
    }
}

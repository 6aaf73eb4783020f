//! Music and effects as data, and the decisions about when each note sounds.
//!
//! Everything here ends in [`Note`]s; the browser's audio engine only turns those into nodes.

mod accompanist;
mod effect;
pub(crate) mod instrument;
mod music;
mod notation;
mod polyphony;
pub(crate) mod score;
mod scores;
mod sequencer;
#[cfg(test)]
mod tests;

pub use accompanist::{Lead, Pulse};
pub use effect::Sound;
pub use instrument::{Instrument, Note, Wave};
pub use music::{Conductor, Music};
pub use polyphony::Polyphony;
pub use score::Score;
pub use scores::SCORES;

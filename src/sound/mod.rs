//! Music and effects as data, and the decisions about when each note sounds.
//!
//! Everything here ends in [`Note`]s; the browser's audio engine only turns those into nodes.

mod effect;
mod instrument;
mod notation;
mod polyphony;
mod score;
mod sequencer;
#[cfg(test)]
mod tests;
mod tune;

pub use effect::Effect;
pub use instrument::{Instrument, Note, Wave};
pub use polyphony::Polyphony;
pub use sequencer::Sequencer;
pub use tune::Tune;

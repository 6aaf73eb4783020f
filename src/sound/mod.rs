//! Music and effects as data, and the decisions about when each note sounds.
//!
//! Everything here ends in [`Note`]s; the browser's audio engine only turns those into nodes.

mod accompanist;
mod backing;
mod effect;
mod instrument;
mod jingle;
mod music;
mod notation;
mod polyphony;
mod score;
mod sequencer;
#[cfg(test)]
mod tests;
mod theme;
mod tune;

pub use accompanist::Pulse;
pub use effect::Sound;
pub use instrument::{Instrument, Note, Wave};
pub use jingle::{Fanfare, Jingle};
pub use music::{Conductor, Music};
pub use polyphony::Polyphony;
pub use sequencer::Sequencer;
pub use theme::Theme;
pub use tune::Tune;

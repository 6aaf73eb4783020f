//! What every game runs on: ticks, input, tapes, randomness, events and the course model.
//!
//! State is integers only and time is counted in ticks, so every machine computes the same run.

mod checksum;
mod clock;
pub mod course;
mod cycle;
mod date;
mod event;
mod game;
mod hold;
mod input;
mod name;
mod player;
mod rng;
mod rules;
pub mod sort;
mod speed;
mod tape;
#[cfg(test)]
pub(crate) mod testing;
mod unicode;
pub mod units;

pub use checksum::Checksum;
pub use clock::Clock;
pub use cycle::Cycle;
pub use date::Date;
pub use event::Event;
pub use game::{Game, Journey, Status};
pub use hold::Hold;
pub use input::{Control, Input, InputLatch};
pub use name::{MAX_NAME_CHARS, clean_name, fit_name};
pub use player::{Player, Tag};
pub use rng::{Rng, Stream};
pub use rules::Rules;
pub use speed::Speed;
pub use tape::Tape;
pub use unicode::Unicode;

//! Runs as codes: writing them, reading them, and finding them in text.
//!
//! A run's code holds a track and its inputs, never a score: the score is whatever playing it gives.
//! `docs/replay-format.md` specifies the format.

mod body;
mod bundle;
mod coder;
pub(crate) mod cup;
mod design;
mod digits;
mod error;
mod escapes;
mod find;
mod frame;
mod profile;
mod qr;
mod run;
mod search;
mod tape;
#[cfg(test)]
mod tests;

pub use bundle::Link;
pub use error::{DecodeError, TooLong};
pub(crate) use find::code_in;
pub use find::with_breaks;
#[cfg(test)]
pub(crate) use profile::tests::any_profile;
pub(crate) use profile::{DayResult, LegResult, ModeBest, Profile, StopBest};
pub use qr::QrCode;
pub use run::Head;
pub(crate) use search::Search;

use crate::engine::units::seconds;

/// The longest run that a link may hold.
pub(crate) const MAX_TICKS: u32 = seconds(60 * 60);
/// All the runs of a link together. It bounds the memory and the checking that one link can cost.
pub(crate) const MAX_TOTAL_TICKS: u32 = 3 * MAX_TICKS;
/// The longest code.
const MAX_CODE_CHARS: usize = 64_000;

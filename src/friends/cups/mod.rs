//! Cups: competitions that run themselves in a chat.
//!
//! Each player's results are a [`Tally`] that only grows. A [`Post`] holds its sender's, and every
//! other that they have heard of, so the latest one brings the whole table.

mod code;
mod cup;
mod message;
mod post;
mod round;
mod schedule;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod trophy;

pub use cup::{Cup, CupId};
pub use message::News;
pub use post::Post;
pub use round::Round;
pub use schedule::{MAX_DAYS, ROUNDS, Schedule, Season};
pub use table::CupTable;
pub(crate) use tally::{ReportedDay, Tally};
pub use trophy::Trophy;

//! The player's Dailies: what counted on each day, what it adds up to, and what is next to play.

mod calendar;
mod day;
mod stakes;
mod step;
mod streaks;
#[cfg(test)]
mod tests;
mod total;

pub use calendar::{Calendar, Month};
pub use day::{Day, Leg};
pub use stakes::try_at_stake;
pub use step::{Step, day_in_play};
pub use streaks::Streaks;
pub(crate) use total::points_against;
pub use total::{Total, points, result_text};

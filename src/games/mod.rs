//! The roster, and one folder for each game.

pub mod bots;
pub mod catalog;
pub mod coin_rush;
mod medal;
mod music;
pub mod raccoon;
pub mod reflex;
mod roster;
mod run;
mod setup;
#[cfg(test)]
pub(crate) mod tests;
mod track;

pub use medal::Medal;
pub use roster::{GameKind, Mode, World};
pub use run::{Phase, Run};
pub use setup::Setup;
pub use track::Track;

//! The roster, and one folder for each game.

pub mod bots;
pub mod catalog;
pub mod coin_rush;
mod medal;
pub mod raccoon;
pub mod reflex;
mod roster;
mod run;
mod setup;
mod track;

pub use medal::Medal;
pub use roster::{GameKind, Mode, World};
pub use run::{Phase, Run};
pub use setup::Setup;
pub use track::Track;

//! The roster, and one folder for each game.

pub mod bots;
pub mod coin_rush;
mod decor;
mod description;
mod design;
mod medal;
mod music;
mod names;
pub mod raccoon;
pub mod reflex;
mod roster;
mod run;
mod setup;
#[cfg(test)]
pub(crate) mod tests;
mod thresholds;
mod track;

pub use decor::Decor;
pub use description::{
    Badge, Counter, Description, Figure, Hint, Instruction, Lesson, Meter, Surface,
};
pub use design::read_design;
pub use medal::Medal;
pub use roster::{GameKind, Mode, World, describe};
pub use run::{Phase, Run};
pub use setup::Setup;
pub use track::Track;

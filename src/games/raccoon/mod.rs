//! Raccoon: flap through the sky, gathering stars and dodging what flies the other way.

mod bot;
mod description;
mod drawing;
mod editing;
pub(super) mod music;
mod path_finder;
mod prizes;
mod rules;

pub(super) use bot::RaccoonBot;
pub(super) use description::DESCRIPTION;
pub(super) use editing::Editing;
pub(super) use path_finder::is_fair_start;
pub use path_finder::{Finding, Margins, PathFinder};
pub use rules::{Circle, Kind, Raccoon, Sky};
pub(crate) use rules::{Flyer, Magpie, Script, Thing, Wind, tuning};

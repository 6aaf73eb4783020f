//! Raccoon: flap through the sky, gathering stars and dodging what flies the other way.

mod bot;
mod description;
mod drawing;
pub(super) mod music;
mod path_finder;
mod prizes;
mod rules;

pub(super) use bot::RaccoonBot;
pub(super) use description::DESCRIPTION;
pub(crate) use drawing::{piece_path, piece_sprites};
pub(crate) use path_finder::flown_line;
pub(super) use path_finder::is_fair_start;
pub use path_finder::{Finding, Margins, PathFinder};
pub use rules::{Circle, Kind, Raccoon, Sky};
pub(crate) use rules::{Flyer, Magpie, Script, Thing, Wind, tuning};

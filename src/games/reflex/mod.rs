//! Reflex: one button whose face keeps changing. Hit the good faces, and leave the bad ones.

mod bot;
mod description;
mod drawing;
mod editing;
pub(crate) mod music;
mod rules;

pub(super) use bot::ReflexBot;
pub(super) use description::DESCRIPTION;
pub(super) use editing::Editing;
pub use rules::{Face, Length, Order, Reflex, ReflexMode, Rhythm, Stats};
pub(crate) use rules::{MISSED_GREEN_POINTS, Names, median};

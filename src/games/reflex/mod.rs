//! Reflex: one button whose face keeps changing. Hit the good faces, and leave the bad ones.

mod bot;
mod description;
mod drawing;
pub(crate) mod music;
mod rules;

pub(super) use bot::ReflexBot;
pub(super) use description::DESCRIPTION;
pub use rules::{Face, Length, Order, Reflex, ReflexMode, Rhythm, Stats};
pub(crate) use rules::{MISSED_GREEN_POINTS, Names, median};

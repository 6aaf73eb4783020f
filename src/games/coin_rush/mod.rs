//! Coin Rush: a magpie throws its hoard, and the raccoon runs and jumps to catch it in time.

mod bot;
mod description;
mod drawing;
mod editing;
pub(super) mod music;
mod prizes;
mod rules;

pub(super) use bot::CoinRushBot;
pub(super) use description::DESCRIPTION;
pub(super) use editing::Editing;
pub use rules::CoinRush;
pub(crate) use rules::{
    COINS_PER_BONUS, Form, GROWTH_TICKS, Item, Kind, Platform, Pose, Runner, STAR_TICKS, Swoop,
    arena, step_over, tuning,
};

//! The pure half of Ringtail Arcade: no browser, no clock, no global state.
//!
//! A [`games::Track`] and a [`engine::Tape`] of inputs decide a whole run, on any machine. Everything
//! else follows from that: bots, replay links, ghosts, and tests that need no browser.

pub mod engine;
pub mod friends;
pub mod games;
pub mod input;
pub mod link;
pub mod maker;
pub mod play;
pub mod progress;
pub mod route;
pub mod save;
pub mod scene;
pub mod settings;
pub mod site;
pub mod sound;
pub mod store;

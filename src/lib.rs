//! The pure half of Ringtail Arcade: no browser, no clock, no global state.
//!
//! A [`game::Setup`] and a [`game::Tape`] of inputs decide a whole run, on any machine. Everything
//! else follows from that: bots, replay links, ghosts, and tests that need no browser.

pub mod bot;
pub mod brand;
pub mod catalog;
pub mod course;
pub mod daily;
pub mod editor;
pub mod friends;
pub mod game;
pub mod input;
pub mod keymap;
pub mod play;
pub mod replay;
pub mod route;
pub mod save;
pub mod scene;
pub mod site;
pub mod sound;
#[cfg(test)]
mod testing;
pub mod trail;

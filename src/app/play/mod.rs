//! The games' own interface: a game from Start to Game Over, and what it is played on.
//!
//! Everything is built from a game's description in the catalog, so a game on a canvas needs nothing
//! of its own here.

mod board;
mod canvas;
mod course_hud;
mod game_screen;
mod last_result;
mod options;
mod party;
mod practice;
mod ready_panel;
mod reflex;
mod results;
mod review;
mod wiring;

pub use board::Board;
pub use game_screen::GameScreen;
pub use party::PartyScreen;
pub use reflex::ModePicker;
pub use wiring::{use_game, use_replay};

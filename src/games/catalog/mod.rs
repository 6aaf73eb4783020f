//! What each game is called, how it is controlled, explained, counted and heard.
//!
//! A game has one [`Description`], in a file of its own. Pages are built from it, and know no game
//! by name.

mod coin_rush;
mod description;
mod medals;
mod names;
mod raccoon;
mod reflex;

pub use description::{
    Badge, Counter, Description, Figure, Hint, Instruction, Lesson, Meter, Surface,
};

use crate::games::GameKind;

pub fn describe(game: GameKind) -> &'static Description {
    match game {
        GameKind::Reflex => &reflex::DESCRIPTION,
        GameKind::CoinRush => &coin_rush::DESCRIPTION,
        GameKind::Raccoon => &raccoon::DESCRIPTION,
    }
}

//! The list of games and of sprite sheets. A new game's scene is a file beside this one, and this
//! is the only file of `scene` that has to name it.

mod coin_rush;
mod raccoon;
mod reflex;

pub use raccoon::{piece_path, piece_sprites};

use super::Layout;
use super::sketch::{Scene, Staging};
use crate::games::{GameKind, World};

pub(super) fn staging(game: GameKind) -> &'static Staging {
    match game {
        GameKind::Reflex => &reflex::STAGING,
        GameKind::CoinRush => &coin_rush::STAGING,
        GameKind::Raccoon => &raccoon::STAGING,
    }
}

pub(super) fn scene(world: &World) -> &dyn Scene {
    match world {
        World::Reflex(game) => game.as_ref(),
        World::CoinRush(game) => game.as_ref(),
        World::Raccoon(game) => game.as_ref(),
    }
}

/// An SVG file laid out as a grid of equal cells, numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Raccoon,
    Magpie,
    Items,
    Enemies,
    Effects,
    Ledge,
}

impl Sheet {
    pub fn layout(self) -> Layout {
        match self {
            Sheet::Raccoon => Layout::new("art/raccoon.svg", (128, 128), (21, 1)).enlarged(),
            Sheet::Magpie => Layout::new("art/magpie.svg", (160, 128), (7, 1)),
            Sheet::Items => Layout::new("art/items.svg", (64, 64), (19, 1)),
            Sheet::Enemies => Layout::new("art/enemies.svg", (96, 96), (4, 7)),
            Sheet::Effects => Layout::new("art/effects.svg", (64, 64), (23, 1)).enlarged(),
            Sheet::Ledge => Layout::new("art/ledge.svg", (224, 64), (4, 1)),
        }
    }
}

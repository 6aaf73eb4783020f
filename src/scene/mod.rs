//! Game state in, a draw list out. Nothing here can change a run.
#![allow(dead_code)]

mod coin_rush;
mod raccoon;
mod sheet;
mod sprite;
mod view;

pub use sheet::{Art, Layout, Sheet};
pub use sprite::{DrawList, Sprite};
use view::View;

/// The backdrop behind the sprites.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scenery {
    /// Its files are `art/backdrops/NAME-0.svg` (the sky) to `NAME-3.svg` (the nearest strip).
    pub name: &'static str,
    /// How far the nearest strip has scrolled left, in pixels.
    pub scroll: f32,
}

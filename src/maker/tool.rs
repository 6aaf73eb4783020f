//! What can be picked from the Maker's row of pictures.

use crate::games::editing::Brush;
use crate::games::{GameKind, editable};
use crate::scene::Art;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Erase,
    /// Marks a stretch, to move, copy or delete.
    Stretch,
    Place(Brush),
}

impl Tool {
    pub fn all(game: GameKind) -> Vec<Tool> {
        let pieces = editable(game).palette().into_iter().map(Tool::Place);
        [Tool::Erase, Tool::Stretch]
            .into_iter()
            .chain(pieces)
            .collect()
    }

    pub fn title(self) -> &'static str {
        match self {
            Tool::Erase => "Erase",
            Tool::Stretch => "Select a stretch",
            Tool::Place(brush) => brush.title,
        }
    }

    /// Its picture, from back to front. The two tools that place nothing have an icon instead.
    pub fn art(self) -> &'static [Art] {
        match self {
            Tool::Place(brush) => brush.art,
            Tool::Erase | Tool::Stretch => &[],
        }
    }

    pub fn icon(self) -> &'static str {
        match self {
            Tool::Erase => "erase",
            Tool::Stretch => "copy",
            Tool::Place(_) => "",
        }
    }

    /// How far apart it paints the things of a row, if it does.
    pub(super) fn spacing(self) -> Option<i32> {
        match self {
            Tool::Place(brush) => brush.spacing,
            Tool::Erase | Tool::Stretch => None,
        }
    }
}

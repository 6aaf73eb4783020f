//! What can be picked from the Maker's row of pictures, and what can be set on a placed thing.

use crate::engine::course::{Field, Piece, Placed, Slot};
use crate::games::raccoon::Kind;
use crate::scene::Art;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Erase,
    Place(Kind),
    /// Marks a stretch, and then stamps it.
    Copy,
}

impl Tool {
    pub fn all() -> Vec<Tool> {
        let pieces = Kind::PALETTE.iter().copied().map(Tool::Place);
        [Tool::Erase]
            .into_iter()
            .chain(pieces)
            .chain([Tool::Copy])
            .collect()
    }

    pub fn title(self) -> String {
        match self {
            Tool::Erase => "Erase".into(),
            Tool::Copy => "Copy a stretch".into(),
            Tool::Place(piece) => title_of(piece.piece()),
        }
    }

    /// Its picture, from back to front. The two tools that place nothing have an icon instead.
    pub fn art(self) -> &'static [Art] {
        match self {
            Tool::Place(kind) => kind.art(),
            Tool::Erase | Tool::Copy => &[],
        }
    }

    pub fn icon(self) -> &'static str {
        match self {
            Tool::Erase => "erase",
            Tool::Copy => "copy",
            Tool::Place(_) => "",
        }
    }

    /// How far apart it paints the things of a row, if it does.
    pub(super) fn spacing(self) -> Option<i32> {
        match self {
            Tool::Place(Kind::Star) => Some(70),
            Tool::Place(Kind::Thorn) => Some(60),
            _ => None,
        }
    }
}

/// The selected thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    pub title: String,
    pub thing: Placed,
    /// The numbers that can be set, beside its place, each with its name.
    pub knobs: Vec<(&'static str, Slot)>,
}

impl Selection {
    pub(super) fn of(thing: Placed) -> Self {
        let knob = |slot: Slot| {
            let name = match slot.field {
                Field::Size if thing.piece == Kind::Gate.piece() => "Gap",
                Field::Size => "Width",
                Field::Reach => "Swing",
                Field::Speed => "Speed",
                Field::Phase => "Bob",
                _ => return None,
            };
            Some((name, slot))
        };
        Self {
            title: title_of(thing.piece),
            thing,
            knobs: thing.piece.slots().filter_map(knob).collect(),
        }
    }
}

pub(super) fn title_of(piece: Piece) -> String {
    let (first, rest) = piece.word().split_at(1);
    first.to_uppercase() + rest
}

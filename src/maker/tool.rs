//! What can be picked from the Maker's row of pictures, and what can be set on a placed thing.

use crate::engine::course::{Field, Piece, Placed, SkyPiece, Slot};
use crate::scene::Art;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Erase,
    Place(SkyPiece),
    /// Marks a stretch, and then stamps it.
    Copy,
}

impl Tool {
    /// Those that a first course needs come first, since a phone shows only seven at once.
    pub fn all() -> Vec<Tool> {
        use SkyPiece::*;
        let pieces = [
            Star, Thorn, Hornet, Ring, Gate, Mushroom, Puffer, Bat, Hawk, Icicle, Updraft, Gust,
            Magpie,
        ];
        [&[Tool::Erase][..], &pieces.map(Tool::Place), &[Tool::Copy]].concat()
    }

    pub fn title(self) -> String {
        match self {
            Tool::Erase => "Erase".into(),
            Tool::Copy => "Copy a stretch".into(),
            Tool::Place(piece) => title_of(Piece::Sky(piece)),
        }
    }

    /// Its picture, from back to front. The two tools that place nothing have an icon instead.
    pub fn art(self) -> &'static [Art] {
        let Tool::Place(piece) = self else {
            return &[];
        };
        match piece {
            SkyPiece::Star => &[Art::STAR],
            SkyPiece::Mushroom => &[Art::MUSHROOM],
            SkyPiece::Thorn => &[Art::THORN_CLOUD],
            SkyPiece::Hornet => &[Art::HORNET],
            SkyPiece::Puffer => &[Art::PUFFER],
            SkyPiece::Bat => &[Art::BAT],
            SkyPiece::Hawk => &[Art::HAWK_HOVER],
            SkyPiece::Ring => &[Art::HOOP_BACK, Art::HOOP_FRONT],
            SkyPiece::Updraft => &[Art::UPDRAFT],
            SkyPiece::Gate => &[Art::GATE_TIP],
            SkyPiece::Gust => &[Art::GUST],
            SkyPiece::Icicle => &[Art::ICICLE],
            SkyPiece::Magpie => &[Art::MAGPIE_FLY],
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
            Tool::Place(SkyPiece::Star) => Some(70),
            Tool::Place(SkyPiece::Thorn) => Some(60),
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
                Field::Size if thing.piece == Piece::Sky(SkyPiece::Gate) => "Gap",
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

//! The kinds of thing that a course is made of, and the numbers that each takes.

use super::{Field, GroundPiece, SkyPiece, rhythm};
use crate::games::GameKind;
use crate::games::reflex::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Of Raccoon.
    Sky(SkyPiece),
    /// Of Coin Rush.
    Ground(GroundPiece),
    /// Of Reflex.
    Face(Face),
}

/// One number that a piece takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub field: Field,
    pub min: i32,
    pub max: i32,
    /// Without one, a file has to give the number.
    pub default: Option<i32>,
}

impl Slot {
    pub(super) const fn needed(field: Field, min: i32, max: i32) -> Slot {
        Slot {
            field,
            min,
            max,
            default: None,
        }
    }

    pub(super) const fn usually(field: Field, default: i32, min: i32, max: i32) -> Slot {
        Slot {
            default: Some(default),
            ..Slot::needed(field, min, max)
        }
    }
}

/// A piece's word in a file, and its slots, in groups that pieces share.
pub(super) type Spec = (&'static str, &'static [&'static [Slot]]);

impl Piece {
    /// Links store a piece as its place in this list, so new ones go at the end.
    pub fn all(game: GameKind) -> Vec<Piece> {
        match game {
            GameKind::Raccoon => SkyPiece::ALL.map(Piece::Sky).into(),
            GameKind::CoinRush => GroundPiece::ALL.map(Piece::Ground).into(),
            GameKind::Reflex => rhythm::FACES.map(Piece::Face).into(),
        }
    }

    pub fn word(self) -> &'static str {
        self.spec().0
    }

    /// In the order of files and links.
    pub fn slots(self) -> impl Iterator<Item = Slot> {
        self.spec().1.iter().copied().flatten().copied()
    }

    pub fn slot(self, field: Field) -> Option<Slot> {
        self.slots().find(|slot| slot.field == field)
    }

    pub(super) fn number(self) -> u8 {
        match self {
            Piece::Sky(piece) => piece as u8,
            Piece::Ground(piece) => piece as u8,
            Piece::Face(face) => face as u8,
        }
    }

    fn spec(self) -> Spec {
        match self {
            Piece::Sky(piece) => piece.spec(),
            Piece::Ground(piece) => piece.spec(),
            Piece::Face(face) => rhythm::spec(face),
        }
    }
}

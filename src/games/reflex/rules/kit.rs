//! Reflex's pieces: faces, which come one after another, each for a number of beats.

use super::Face;
use crate::engine::course::{Field, Kit, Measure, Piece, Slot};
use crate::engine::units::seconds;

pub static KIT: Kit = Kit {
    slug: "reflex",
    number: 0,
    // The pace is in beats a minute.
    measures: &[(Measure::Pace, 60..=400), (Measure::Goal, 1..=999)],
    pieces: || Face::COLOURS.map(Face::piece).into(),
    end: |design| design.singles().map(|face| face.beats).sum(),
    ticks: |design| design.end() as u32 * seconds(60) / design.pace,
    stay: |_| None,
};

const SLOTS: &[Slot] = &[
    Slot::usually(Field::Beats, 2, 1, 16),
    Slot::usually(Field::Count, 1, 1, 40),
];

impl Face {
    pub(crate) fn piece(self) -> Piece {
        Piece {
            number: self as u8,
            spec: (self.slug(), &[SLOTS]),
        }
    }

    pub(crate) fn of(piece: Piece) -> Option<Self> {
        Self::COLOURS.into_iter().find(|face| face.piece() == piece)
    }
}

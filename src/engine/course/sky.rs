//! Raccoon's pieces. `at` is how many pixels of course pass before a thing meets the raccoon, and
//! `y` is its height at that moment.

use std::ops::Range;

use super::piece::{Slot, Spec};
use super::{Field, Placed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkyPiece {
    Star,
    Mushroom,
    Thorn,
    Hornet,
    Puffer,
    Bat,
    Hawk,
    /// Scores when the raccoon flies through it.
    Ring,
    /// A column of rising air, from `at` to `at + size`.
    Updraft,
    /// A wall with a gap of `size`, which swings between `y + reach` and `y`.
    Gate,
    /// A column of sinking air, from `at` to `at + size`.
    Gust,
    /// Drops from the ceiling.
    Icicle,
    /// The magpie flies ahead, and comes within reach here.
    Magpie,
}

const AT: Slot = Slot::needed(Field::At, 200, 40_000);
const PLACE: &[Slot] = &[AT, Slot::needed(Field::Y, 0, 640)];
const ROW: &[Slot] = &[
    Slot::usually(Field::Count, 1, 1, 40),
    Slot::usually(Field::Every, 66, 0, 2000),
    Slot::usually(Field::Dy, 0, -400, 400),
    Slot::usually(Field::Bow, 0, -500, 500),
];
const COLUMN: &[Slot] = &[AT, Slot::usually(Field::Size, 300, 100, 1200)];
const HORNET: &[Slot] = &[Slot::usually(Field::Speed, 150, 100, 200)];
const BAT: &[Slot] = &[Slot::usually(Field::Speed, 135, 100, 200)];
const BOB: &[Slot] = &[Slot::usually(Field::Phase, 0, 0, 459)];
const GATE: &[Slot] = &[
    Slot::usually(Field::Size, 260, 160, 400),
    Slot::usually(Field::Reach, 120, -300, 300),
];

impl SkyPiece {
    pub const ALL: [SkyPiece; 13] = [
        SkyPiece::Star,
        SkyPiece::Mushroom,
        SkyPiece::Thorn,
        SkyPiece::Hornet,
        SkyPiece::Puffer,
        SkyPiece::Bat,
        SkyPiece::Hawk,
        SkyPiece::Ring,
        SkyPiece::Updraft,
        SkyPiece::Gate,
        SkyPiece::Gust,
        SkyPiece::Icicle,
        SkyPiece::Magpie,
    ];

    pub(super) fn spec(self) -> Spec {
        match self {
            SkyPiece::Star => ("star", &[PLACE, ROW]),
            SkyPiece::Mushroom => ("mushroom", &[PLACE]),
            SkyPiece::Thorn => ("thorn", &[PLACE, ROW]),
            SkyPiece::Hornet => ("hornet", &[PLACE, HORNET, ROW]),
            SkyPiece::Puffer => ("puffer", &[PLACE, BOB, ROW]),
            SkyPiece::Bat => ("bat", &[PLACE, BAT, BOB, ROW]),
            SkyPiece::Hawk => ("hawk", &[PLACE]),
            SkyPiece::Ring => ("ring", &[PLACE, ROW]),
            SkyPiece::Updraft => ("updraft", &[COLUMN]),
            SkyPiece::Gate => ("gate", &[PLACE, GATE, ROW]),
            SkyPiece::Gust => ("gust", &[COLUMN]),
            SkyPiece::Icicle => ("icicle", &[PLACE, ROW]),
            SkyPiece::Magpie => ("magpie", &[PLACE]),
        }
    }
}

/// The stretch of course during which `thing` may be in sight.
pub(super) fn span(thing: &Placed) -> Range<i32> {
    thing.at - 850..thing.at + thing.size + 270
}

/// How many things it counts as among those in sight. Some are drawn from many pictures.
pub(super) fn weight(piece: SkyPiece, size: i32) -> usize {
    match piece {
        SkyPiece::Updraft | SkyPiece::Gust => size as usize / 50,
        SkyPiece::Gate | SkyPiece::Hawk => 8,
        SkyPiece::Icicle => 3,
        _ => 1,
    }
}

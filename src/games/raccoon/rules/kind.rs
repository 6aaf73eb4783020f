//! The kinds of thing that there are, and all that is fixed about each.
//!
//! In a design, `at` is how many pixels of course pass before a thing meets the raccoon, and `y` is
//! its height at that moment.

use strum::{EnumIter, FromRepr, IntoEnumIterator};

use super::Wind;
use super::tuning::*;
use crate::engine::course::{Field, Kit, Measure, Piece, SECONDS, Slot, Spec};
use crate::engine::units::seconds;

pub static KIT: Kit = Kit {
    slug: "raccoon",
    number: 2,
    // The pace is in pixels a second.
    measures: &[(Measure::Seconds, SECONDS), (Measure::Pace, 200..=440)],
    pieces: || Kind::iter().map(Kind::piece).collect(),
    end: |design| (design.seconds * design.pace) as i32,
    ticks: |design| seconds(design.seconds),
    stay: |thing| {
        let span = thing.at - 850..thing.at + thing.size + 270;
        Some((span, Kind::of(thing.piece)?.weight(thing.size)))
    },
};

/// Links hold their order, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, FromRepr)]
pub enum Kind {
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

impl Kind {
    pub fn piece(self) -> Piece {
        Piece {
            number: self as u8,
            spec: self.spec(),
        }
    }

    /// `None` for a piece of another game.
    pub fn of(piece: Piece) -> Option<Self> {
        Self::from_repr(piece.number.into()).filter(|it| it.piece() == piece)
    }

    fn spec(self) -> Spec {
        match self {
            Kind::Star => ("star", &[PLACE, ROW]),
            Kind::Mushroom => ("mushroom", &[PLACE]),
            Kind::Thorn => ("thorn", &[PLACE, ROW]),
            Kind::Hornet => ("hornet", &[PLACE, HORNET, ROW]),
            Kind::Puffer => ("puffer", &[PLACE, BOB, ROW]),
            Kind::Bat => ("bat", &[PLACE, BAT, BOB, ROW]),
            Kind::Hawk => ("hawk", &[PLACE]),
            Kind::Ring => ("ring", &[PLACE, ROW]),
            Kind::Updraft => ("updraft", &[COLUMN]),
            Kind::Gate => ("gate", &[PLACE, GATE, ROW]),
            Kind::Gust => ("gust", &[COLUMN]),
            Kind::Icicle => ("icicle", &[PLACE, ROW]),
            Kind::Magpie => ("magpie", &[PLACE]),
        }
    }

    pub fn is_enemy(self) -> bool {
        !self.is_pickup() && !matches!(self, Kind::Ring | Kind::Updraft | Kind::Gust | Kind::Magpie)
    }

    pub fn is_pickup(self) -> bool {
        matches!(self, Kind::Star | Kind::Mushroom)
    }

    pub(crate) fn wind(self) -> Wind {
        match self {
            Kind::Updraft => Wind::Up,
            Kind::Gust => Wind::Down,
            _ => Wind::Calm,
        }
    }

    /// Its hit circle, in pixels.
    pub fn radius(self) -> i32 {
        match self {
            Kind::Star | Kind::Mushroom => PICKUP_RADIUS,
            Kind::Hornet => HORNET_RADIUS,
            Kind::Puffer => PUFFER_RADIUS,
            Kind::Thorn => THORN_RADIUS,
            Kind::Bat => BAT_RADIUS,
            Kind::Hawk => HAWK_RADIUS,
            Kind::Ring => RING_RADIUS,
            Kind::Gate => GATE_RADIUS,
            Kind::Icicle => ICICLE_RADIUS,
            Kind::Magpie => MAGPIE_RADIUS,
            Kind::Updraft | Kind::Gust => 0,
        }
    }

    /// How far it bobs above and below its height, in pixels.
    pub fn sway(self) -> i32 {
        match self {
            Kind::Puffer => PUFFER_SWAY,
            Kind::Bat => BAT_SWAY,
            _ => 0,
        }
    }

    /// Released checksums hold these, in an order of their own.
    pub(super) fn checksum_number(self) -> i32 {
        match self {
            Kind::Hornet => 2,
            Kind::Puffer => 3,
            Kind::Thorn => 4,
            Kind::Gust => 9,
            Kind::Gate => 10,
            _ => self as i32,
        }
    }

    /// How many things it counts as among those in sight. Some are drawn from many pictures.
    fn weight(self, size: i32) -> usize {
        match self {
            Kind::Updraft | Kind::Gust => size as usize / 50,
            Kind::Gate | Kind::Hawk => 8,
            Kind::Icicle => 3,
            _ => 1,
        }
    }
}

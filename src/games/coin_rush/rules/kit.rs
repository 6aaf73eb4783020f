//! Coin Rush's pieces. `at`, `every` and `lasts` are tenths of a second, and places are pixels.

use std::ops::Range;

use strum::{EnumIter, FromRepr, IntoEnumIterator};

use crate::engine::course::{Field, Kit, Measure, Piece, Placed, SECONDS, Slot, Spec};
use crate::engine::units::seconds;

pub static KIT: Kit = Kit {
    slug: "coin-rush",
    number: 1,
    measures: &[(Measure::Seconds, SECONDS), (Measure::Goal, 1..=999)],
    pieces: || GroundPiece::iter().map(GroundPiece::piece).collect(),
    end: |design| design.seconds as i32 * 10,
    ticks: |design| seconds(design.seconds),
    stay: |thing| Some((span(thing), 1)),
};

/// Links hold their order, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, FromRepr)]
pub(crate) enum GroundPiece {
    /// These four hang in the air.
    Coin,
    Poison,
    Star,
    Mushroom,
    /// The magpie throws these two from `x`, sideways at `speed`.
    ThrownCoin,
    ThrownPoison,
    Ledge,
    Spring,
    /// A ledge that slides `reach` to either side.
    Slider,
    /// A ledge that gives way underfoot, and grows back.
    Crumbler,
    /// The magpie comes within reach here.
    Swoop,
}

const WHEN: &[Slot] = &[Slot::needed(Field::At, 0, 900)];
const X: Slot = Slot::needed(Field::X, 0, 960);
const PLACE: &[Slot] = &[X, Slot::needed(Field::Y, 60, 580)];
/// The magpie's whole picture stays on the stage.
const FLIGHT_X: Slot = Slot::needed(Field::X, 80, 880);
const PERCH: &[Slot] = &[FLIGHT_X, Slot::needed(Field::Y, 130, 540)];
/// Low enough for the raccoon to stand on it in view.
const FOOTING: &[Slot] = &[X, Slot::needed(Field::Y, 180, 580)];
const HANGING: &[Slot] = &[Slot::usually(Field::Lasts, 40, 5, 900)];
const STANDING: &[Slot] = &[
    Slot::usually(Field::At, 0, 0, 900),
    Slot::usually(Field::Lasts, 900, 5, 900),
];
const THROW: &[Slot] = &[FLIGHT_X, Slot::usually(Field::Speed, 0, -500, 500)];
const SLIDE: &[Slot] = &[
    Slot::usually(Field::Reach, 150, -400, 400),
    Slot::usually(Field::Speed, 120, 40, 300),
];
const ROW: &[Slot] = &[
    Slot::usually(Field::Count, 1, 1, 40),
    Slot::usually(Field::Every, 0, 0, 100),
    Slot::usually(Field::Dx, 0, -480, 480),
];
const ARC: &[Slot] = &[
    Slot::usually(Field::Dy, 0, -400, 400),
    Slot::usually(Field::Bow, 0, -500, 500),
];
/// A thrown thing has vanished after this long.
const THROWN_LASTS: i32 = 30;

impl GroundPiece {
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
            GroundPiece::Coin => ("coin", &[WHEN, PLACE, HANGING, ROW, ARC]),
            GroundPiece::Poison => ("poison", &[WHEN, PLACE, HANGING, ROW, ARC]),
            GroundPiece::Star => ("star", &[WHEN, PLACE, HANGING]),
            GroundPiece::Mushroom => ("mushroom", &[WHEN, PLACE, HANGING]),
            GroundPiece::ThrownCoin => ("throw-coin", &[WHEN, THROW, ROW]),
            GroundPiece::ThrownPoison => ("throw-poison", &[WHEN, THROW, ROW]),
            GroundPiece::Ledge => ("ledge", &[FOOTING, STANDING]),
            GroundPiece::Spring => ("spring", &[FOOTING, STANDING]),
            GroundPiece::Slider => ("slider", &[FOOTING, SLIDE, STANDING]),
            GroundPiece::Crumbler => ("crumbler", &[FOOTING, STANDING]),
            GroundPiece::Swoop => ("swoop", &[WHEN, PERCH, HANGING]),
        }
    }
}

/// The time during which `thing` may be in sight.
fn span(thing: &Placed) -> Range<i32> {
    let is_thrown = thing.piece.slot(Field::Lasts).is_none();
    thing.at..thing.at + if is_thrown { THROWN_LASTS } else { thing.lasts }
}

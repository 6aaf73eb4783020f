//! Every piece that loops by itself: the [`Tune`]s, and the music of designed courses.

use std::mem::discriminant;

use super::instrument::{BASS, BRASS, FLUTE, HARP, KEYS, MARIMBA, MUSIC_BOX, PAD, REED};
use super::score::Part::{Chords, Drums, Line, Melody};
use super::score::{Key, Score};
use super::tune::{COIN_RUSH, COIN_RUSH_THEME, LOW, MIDDLE, Tune};
use crate::engine::course::Land;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Tune(Tune),
    /// A variation on Coin Rush's tune.
    CoinRush(Land),
    Showdown,
    /// In place of Game Over's, when a course is cleared.
    Cleared,
    /// For the end of the Trail.
    Ending,
}

impl From<Tune> for Theme {
    fn from(tune: Tune) -> Self {
        Self::Tune(tune)
    }
}

impl Theme {
    pub fn all() -> Vec<Theme> {
        let tunes = Tune::ALL.map(Self::Tune).into_iter();
        let variations = Land::ALL.map(Self::CoinRush);
        let others = [Self::Showdown, Self::Cleared, Self::Ending];
        tunes.chain(variations).chain(others).collect()
    }

    /// The length of one pass through the loop.
    pub fn seconds(self) -> f64 {
        self.score().seconds()
    }

    /// Whether the two are arrangements of one piece, so that either can take over from the other.
    pub(super) fn is_same_piece(self, other: Theme) -> bool {
        match (self, other) {
            (Self::Tune(one), Self::Tune(other)) => discriminant(&one) == discriminant(&other),
            _ => self == other,
        }
    }

    pub(super) fn score(self) -> &'static Score {
        match self {
            Self::Tune(tune) => tune.score(),
            Self::CoinRush(Land::Hills) => &RUSH_IN_THE_HILLS,
            Self::CoinRush(Land::Town) => &RUSH_IN_THE_TOWN,
            Self::CoinRush(Land::Peaks) => &RUSH_IN_THE_PEAKS,
            Self::Showdown => &SHOWDOWN,
            Self::Cleared => &CLEARED,
            Self::Ending => &ENDING,
        }
    }
}

/// The theme as a country dance, whistled over a picked harp.
const RUSH_IN_THE_HILLS: Score = Score {
    beats_per_minute: 130.0,
    swing: 0.1,
    parts: &[
        Melody(&FLUTE, COIN_RUSH_THEME),
        Line(&HARP, MIDDLE, ". 3 5 3 . 5 8 5"),
        Line(&BASS, LOW, "1 - . . 5 - . . | 1 - . 1 5 - 3 ."),
        Drums("k . wh h k . wh h | k . wh h k w wh h | k . wh h k . wh h | k . wh h k t l l"),
    ],
    ..COIN_RUSH
};

/// A street band swings it, over a walking bass.
const RUSH_IN_THE_TOWN: Score = Score {
    beats_per_minute: 146.0,
    swing: 0.3,
    parts: &[
        Melody(
            &BRASS,
            ". e4 g4 c5 . a4 . g4 | e5 . c5 a4 - g4 a4 . | . f4 a4 c5 . a4 . d5 | e5 d5 . b4 - . . . |
             . e4 g4 c5 . d5 . e5 | g5 e5 . c5 - a4 c5 . | f5 . d5 a4 . b4 d5 b4 | c5 - . g4 c5 . . . |
             . | . | . | . |
             d5 d5 . d5 . c5 d5 . | e5 e5 . e5 . d5 e5 . | f5 . e5 d5 . c5 a4 c5 | d5 - - g4 . . . .",
        ),
        Melody(
            &MARIMBA,
            ". | . | . | . . . . . g4 a4 b4 | . | . | . | . . . . . c4 e4 g4 |
             a4 c5 f5 a5 . f5 e5 f5 | d5 b4 g4 b4 . d5 . . | g4 b4 e5 g5 . e5 d5 e5 | c5 a4 e4 a4 . c5 . . |
             . | . | . | . . . . . b4 a4 g4",
        ),
        Chords(&KEYS, MIDDLE, "357 - . 357 . . . . | . . 357 . . 357 - ."),
        Line(&BASS, LOW, "1 3 5 6 | 8 5 3 2"),
        Drums("kh . sh h h . sh h | kh . sh h h k sh h | kh . sh h h . sh h | kh . sh s . s t l"),
    ],
    ..COIN_RUSH
};

/// Stretched into long icy notes, over sleigh bells.
const RUSH_IN_THE_PEAKS: Score = Score {
    beats_per_minute: 152.0,
    swing: 0.0,
    parts: &[
        Melody(
            &MUSIC_BOX,
            "e5 - - g5 - - c5 - | e5 - - c5 - - a4 - | a4 - - c5 - - f5 - | e5 - - d5 - - b4 - |
             e5 - - g5 - - c5 - | e5 - - g5 - - a5 - | f5 - d5 - b4 - d5 - | c5 - - - . g4 a4 c5 |
             f5 - - e5 - - f5 - | d5 - b4 - g4 - b4 d5 | e5 - - d5 - - e5 - | c5 - a4 - e4 - a4 c5 |
             d5 . d5 f5 . f5 a5 . | e5 . e5 g5 . g5 b4 . | f5 e5 d5 c5 | d5 - - - . g4 b4 d5",
        ),
        Chords(&PAD, MIDDLE, "135"),
        Line(&BASS, LOW, "1 . 1 1 . 1 5 . | 1 . 1 1 . 8 5 ."),
        Drums(
            "k . h h s . h h k . h h s . h h | k . h h s . h h k . k h s . h h |
             k . h h s . h h k . h h s . h h | k . h h s . h h t . t t l . l l",
        ),
    ],
    ..COIN_RUSH
};

/// A chase in E minor. The brass calls, the magpie cackles back, and the last four bars climb.
const SHOWDOWN: Score = Score {
    beats_per_minute: 164.0,
    swing: 0.0,
    key: Key::G,
    beats_per_bar: 4,
    chords: "e | e | c | d | e | e | c | b | a | e | a | b | c | d | e | d",
    parts: &[
        Melody(
            &BRASS,
            "e4 . e4 b4 - - a4 b4 | e5 - - . | e4 . e4 c5 - - b4 c5 | d5 - a4 - f#4 - d4 - |
             e4 . e4 b4 - - a4 b4 | g5 - - . | g5 - - e5 - - c5 e5 | f#5 - - d5 - - b4 . |
             a4 - c5 e5 - - d5 c5 | b4 - g4 . | a4 - c5 e5 - - f#5 g5 | f#5 - d5 . |
             e5 e5 . e5 . c5 e5 . | f#5 f#5 . f#5 . d5 f#5 . | g5 g5 . g5 . e5 g5 . | a5 - - f#5 - - d5 b4",
        ),
        Melody(
            &REED,
            ". | . . . . . . . . b5 a5 b5 . g5 . e5 . | . | . |
             . | . . . . . . . . b5 a5 b5 . d6 . b5 . | . | . |
             . | . . . . . . . . . . . . b5 a5 g5 . | . | . . . . . . . . . . . . b5 a5 f#5 . |
             . | . | . | .",
        ),
        Chords(&KEYS, MIDDLE, "135 . . 135 . . 135 ."),
        Line(&BASS, LOW, "1 1 8 1 1 8 1 8 | 1 1 8 1 1 5 8 5"),
        Drums(
            "k h s h k k s h | k h s k . k s h | k h s h k k s h |
             k . h . s . k . t t t . l l s s",
        ),
    ],
};

/// A skip home in C major.
const CLEARED: Score = Score {
    beats_per_minute: 118.0,
    swing: 0.24,
    key: Key::C,
    beats_per_bar: 4,
    chords: "c | f | c | g | a | f | d g | c",
    parts: &[
        // Its first bar is left to the fanfares.
        Melody(
            &MARIMBA,
            ". . . . . . g4 c5 | a4 c5 f5 a5 . g5 f5 . | e5 g5 . e5 c5 . d5 e5 | d5 . g5 . . g4 b4 d5 |
             e5 c5 e5 a5 . g5 e5 . | f5 a5 . f5 c5 . a4 c5 | d5 f5 a5 f5 g5 . b4 d5 | c5 . e5 g5 c6 . . .",
        ),
        Chords(&KEYS, MIDDLE, "135 - . 135 . . 135 ."),
        Line(&BASS, LOW, "1 - 5 . 8 - 5 . | 1 - 3 . 5 - 3 ."),
        Drums("k . wh h k . wh h | k . wh h k k wh h"),
    ],
};

/// A lullaby in F major, on the splash tune's rising figure.
const ENDING: Score = Score {
    beats_per_minute: 72.0,
    swing: 0.0,
    key: Key::F,
    beats_per_bar: 4,
    chords: "f | a | bb | f | g | d | bb c | f",
    parts: &[
        Melody(
            &FLUTE,
            "a4 c5 f5 - e5 f5 a5 - | g5 - - e5 c5 - - . | d5 f5 bb5 - a5 - g5 f5 | a5 - - f5 c5 - - . |
             bb4 d5 g5 - f5 - d5 - | f5 - - e5 d5 - a4 - | bb4 d5 f5 - e5 - g5 - | f5 - - .",
        ),
        Melody(
            &MUSIC_BOX,
            ". | . . . . . a5 c6 e6 | . | . . . . . f5 a5 c6 | . | . | . | . . c5 f5 a5 c6 f6 -",
        ),
        Line(&HARP, MIDDLE, "1 3 5 8 5 3 5 3"),
        Chords(&PAD, MIDDLE, "135 135"),
        Line(&BASS, LOW, "1 - 1 5"),
        Drums(". h . h"),
    ],
};

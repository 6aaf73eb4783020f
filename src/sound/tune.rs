//! The music, in the [notation](super::notation). Chords and melodies run in step, bar for bar.

use super::instrument::{BASS, FLUTE, HARP, KEYS, MARIMBA, MUSIC_BOX, PAD, REED};
use super::score::Part::{Chords, Drums, Line, Melody};
use super::score::{Key, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Splash,
    Reflex,
    CoinRush,
    /// Three arrangements of one piece, for levels 1 to 3.
    Raccoon {
        level: u8,
    },
    GameOver,
}

impl Tune {
    pub const ALL: [Self; 7] = [
        Self::Splash,
        Self::Reflex,
        Self::CoinRush,
        Self::Raccoon { level: 1 },
        Self::Raccoon { level: 2 },
        Self::Raccoon { level: 3 },
        Self::GameOver,
    ];

    /// The length of one pass through the loop.
    pub fn seconds(self) -> f64 {
        self.score().seconds()
    }

    pub(super) fn score(self) -> &'static Score {
        match self {
            Self::Splash => &SPLASH,
            Self::Reflex => &REFLEX,
            Self::CoinRush => &COIN_RUSH,
            Self::Raccoon { level: ..=1 } => &RACCOON_GLIDING,
            Self::Raccoon { level: 2 } => &RACCOON_CLIMBING,
            Self::Raccoon { .. } => &RACCOON_RACING,
            Self::GameOver => &GAME_OVER,
        }
    }
}

// The lowest pitch of each register.
pub(super) const LOW: u8 = 38;
pub(super) const MIDDLE: u8 = 55;

/// A lazy stroll in F major. The rising figure of bar 1 comes back to lead home from the bridge.
const SPLASH: Score = Score {
    beats_per_minute: 96.0,
    swing: 0.24,
    key: Key::F,
    beats_per_bar: 4,
    chords: "f | a | bb | c | d | bb | g | c | bb | c | a | d | g | c | f | c",
    parts: &[
        Melody(
            &MUSIC_BOX,
            "a4 c5 f5 - e5 f5 a5 - | g5 - e5 c5 - - . . | bb4 d5 f5 - e5 f5 a5 - | g5 - - - . . e5 g5 |
             a5 - f5 d5 - e5 f5 - | d5 - bb4 f4 - . bb4 c5 | d5 - f5 d5 c5 - bb4 a4 | g4 - - - . . . . |
             . | . | . | . |
             bb4 d5 f5 - e5 f5 a5 - | g5 - e5 c5 - d5 e5 - | f5 - - . | . c5 d5 c5 bb4 - g4 -",
        ),
        Melody(
            &FLUTE,
            ". | . | . | . | . | . | . | . . . . . . c5 e5 |
             f5 - - d5 f5 - bb5 - | a5 g5 e5 c5 | e5 - - c5 e5 - a5 - | g5 f5 d5 a4 |
             bb4 - | g4 bb4 | a4 - - . | .",
        ),
        Chords(&KEYS, MIDDLE, "357 - - 357 - - . . | . . 135 - . 135 - ."),
        Line(&BASS, LOW, "1 - - . 5 - - . | 1 - - 1 5 - 3 -"),
        Drums("k . wh h k . wh h | k . wh h . k wh h | k . wh h k . wh h | k . wh h k t wh l"),
    ],
};

/// Clockwork in A minor, with gaps left for the player's hits.
const REFLEX: Score = Score {
    beats_per_minute: 116.0,
    swing: 0.0,
    key: Key::C,
    beats_per_bar: 4,
    chords: "a | a | f | g | a | a | f | e | d | g | c | f | d | e | f | g",
    parts: &[
        Melody(
            &MARIMBA,
            "a4 . c5 e5 . d5 c5 . | e5 . . a4 . . g4 a4 | a4 . c5 f5 . e5 c5 . | d5 . . b4 . . g4 . |
             a4 . c5 e5 . d5 c5 . | e5 . . a5 . . g5 e5 | f5 . e5 c5 . a4 c5 . | b4 . . . e4 g4 b4 c5 |
             . | . | . | . |
             d5 . f5 a5 . g5 f5 . | e5 . g5 b5 . a5 g5 . | a5 . f5 c5 . f5 e5 . | d5 . b4 g4 . b4 g4 .",
        ),
        Melody(
            &FLUTE,
            ". | . | . | . | . | . | . | . |
             d5 - - f5 - - a5 - | g5 - - d5 - - b4 - | c5 - - e5 - - g5 - | f5 - - c5 - - a4 - |
             a4 | b4 | c5 | b4 .",
        ),
        Chords(&PAD, MIDDLE, "135"),
        Line(&BASS, LOW, "1 - . 1 . . 5 . | 1 - . 1 . 8 5 ."),
        Drums(
            "k h wh h k h sh h | k h wh k . h sh h | k h wh h k h sh h |
             k . h . wh . k . . . t t s . l l",
        ),
    ],
};

pub(super) const COIN_RUSH_THEME: &str =
    "e4 g4 . c5 - g4 a4 g4 | e5 - c5 a4 - . . . | f4 a4 . c5 - a4 c5 d5 | e5 - d5 b4 - . g4 f4 |
     e4 g4 . c5 - g4 a4 g4 | e5 - g5 e5 - c5 a4 . | f5 e5 d5 a4 b4 - d5 - | c5 - g4 e4 c4 . . . |
     . a4 c5 f5 - e5 f5 - | d5 b4 g4 . | . g4 b4 e5 - d5 e5 - | c5 a4 e4 . |
     f4 a4 d5 . d5 . c5 d5 | g4 b4 e5 . e5 . d5 e5 | f5 e5 d5 c5 | d5 - . g4 . g4 a4 g4";

/// A scramble in C major. The tune keeps low, under the coins.
pub(super) const COIN_RUSH: Score = Score {
    beats_per_minute: 140.0,
    swing: 0.18,
    key: Key::C,
    beats_per_bar: 4,
    chords: "c | a | f | g | c | a | d g | c | f | g | e | a | d | e | f | g",
    parts: &[
        Melody(&REED, COIN_RUSH_THEME),
        Melody(
            &MARIMBA,
            ". | . . . . . e4 g4 a4 | . | . | . | . | . | . . . . . c4 e4 g4 |
             . | . . . . . d4 e4 g4 | . | . . . . . a4 g4 e4 | . | . | . | .",
        ),
        Chords(&KEYS, MIDDLE, ". . 135 . . . 135 . | . . 135 . . 135 . 135"),
        Line(&BASS, LOW, "1 . 5 . 8 . 5 . | 1 - 3 - 5 - 3 -"),
        Drums("k h s h k h s h | k h s h k k s h | k h s h k h s h | k h s k s t t l"),
    ],
};

const RACCOON_THEME: &str =
    "d5 - - g5 - - a5 b5 | a5 - - f#5 d5 - - . | b4 - - e5 - - f#5 g5 | e5 - - - - . c5 e5 |
     d5 - - g5 - - a5 b5 | a5 - - d6 a5 - f#5 - | g5 - e5 - c5 - e5 g5 | f#5 - - . |
     g5 f#5 e5 - b4 - e5 - | f#5 e5 d5 - b4 - - . | e5 d5 c5 - g4 - c5 e5 | d5 - b4 . |
     c5 - - e5 - - a5 - | b5 - - g5 - - e5 - | e5 - g5 - a5 - g5 e5 | f#5 - e5 - d5 - a4 c5";

/// Long notes over a harp, in G major.
const RACCOON_GLIDING: Score = Score {
    beats_per_minute: 112.0,
    swing: 0.0,
    key: Key::G,
    beats_per_bar: 4,
    chords: "g | d | e | c | g | d | c | d | e | b | c | g | a | e | c | d",
    parts: &[
        Melody(&FLUTE, RACCOON_THEME),
        Line(&HARP, MIDDLE, "1 5 8 5 3 5 8 5"),
        Line(&BASS, LOW, "1 - - 1 5 - - . | 1 - - . 1 - 5 -"),
        Drums("k . h h w . h . | k . h k w . h h | k . h h w . h . | k . h k w t l l"),
    ],
};

/// The theme broken into running notes, over a backbeat.
const RACCOON_CLIMBING: Score = Score {
    beats_per_minute: 124.0,
    parts: &[
        Melody(
            &MARIMBA,
            "d5 b4 d5 g5 . g5 a5 b5 | a5 . a5 f#5 d5 . a4 . | b4 g4 b4 e5 . e5 f#5 g5 | e5 . g5 e5 c5 . c5 e5 |
             d5 b4 d5 g5 . g5 a5 b5 | a5 . a5 d6 a5 . f#5 a5 | g5 . e5 g5 c5 . e5 g5 | f#5 . d5 a4 d5 e5 f#5 . |
             g5 f#5 e5 . b4 b4 e5 . | f#5 e5 d5 . b4 f#4 b4 d5 | e5 d5 c5 . g4 g4 c5 e5 | d5 . b4 g4 b4 d5 b4 . |
             c5 a4 c5 e5 . e5 a5 . | b5 . b5 g5 . g5 e5 . | e5 c5 g5 e5 a5 . g5 e5 | f#5 a5 e5 f#5 d5 . a4 c5",
        ),
        Chords(&PAD, MIDDLE, "135"),
        Line(&BASS, LOW, "1 - . 1 5 . 8 5 | 1 - . 1 . 1 5 -"),
        Drums(
            "k h s h k h s h | k h s k . k s h | k h s h k h s h |
             k . h . s . k . t . t t s . l l",
        ),
    ],
    ..RACCOON_GLIDING
};

/// The theme again, with the whole band at a gallop.
const RACCOON_RACING: Score = Score {
    beats_per_minute: 138.0,
    parts: &[
        Melody(&REED, RACCOON_THEME),
        Line(&HARP, MIDDLE, "1 . 5 8 3 . 5 8 1 . 5 8 3 5 8 5"),
        Chords(&KEYS, MIDDLE, "135 - . 135 - . 135 ."),
        Line(&BASS, LOW, "1 1 8 1 1 8 1 5"),
        Drums(
            "k h ks h k h ks h | k . h h ks . h . k . h h ks . h s | k h ks h k h ks h |
             k . h h ks . s s t t t . l l s s",
        ),
    ],
    ..RACCOON_GLIDING
};

/// A sigh in D minor that cheers up: it ends on the splash tune's rising figure.
const GAME_OVER: Score = Score {
    beats_per_minute: 78.0,
    swing: 0.0,
    key: Key::F,
    beats_per_bar: 4,
    chords: "d | a | bb | f | g | d | bb | c",
    parts: &[
        Melody(
            &MUSIC_BOX,
            "a5 f5 e5 d5 | e5 - - c5 a4 - - . | f5 d5 c5 bb4 | c5 - - a4 f4 - - . |
             g4 bb4 d5 - f5 - e5 d5 | f5 - - d5 a4 - - . | bb4 d5 f5 - e5 f5 a5 - | g5 - - .",
        ),
        Chords(&PAD, MIDDLE, "135"),
        Line(&BASS, LOW, "1 - - 5"),
        Drums("k . h . w . h . | k . h . w . h h | k . h . w . h . | k . h . w . t l"),
    ],
};

//! The music that belongs to no one game, in the [notation](super::notation).

use super::instrument::{BASS, BRASS, FLUTE, HARP, KEYS, MARIMBA, MUSIC_BOX, PAD, REED};
use super::score::Part::{Chords, Drums, Line, Melody};
use super::score::{Key, LOW, MIDDLE, Score};

pub const SCORES: &[&Score] = &[&SPLASH, &GAME_OVER, &SHOWDOWN, &CLEARED, &ENDING];

/// A lazy stroll in F major. The rising figure of bar 1 comes back to lead home from the bridge.
pub(super) const SPLASH: Score = Score {
    name: "splash",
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

/// A sigh in D minor that cheers up: it ends on the splash tune's rising figure.
pub(super) const GAME_OVER: Score = Score {
    name: "game-over",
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

/// A chase in E minor. The brass calls, the magpie cackles back, and the last four bars climb.
pub(super) const SHOWDOWN: Score = Score {
    name: "showdown",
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
pub(super) const CLEARED: Score = Score {
    name: "cleared",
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
pub(super) const ENDING: Score = Score {
    name: "ending",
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

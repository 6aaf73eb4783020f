//! The music of Reflex courses. A course sets its tempo, and the first part, which has a note on
//! every half beat, is heard only while the face is green.

use super::instrument::{BASS, HARP, KEYS, MARIMBA, MUSIC_BOX, PAD, REED};
use super::score::Part::{Chords, Drums, Line, Melody};
use super::score::{Key, Score};
use super::tune::{LOW, MIDDLE};
use crate::engine::course::Land;

pub(super) fn in_four(land: Land) -> &'static Score {
    match land {
        Land::Hills => &HILLS,
        Land::Town => &TOWN,
        Land::Peaks => &PEAKS,
    }
}

/// A nursery march in C major.
const HILLS: Score = Score {
    beats_per_minute: 120.0,
    swing: 0.0,
    key: Key::C,
    beats_per_bar: 4,
    chords: "c | f | c | g | a | f | g | c",
    parts: &[
        Melody(
            &MARIMBA,
            "c5 c5 g4 g4 c5 d5 e5 c5 | a4 a4 c5 c5 f5 e5 d5 c5 | e5 e5 c5 c5 g5 e5 d5 c5 | d5 d5 b4 b4 g4 a4 b4 d5 |
             e5 e5 c5 c5 a4 c5 e5 g5 | a5 a5 f5 f5 c5 d5 f5 a5 | g5 g5 d5 d5 b4 d5 f5 d5 | e5 c5 g4 c5 e5 d5 c5 c5",
        ),
        Chords(&KEYS, MIDDLE, ". 135 . 135"),
        Line(&BASS, LOW, "1 - . . 5 - . . | 1 - . 1 5 - 3 ."),
        Drums("k h wh h k h wh h"),
    ],
};

/// A strut in D minor. Each chord lasts two bars, for a call and its answer.
const TOWN: Score = Score {
    key: Key::F,
    chords: "d | d | g | g | bb | bb | c | a",
    parts: &[
        Melody(
            &REED,
            "d5 d5 f5 d5 a4 c5 d5 f5 | a5 g5 f5 d5 f5 d5 c5 d5 | g4 bb4 d5 bb4 g4 bb4 d5 f5 | g5 f5 d5 bb4 d5 f5 g5 g5 |
             f5 f5 d5 f5 bb4 d5 f5 g5 | f5 g5 f5 d5 bb4 c5 d5 f5 | e5 e5 c5 e5 g5 e5 c5 g4 | a4 c5 e5 g5 a5 g5 e5 c5",
        ),
        Chords(&KEYS, MIDDLE, "357 - . . 357 . . . | . . 357 . . . 357 ."),
        Line(&BASS, LOW, "1 - 8 . 5 . 7 8 | 1 - 1 . 5 . 3 ."),
        Drums("kh h sh h kh h sh h | kh h sh h kh kh sh h"),
    ],
    ..HILLS
};

/// Falling ice in E minor, over a bass that never lets up.
const PEAKS: Score = Score {
    key: Key::G,
    chords: "e | e | c | d | e | g | a | b",
    parts: &[
        Melody(
            &MUSIC_BOX,
            "b5 g5 e5 b4 g5 e5 b4 e5 | g5 f#5 e5 b4 e5 f#5 g5 a5 | g5 e5 c5 g4 e5 c5 e5 g5 | a5 f#5 d5 a4 d5 e5 f#5 a5 |
             b5 g5 e5 b4 g5 e5 g5 b5 | d6 b5 g5 d5 b5 g5 d5 g5 | c6 a5 e5 c5 a5 e5 c5 e5 | f#5 d5 b4 d5 f#5 a5 b5 f#5",
        ),
        Chords(&PAD, MIDDLE, "135"),
        Line(&BASS, LOW, "1 1 8 1 1 1 8 5"),
        Drums("kh h ks h kh h ks h"),
    ],
    ..HILLS
};

/// A fairground waltz in G major, for any course that goes in threes.
pub(super) const WALTZ: Score = Score {
    key: Key::G,
    beats_per_bar: 3,
    chords: "g | g | d | d | c | g | a | d | e | b | c | g | a | d | g | g",
    parts: &[
        Melody(
            &MUSIC_BOX,
            "b4 d5 g5 d5 b4 d5 | g5 f#5 g5 a5 b5 g5 | a5 f#5 d5 f#5 a5 f#5 | d5 e5 f#5 e5 d5 a4 |
             e5 g5 c6 g5 e5 g5 | d5 g5 b5 g5 d5 b4 | c5 e5 a5 g5 e5 c5 | d5 f#5 a5 f#5 e5 d5 |
             g5 e5 b4 e5 g5 b5 | f#5 d5 b4 d5 f#5 a5 | g5 e5 c5 e5 g5 c6 | b5 g5 d5 g5 b5 g5 |
             a5 e5 c5 e5 a5 g5 | f#5 d5 a4 d5 f#5 a5 | g5 d5 b4 d5 g5 b5 | g5 d5 b4 g4 b4 d5",
        ),
        Chords(&KEYS, MIDDLE, ". . 135 . 135 ."),
        Line(&HARP, MIDDLE, ". 5 8"),
        Line(&BASS, LOW, "1 - . | 5 - ."),
        Drums("k h wh h wh h"),
    ],
    ..HILLS
};

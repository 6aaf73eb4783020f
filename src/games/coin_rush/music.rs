//! Coin Rush's music, and a variation on it for each land.

use crate::engine::Game;
use crate::games::World;
use crate::sound::Music;
use crate::sound::instrument::{BASS, BRASS, FLUTE, HARP, KEYS, MARIMBA, MUSIC_BOX, PAD, REED};
use crate::sound::score::Part::{Chords, Drums, Line, Melody};
use crate::sound::score::{Key, LOW, MIDDLE, Score};

pub const SCORES: &[&Score] = &[
    &COIN_RUSH,
    &RUSH_IN_THE_HILLS,
    &RUSH_IN_THE_TOWN,
    &RUSH_IN_THE_PEAKS,
];

pub fn music(world: &World) -> Option<Music> {
    let place = world.journey().map_or(0, |it| 1 + it.land as usize);
    Some(Music::Loop(SCORES[place]))
}

const COIN_RUSH_THEME: &str =
    "e4 g4 . c5 - g4 a4 g4 | e5 - c5 a4 - . . . | f4 a4 . c5 - a4 c5 d5 | e5 - d5 b4 - . g4 f4 |
     e4 g4 . c5 - g4 a4 g4 | e5 - g5 e5 - c5 a4 . | f5 e5 d5 a4 b4 - d5 - | c5 - g4 e4 c4 . . . |
     . a4 c5 f5 - e5 f5 - | d5 b4 g4 . | . g4 b4 e5 - d5 e5 - | c5 a4 e4 . |
     f4 a4 d5 . d5 . c5 d5 | g4 b4 e5 . e5 . d5 e5 | f5 e5 d5 c5 | d5 - . g4 . g4 a4 g4";

/// A scramble in C major. The tune keeps low, under the coins.
const COIN_RUSH: Score = Score {
    name: "coin-rush",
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

/// The theme as a country dance, whistled over a picked harp.
const RUSH_IN_THE_HILLS: Score = Score {
    name: "rush-in-the-hills",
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
    name: "rush-in-the-town",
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
    name: "rush-in-the-peaks",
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

//! Raccoon's music: three arrangements of one piece.

use crate::engine::Game;
use crate::games::World;
use crate::sound::Music;
use crate::sound::instrument::{BASS, FLUTE, HARP, KEYS, MARIMBA, PAD, REED};
use crate::sound::score::Part::{Chords, Drums, Line, Melody};
use crate::sound::score::{Key, LOW, MIDDLE, Score};

/// One for each level, and for each land.
pub const SCORES: &[&Score] = &[&RACCOON_GLIDING, &RACCOON_CLIMBING, &RACCOON_RACING];

pub fn music(world: &World) -> Option<Music> {
    let level = usize::from(world.status().level - 1);
    let place = world.journey().map_or(level, |it| it.land as usize);
    Some(Music::Loop(SCORES[place]))
}

const RACCOON_THEME: &str =
    "d5 - - g5 - - a5 b5 | a5 - - f#5 d5 - - . | b4 - - e5 - - f#5 g5 | e5 - - - - . c5 e5 |
     d5 - - g5 - - a5 b5 | a5 - - d6 a5 - f#5 - | g5 - e5 - c5 - e5 g5 | f#5 - - . |
     g5 f#5 e5 - b4 - e5 - | f#5 e5 d5 - b4 - - . | e5 d5 c5 - g4 - c5 e5 | d5 - b4 . |
     c5 - - e5 - - a5 - | b5 - - g5 - - e5 - | e5 - g5 - a5 - g5 e5 | f#5 - e5 - d5 - a4 c5";

/// Long notes over a harp, in G major.
const RACCOON_GLIDING: Score = Score {
    name: "raccoon-gliding",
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
    name: "raccoon-climbing",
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
    name: "raccoon-racing",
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

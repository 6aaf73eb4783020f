//! Reflex's music. A designed course sets its tempo, and the first part, which has a note on every
//! half beat, is heard only while the face is green.

use super::{Face, Rhythm};
use crate::engine::units::seconds;
use crate::games::World;
use crate::sound::instrument::{BASS, FLUTE, HARP, KEYS, MARIMBA, MUSIC_BOX, PAD, REED};
use crate::sound::score::Part::{Chords, Drums, Line, Melody};
use crate::sound::score::{Key, LOW, MIDDLE, Score};
use crate::sound::{Lead, Music, Pulse};

pub const SCORES: &[&Score] = &[&REFLEX];

/// From this pace up, a beat of the course is half a beat of the music.
const HALVING_PACE: u32 = 190;

pub fn music(world: &World, fraction: f32, pace: Option<f64>) -> Option<Music> {
    let World::Reflex(game) = world else {
        return None;
    };
    let Some(rhythm) = game.rhythm() else {
        return Some(Music::Loop(&REFLEX));
    };
    let ticks = f64::from(game.ticks()) + f64::from(fraction);
    let beats_a_minute = f64::from(rhythm.pace);
    let pulse = Pulse {
        beats: ticks * beats_a_minute / f64::from(seconds(60)),
        beat_seconds: 60.0 / (beats_a_minute * pace?),
    };
    Some(Music::Along(rhythm.clone(), pulse))
}

impl Lead for Rhythm {
    /// The waltz, if the colour changes on more of the bar lines in three time than in four.
    fn score(&self) -> &'static Score {
        let fit = |score: &Score| {
            let bar = score.beats_per_bar * self.split() as usize;
            let lines = (bar as u32..self.beats()).step_by(bar);
            let is_change = |&beat: &u32| self.face_on(beat) != self.face_on(beat - 1);
            lines.clone().filter(is_change).count() * 100 / lines.count().max(1)
        };
        let in_four = [&HILLS, &TOWN, &PEAKS][self.land as usize];
        if fit(&WALTZ) > fit(in_four) {
            &WALTZ
        } else {
            in_four
        }
    }

    fn split(&self) -> u32 {
        if self.pace < HALVING_PACE { 1 } else { 2 }
    }

    fn has_melody(&self, beat: u32) -> Option<bool> {
        Some(self.face_on(beat)? == Face::Green)
    }
}

/// Clockwork in A minor, with gaps left for the player's hits.
pub const REFLEX: Score = Score {
    name: "reflex",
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

/// A nursery march in C major.
pub const HILLS: Score = Score {
    name: "hills",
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
pub const TOWN: Score = Score {
    name: "town",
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
pub const PEAKS: Score = Score {
    name: "peaks",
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
pub const WALTZ: Score = Score {
    name: "waltz",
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

//! An arrangement, and which of its notes start on a given tick.

use super::instrument::{BRUSH, Instrument, KICK, Note, SHAKER, TOM, WOOD};
use super::notation::{self, Bar};

/// Enough for sixteenth notes.
pub const TICKS_PER_BEAT: usize = 4;

const OFFBEAT_VELOCITY: f32 = 0.8;

// The lowest pitch of each register.
pub const LOW: u8 = 38;
pub const MIDDLE: u8 = 55;

/// Chords and melodies run in step, bar for bar.
pub struct Score {
    /// No two scores share one.
    pub name: &'static str,
    pub beats_per_minute: f64,
    /// The first half of a beat is longer by this fraction, and the second shorter.
    pub swing: f64,
    pub key: Key,
    pub beats_per_bar: usize,
    /// The root of each chord; the key supplies its other notes. This sets the loop's length.
    pub chords: &'static str,
    pub parts: &'static [Part],
}

/// A key signature, named for its major key and numbered in semitones above C.
#[derive(Clone, Copy)]
pub enum Key {
    C = 0,
    F = 5,
    G = 7,
}

/// In `Line` and `Chords` a word is digits: scale degrees counted from the chord's root, 1.
pub enum Part {
    /// Words are note names.
    Melody(&'static Instrument, &'static str),
    /// Degrees stacked on a root in the octave above the given pitch: a bass line or an arpeggio.
    Line(&'static Instrument, u8, &'static str),
    /// Degrees all folded into the octave above the given pitch, so that the voices barely move.
    Chords(&'static Instrument, u8, &'static str),
    /// Words are letters, one for each [`drum`].
    Drums(&'static str),
}

impl Key {
    pub fn contains(self, pitch: u8) -> bool {
        matches!((pitch + 12 - self as u8) % 12, 0 | 2 | 4 | 5 | 7 | 9 | 11)
    }

    fn degree(self, root: u8, digit: u8) -> u8 {
        (b'1'..digit).fold(root, |pitch, _| {
            pitch + if self.contains(pitch + 1) { 1 } else { 2 }
        })
    }
}

impl Part {
    pub fn text(&self) -> &'static str {
        let (Self::Melody(_, text)
        | Self::Line(_, _, text)
        | Self::Chords(_, _, text)
        | Self::Drums(text)) = self;
        text
    }
}

impl PartialEq for Score {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Score {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}

impl Score {
    /// Whether the two are arrangements of one piece, so that either can take over from the other.
    pub(super) fn is_same_piece(&self, other: &Score) -> bool {
        self.chords == other.chords
    }

    pub fn ticks(&self) -> usize {
        notation::bar_count(self.chords) * self.bar_ticks()
    }

    pub fn bar_ticks(&self) -> usize {
        self.beats_per_bar * TICKS_PER_BEAT
    }

    /// The length of one pass through the loop.
    pub fn seconds(&self) -> f64 {
        (0..self.ticks()).map(|tick| self.tick_seconds(tick)).sum()
    }

    pub fn beat_seconds(&self) -> f64 {
        60.0 / self.beats_per_minute
    }

    pub fn tick_seconds(&self, tick: usize) -> f64 {
        let first_half = tick % TICKS_PER_BEAT < TICKS_PER_BEAT / 2;
        let swing = if first_half { self.swing } else { -self.swing };
        (1.0 + swing) * self.beat_seconds() / TICKS_PER_BEAT as f64
    }

    /// Plays the notes that begin on `tick`, which falls at `start` on the audio clock.
    pub fn play_tick(&self, tick: usize, start: f64, play: &mut dyn FnMut(Note)) {
        let on_beat = tick.is_multiple_of(TICKS_PER_BEAT);
        for part in self.parts {
            let bar = Bar::of(part.text(), tick / self.bar_ticks());
            let ticks_per_step = self.bar_ticks() / bar.steps();
            if !tick.is_multiple_of(ticks_per_step) {
                continue;
            }
            let Some(onset) = bar.onset(tick % self.bar_ticks() / ticks_per_step) else {
                continue;
            };
            let held = tick..tick + onset.steps * ticks_per_step;
            let length = held.map(|tick| self.tick_seconds(tick)).sum();
            self.read_word(part, onset.word, tick, &mut |instrument, pitch| {
                play(Note {
                    instrument: *instrument,
                    pitch,
                    start,
                    length,
                    velocity: if on_beat { 1.0 } else { OFFBEAT_VELOCITY },
                });
            });
        }
    }

    /// `None` if the word means nothing in this part.
    pub fn read_word(
        &self,
        part: &Part,
        word: &[u8],
        tick: usize,
        sound: &mut dyn FnMut(&Instrument, u8),
    ) -> Option<()> {
        match *part {
            Part::Melody(instrument, _) => sound(instrument, notation::pitch(word)?),
            Part::Line(instrument, lowest, _) | Part::Chords(instrument, lowest, _) => {
                let root = fold(self.root(tick)?, lowest);
                let folded = matches!(part, Part::Chords(..));
                for &digit in word {
                    let pitch = digit
                        .is_ascii_digit()
                        .then(|| self.key.degree(root, digit))?;
                    sound(instrument, if folded { fold(pitch, lowest) } else { pitch });
                }
            }
            Part::Drums(_) => {
                for &letter in word {
                    let (instrument, pitch) = drum(letter)?;
                    sound(instrument, pitch);
                }
            }
        }
        Some(())
    }

    pub fn root(&self, tick: usize) -> Option<u8> {
        let bar = Bar::of(self.chords, tick / self.bar_ticks());
        let chord = bar.onset(tick % self.bar_ticks() * bar.steps() / self.bar_ticks())?;
        notation::pitch_class(chord.word)
    }
}

/// The same note in the octave that starts at `lowest`.
fn fold(pitch: u8, lowest: u8) -> u8 {
    lowest + (pitch % 12 + 12 - lowest % 12) % 12
}

/// Kick, snare, hat (a shaker), wood block, high tom and low tom.
fn drum(letter: u8) -> Option<(&'static Instrument, u8)> {
    Some(match letter {
        b'k' => (&KICK, 33),
        b's' => (&BRUSH, 95),
        b'h' => (&SHAKER, 115),
        b'w' => (&WOOD, 81),
        b't' => (&TOM, 55),
        b'l' => (&TOM, 48),
        _ => return None,
    })
}

//! The timbres: each is one source, shaped by a filter, a pitch slide and an envelope.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Sawtooth,
    /// A band of noise centred on the note's pitch.
    Noise,
}

/// Times are in seconds and intervals in semitones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instrument {
    pub wave: Wave,
    /// The gain at the end of the attack.
    pub level: f32,
    pub attack: f32,
    /// The time constant of the fade while the note is held.
    pub decay: f32,
    /// The time constant of the fade once it is let go.
    pub release: f32,
    /// A low-pass cutoff, as a multiple of the pitch, that closes as the note decays; 0 for none.
    pub brightness: f32,
    /// The note starts `bend` away from its pitch, and gets there in `slide`.
    pub bend: f32,
    pub slide: f32,
    /// A second instrument that sounds with this one, and the interval up to it.
    pub layer: Option<(&'static Instrument, f32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    /// A MIDI note number: 60 is middle C.
    pub pitch: u8,
    /// Seconds on the audio clock.
    pub start: f64,
    /// Seconds for which the note is held.
    pub length: f64,
    /// Scales the instrument's level.
    pub velocity: f32,
}

impl Note {
    /// The tone that climbs an octave while a button is held for `length` seconds.
    pub fn rising(start: f64, length: f64) -> Self {
        let seconds = length as f32;
        let swell = Instrument::new(Wave::Triangle, 0.26, seconds / 4.0, 10.0, 0.02);
        Self {
            instrument: swell.bent(-12.0, seconds),
            pitch: 72,
            start,
            length,
            velocity: 1.0,
        }
    }

    /// When the note has faded by about 60 dB, and its source can stop without a click.
    pub fn end(&self) -> f64 {
        const TIME_CONSTANTS: f64 = 7.0;
        let attack = f64::from(self.instrument.attack);
        let decayed = attack + TIME_CONSTANTS * f64::from(self.instrument.decay);
        let released =
            self.length.max(attack) + TIME_CONSTANTS * f64::from(self.instrument.release);
        self.start + decayed.min(released)
    }
}

impl Instrument {
    const fn new(wave: Wave, level: f32, attack: f32, decay: f32, release: f32) -> Self {
        Self {
            wave,
            level,
            attack,
            decay,
            release,
            brightness: 0.0,
            bend: 0.0,
            slide: 0.0,
            layer: None,
        }
    }

    /// Rings for the same time however long the note is held.
    const fn struck(wave: Wave, level: f32, decay: f32) -> Self {
        Self::new(wave, level, 0.006, decay, decay)
    }

    const fn filtered(self, brightness: f32) -> Self {
        Self { brightness, ..self }
    }

    const fn bent(self, bend: f32, slide: f32) -> Self {
        Self {
            bend,
            slide,
            ..self
        }
    }

    const fn layered(self, other: &'static Self, interval: f32) -> Self {
        Self {
            layer: Some((other, interval)),
            ..self
        }
    }
}

use Wave::{Noise, Sawtooth, Sine, Square, Triangle};

// Melody
pub const MUSIC_BOX: Instrument =
    Instrument::new(Sine, 0.17, 0.006, 0.45, 0.16).layered(&TINE, 24.0);
pub const MARIMBA: Instrument = Instrument::struck(Triangle, 0.24, 0.15).layered(&TINE, 24.0);
const TINE: Instrument = Instrument::struck(Sine, 0.035, 0.06);
pub const FLUTE: Instrument = Instrument::new(Triangle, 0.12, 0.035, 1.6, 0.06)
    .bent(-0.5, 0.06)
    .layered(&Instrument::new(Sine, 0.025, 0.12, 1.6, 0.06), 12.08);
pub const REED: Instrument = Instrument::new(Square, 0.09, 0.014, 0.55, 0.04)
    .filtered(4.5)
    .layered(&Instrument::new(Triangle, 0.03, 0.03, 0.7, 0.04), 12.07);
pub const BRASS: Instrument = Instrument::new(Sawtooth, 0.15, 0.02, 0.6, 0.04)
    .filtered(5.0)
    .bent(-0.7, 0.04);

// Accompaniment
pub const BASS: Instrument = Instrument::new(Sawtooth, 0.13, 0.008, 0.5, 0.035).filtered(7.0);
pub const KEYS: Instrument = Instrument::new(Triangle, 0.048, 0.008, 0.6, 0.07);
pub const HARP: Instrument = Instrument::struck(Sawtooth, 0.075, 0.12).filtered(5.0);
pub const PAD: Instrument = Instrument::new(Sawtooth, 0.024, 0.3, 3.0, 0.14).filtered(3.5);

// Percussion
pub const KICK: Instrument = Instrument::struck(Sine, 0.24, 0.06).bent(19.0, 0.05);
pub const TOM: Instrument = Instrument::struck(Sine, 0.16, 0.07).bent(6.0, 0.08);
pub const BRUSH: Instrument = Instrument::struck(Noise, 0.24, 0.045);
pub const SHAKER: Instrument = Instrument::new(Noise, 0.09, 0.008, 0.02, 0.02);
pub const WOOD: Instrument = Instrument::struck(Sine, 0.09, 0.016).bent(3.0, 0.01);

// Effects: louder than the band, and without layers, since they are started during a frame.
pub const CHIME: Instrument = Instrument::struck(Triangle, 0.36, 0.11);
pub const COIN: Instrument = Instrument::struck(Triangle, 0.42, 0.035);
pub const HORN: Instrument = Instrument::new(Sawtooth, 0.36, 0.015, 0.6, 0.05).filtered(4.0);
pub const POP: Instrument = Instrument::struck(Sine, 0.36, 0.028).bent(-7.0, 0.025);
pub const TAP: Instrument = Instrument::struck(Sine, 0.3, 0.018).bent(5.0, 0.015);
pub const SPRING: Instrument = Instrument::struck(Triangle, 0.38, 0.06)
    .filtered(6.0)
    .bent(-12.0, 0.1);
pub const DROOP: Instrument = Instrument::new(Square, 0.22, 0.008, 0.25, 0.035)
    .filtered(4.0)
    .bent(3.0, 0.12);
pub const THUD: Instrument = Instrument::struck(Triangle, 0.42, 0.045)
    .filtered(6.0)
    .bent(14.0, 0.06);
pub const WHOOSH: Instrument = Instrument::new(Noise, 1.3, 0.03, 0.04, 0.04).bent(-14.0, 0.12);
pub const WHISTLE: Instrument = Instrument::new(Triangle, 0.3, 0.02, 0.9, 0.04)
    .filtered(12.0)
    .bent(24.0, 0.6);
pub const BELL: Instrument = Instrument::struck(Sine, 0.27, 0.17);
pub const BOING: Instrument = Instrument::struck(Triangle, 0.36, 0.1).bent(-24.0, 0.2);
pub const BREEZE: Instrument = Instrument::new(Noise, 0.7, 0.14, 0.05, 0.05).bent(-24.0, 0.3);
pub const SQUALL: Instrument = Instrument::new(Noise, 1.2, 0.08, 0.055, 0.055).bent(22.0, 0.3);
pub const RUBBLE: Instrument = Instrument::struck(Noise, 1.3, 0.025);

//! Plays tunes and effects on any context, live or offline. It has no timers of its own.

use ringtail_arcade::sound::{Conductor, Music, Note, Polyphony, Sound};
use wasm_bindgen::JsValue;
use web_sys::BaseAudioContext;

use super::mixer::{Fader, Mixer};
use super::synth::Synth;

/// The gains at full volume.
const MUSIC_GAIN: f32 = 0.42;
const EFFECTS_GAIN: f32 = 0.7;
/// Seconds. An effect started any sooner could lose its attack, and click.
const EFFECT_LEAD_IN: f64 = 0.012;

#[derive(Clone, PartialEq)]
pub struct Settings {
    pub music_volume: f32,
    pub effects_volume: f32,
    pub music: Option<Music>,
    pub hidden: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: 1.0,
            effects_volume: 1.0,
            music: None,
            hidden: false,
        }
    }
}

/// An [`Output`] without its type, which lets its code be downloaded after the first screen.
pub trait Speaker {
    fn apply(&mut self, settings: &Settings);
    fn is_playing_music(&self) -> bool;
    /// Schedules the next stretch of music. Call it several times in each look-ahead.
    fn top_up(&mut self);
    fn play(&mut self, effect: Sound);
    fn start_hold_tone(&mut self, seconds: f64);
    fn stop_hold_tone(&mut self);
    /// Discards every effect already scheduled.
    fn cancel_effects(&mut self);
}

pub struct Output {
    context: BaseAudioContext,
    synth: Synth,
    mixer: Mixer,
    applied: Option<Settings>,
    /// Outlives a stop, to keep the place.
    conductor: Conductor,
    polyphony: Polyphony,
    // Notes cannot be taken back once scheduled, so each group goes through a fader of its own.
    music: Option<Fader>,
    effects: Option<Fader>,
    hold_tone: Option<Fader>,
}

impl Output {
    /// Silent until settings are applied.
    pub fn new(context: &BaseAudioContext) -> Result<Self, JsValue> {
        Ok(Self {
            context: context.clone(),
            synth: Synth::new(context)?,
            mixer: Mixer::new(context)?,
            applied: None,
            conductor: Conductor::default(),
            polyphony: Polyphony::default(),
            music: None,
            effects: None,
            hold_tone: None,
        })
    }

    fn set_levels(&mut self, settings: &Settings) {
        let shown = !settings.hidden;
        self.mixer.master.fade_to(if shown { 1.0 } else { 0.0 });
        self.mixer
            .music
            .fade_to(MUSIC_GAIN * loudness(settings.music_volume));
        self.mixer
            .effects
            .fade_to(EFFECTS_GAIN * loudness(settings.effects_volume));

        if !(shown && settings.effects_volume > 0.0) {
            fade_out(&mut self.effects);
        } else if self.effects.is_none() {
            self.effects = open(&self.mixer.effects);
        }
    }

    fn set_music(&mut self, settings: &Settings) {
        let now = self.context.current_time();
        if let Some(music) = &settings.music
            && !self.conductor.turn_to(music, now)
        {
            fade_out(&mut self.music);
        }
        if settings.hidden || settings.music_volume <= 0.0 || settings.music.is_none() {
            fade_out(&mut self.music);
            self.conductor.stop(now);
        } else if self.music.is_none() {
            self.music = open(&self.mixer.music);
            // A loop can wait for the timer, but a course's first beat is now.
            if matches!(settings.music, Some(Music::Along(..))) {
                self.top_up();
            }
        }
    }
}

impl Speaker for Output {
    fn apply(&mut self, settings: &Settings) {
        let last = self.applied.replace(settings.clone());
        if last.as_ref() == Some(settings) {
            return;
        }
        // The music of a Reflex course is set in every frame, and its levels are not.
        let levels = |it: &Settings| (it.music_volume, it.effects_volume, it.hidden);
        if last.as_ref().map(levels) != Some(levels(settings)) {
            self.set_levels(settings);
        }
        self.set_music(settings);
    }

    fn is_playing_music(&self) -> bool {
        self.music.is_some()
    }

    fn top_up(&mut self) {
        if let Some(output) = &self.music {
            let now = self.context.current_time();
            self.conductor
                .advance(now, &mut |note| self.synth.play(note, output));
        }
    }

    fn play(&mut self, effect: Sound) {
        let start = self.context.current_time() + EFFECT_LEAD_IN;
        if let Some(output) = &self.effects
            && self.polyphony.admit(effect, start)
        {
            effect.play(start, &mut |note| self.synth.play(note, output));
        }
    }

    fn start_hold_tone(&mut self, seconds: f64) {
        self.stop_hold_tone();
        self.hold_tone = self.effects.as_ref().and_then(open);
        if let Some(output) = &self.hold_tone {
            let start = self.context.current_time() + EFFECT_LEAD_IN;
            self.synth.play(Note::rising(start, seconds), output);
        }
    }

    fn stop_hold_tone(&mut self) {
        fade_out(&mut self.hold_tone);
    }

    fn cancel_effects(&mut self) {
        if let Some(stale) = &self.effects {
            stale.cut();
            self.effects = open(&self.mixer.effects);
            self.polyphony = Polyphony::default();
        }
    }
}

fn open(output: &Fader) -> Option<Fader> {
    Fader::new(output.input(), 1.0).ok()
}

fn fade_out(group: &mut Option<Fader>) {
    if let Some(fader) = group.take() {
        fader.fade_to(0.0);
    }
}

/// Squared, so that equal moves of a slider sound about equal.
fn loudness(volume: f32) -> f32 {
    if volume > 0.0 {
        (volume * volume).min(1.0)
    } else {
        0.0
    }
}

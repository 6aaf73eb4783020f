//! Effects are named as `{:?}` prints them.

use ringtail_arcade::engine::units::TICKS_PER_SECOND;
use ringtail_arcade::engine::{Game, Input};
use ringtail_arcade::games::read_design;
use ringtail_arcade::games::{GameKind, Phase, Track, World};
use ringtail_arcade::sound::{Music, SCORES, Score, Sound};
use strum::IntoEnumIterator;
use wasm_bindgen::prelude::*;
use web_sys::BaseAudioContext;

use crate::audio::Audio;
use crate::audio::output::{Output, Settings, Speaker};

fn scores() -> impl Iterator<Item = &'static Score> {
    let of_games = GameKind::ALL.map(GameKind::scores);
    SCORES.iter().chain(of_games.into_iter().flatten()).copied()
}

fn score(name: &str) -> &'static Score {
    scores()
        .find(|it| it.name == name)
        .expect_throw("no such tune")
}

/// With the lowest coin and the highest.
fn sounds() -> impl Iterator<Item = Sound> {
    let voices = |seat| {
        [
            Sound::Joined { seat },
            Sound::Scored { seat },
            Sound::Slipped { seat },
        ]
    };
    Sound::iter()
        .chain([Sound::Coin { rung: 8 }])
        .chain((1..4).flat_map(voices))
}

fn sound(name: &str) -> Sound {
    sounds()
        .find(|it| format!("{it:?}") == name)
        .expect_throw("no such effect")
}

#[wasm_bindgen]
pub fn tunes() -> Vec<String> {
    scores().map(|score| score.name.into()).collect()
}

#[wasm_bindgen]
pub fn effects() -> Vec<String> {
    sounds().map(|sound| format!("{sound:?}")).collect()
}

#[wasm_bindgen(js_name = loopSeconds)]
pub fn loop_seconds(tune: &str) -> f64 {
    score(tune).seconds()
}

/// A designed course that nobody touches.
#[wasm_bindgen]
pub struct Course(World);

#[wasm_bindgen]
impl Course {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsError> {
        Ok(Self(Track::designed(read_design(text)?)?.world()))
    }

    /// Lets `seconds` of game time pass.
    pub fn advance(&mut self, seconds: f64) {
        for _ in 0..(seconds * f64::from(TICKS_PER_SECOND)).round() as u32 {
            self.0.step(Input::IDLE, &mut Vec::new());
        }
    }
}

/// The output at full volume, on a context whose clock the caller drives.
#[wasm_bindgen]
pub struct Offline(Output);

#[wasm_bindgen]
impl Offline {
    #[wasm_bindgen(constructor)]
    pub fn new(context: &BaseAudioContext) -> Result<Self, JsValue> {
        let mut output = Output::new(context)?;
        output.apply(&Settings::default());
        Ok(Self(output))
    }

    pub fn set(&mut self, tune: Option<String>, hidden: bool) {
        self.0.apply(&Settings {
            music: tune.map(|name| Music::Loop(score(&name))),
            hidden,
            ..Settings::default()
        });
    }

    /// What a frame of play does. Without a `pace`, the course stands still.
    pub fn follow(&mut self, course: &Course, pace: Option<f64>) {
        self.0.apply(&Settings {
            music: course.0.music(Phase::Playing, 0.0, pace),
            ..Settings::default()
        });
    }

    #[wasm_bindgen(js_name = topUp)]
    pub fn top_up(&mut self) {
        self.0.top_up();
    }

    pub fn play(&mut self, effect: &str) {
        self.0.play(sound(effect));
    }

    pub fn hold(&mut self, seconds: Option<f64>) {
        match seconds {
            Some(seconds) => self.0.start_hold_tone(seconds),
            None => self.0.stop_hold_tone(),
        }
    }
}

/// The handle that the pages use, with its own context and timers.
#[wasm_bindgen]
pub struct Live(Audio);

#[wasm_bindgen]
impl Live {
    pub fn create() -> Self {
        Self(Audio::new())
    }

    pub fn unlock(&self) {
        self.0.unlock();
        self.0.connect();
    }

    #[wasm_bindgen(js_name = setVolumes)]
    pub fn set_volumes(&self, music: f32, effects: f32) {
        self.0.set_volumes(music, effects);
    }

    #[wasm_bindgen(js_name = setTune)]
    pub fn set_tune(&self, tune: Option<String>) {
        self.0.set_music(tune.map(|name| Music::Loop(score(&name))));
    }

    #[wasm_bindgen(js_name = setHidden)]
    pub fn set_hidden(&self, hidden: bool) {
        self.0.set_hidden(hidden);
    }

    pub fn play(&self, effect: &str) {
        self.0.play(sound(effect));
    }

    pub fn hold(&self, duration_ms: Option<f64>) {
        match duration_ms {
            Some(duration_ms) => self.0.start_hold_tone(duration_ms),
            None => self.0.stop_hold_tone(),
        }
    }
}

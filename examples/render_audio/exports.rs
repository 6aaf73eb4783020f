//! Tunes and effects are named as `{:?}` prints them.

use std::fmt::Debug;

use ringtail_arcade::sound::{Effect, Tune};
use wasm_bindgen::prelude::*;
use web_sys::BaseAudioContext;

use crate::audio::Audio;
use crate::audio::player::{Player, Settings};

fn names<T: Debug>(all: &[T]) -> Vec<String> {
    all.iter().map(|item| format!("{item:?}")).collect()
}

fn named<T: Debug + Copy>(all: &[T], name: &str) -> T {
    let index = names(all).iter().position(|known| known == name);
    all[index.expect_throw("no such sound")]
}

#[wasm_bindgen]
pub fn tunes() -> Vec<String> {
    names(&Tune::ALL)
}

#[wasm_bindgen]
pub fn effects() -> Vec<String> {
    names(Effect::ALL)
}

#[wasm_bindgen(js_name = loopSeconds)]
pub fn loop_seconds(tune: &str) -> f64 {
    named(&Tune::ALL, tune).seconds()
}

/// The player at full volume, on a context whose clock the caller drives.
#[wasm_bindgen]
pub struct Offline(Player);

#[wasm_bindgen]
impl Offline {
    #[wasm_bindgen(constructor)]
    pub fn new(context: &BaseAudioContext) -> Result<Self, JsValue> {
        let mut player = Player::new(context)?;
        player.apply(Settings::default());
        Ok(Self(player))
    }

    pub fn set(&mut self, tune: Option<String>, hidden: bool) {
        self.0.apply(Settings {
            tune: tune.map(|name| named(&Tune::ALL, &name)),
            hidden,
            ..Settings::default()
        });
    }

    #[wasm_bindgen(js_name = topUp)]
    pub fn top_up(&mut self) {
        self.0.top_up();
    }

    pub fn play(&mut self, effect: &str) {
        self.0.play(named(Effect::ALL, effect));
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
    }

    #[wasm_bindgen(js_name = setVolumes)]
    pub fn set_volumes(&self, music: f32, effects: f32) {
        self.0.set_volumes(music, effects);
    }

    #[wasm_bindgen(js_name = setTune)]
    pub fn set_tune(&self, tune: Option<String>) {
        self.0.set_tune(tune.map(|name| named(&Tune::ALL, &name)));
    }

    #[wasm_bindgen(js_name = setHidden)]
    pub fn set_hidden(&self, hidden: bool) {
        self.0.set_hidden(hidden);
    }

    pub fn play(&self, effect: &str) {
        self.0.play(named(Effect::ALL, effect));
    }

    pub fn hold(&self, duration_ms: Option<f64>) {
        match duration_ms {
            Some(duration_ms) => self.0.start_hold_tone(duration_ms),
            None => self.0.stop_hold_tone(),
        }
    }
}

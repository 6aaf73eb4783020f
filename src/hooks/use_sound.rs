//! Keeps the audio engine in step with the settings, the page and the player's gestures.

use leptos::prelude::*;
use ringtail_arcade::game::{GameKind, Phase};
use ringtail_arcade::sound::Tune;
use web_sys::Event;

use super::use_arcade::Arcade;
use super::{use_arcade, use_effect, use_listener};
use crate::browser::dom;

/// Browsers differ in which of these they accept as the gesture that allows sound.
const GESTURES: [&str; 4] = ["keydown", "pointerup", "mousedown", "touchend"];

pub(super) fn use_audio(arcade: Arcade) {
    let audio = arcade.audio;
    for gesture in GESTURES {
        use_listener(&dom::document(), gesture, move |_: &Event| {
            audio.read_value().unlock()
        });
    }
    use_listener(&dom::document(), "visibilitychange", move |_: &Event| {
        audio.read_value().set_hidden(dom::document().hidden());
    });
    use_effect(move || {
        let settings = arcade.settings();
        let level = |volume: u8| {
            if settings.muted {
                0.0
            } else {
                f32::from(volume) / 100.0
            }
        };
        audio
            .read_value()
            .set_volumes(level(settings.music_volume), level(settings.effects_volume));
    });
}

/// Plays the tune that `tune` names. It goes on into the next page, unless that names another.
pub fn use_music(tune: impl Fn() -> Option<Tune> + 'static) {
    let audio = use_arcade().audio;
    use_effect(move || audio.read_value().set_tune(tune()));
}

pub(super) fn tune_for(game: GameKind, phase: Phase, level: i32) -> Option<Tune> {
    match (phase, game) {
        (Phase::Ready, _) => Some(Tune::Splash),
        (Phase::Paused, _) => None,
        (Phase::Over, _) => Some(Tune::GameOver),
        (Phase::Playing, GameKind::Reflex) => Some(Tune::Reflex),
        (Phase::Playing, GameKind::CoinRush) => Some(Tune::CoinRush),
        (Phase::Playing, GameKind::Raccoon) => Some(Tune::Raccoon { level: level as u8 }),
    }
}

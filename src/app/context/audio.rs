//! Sound, kept in step with the settings, the page and the player's gestures.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use ringtail_arcade::sound::{Music, Sound};

use super::use_store;
use crate::app::browser::audio::Audio;
use crate::app::browser::device;
use crate::app::hooks::{use_effect, use_listener};
use crate::app::lazy::lazy;
use crate::app::widgets::HoldCue;

#[derive(Clone, Copy)]
pub struct AudioContext(StoredValue<Audio, LocalStorage>);

pub fn provide_audio() {
    let audio = AudioContext(StoredValue::new_local(Audio::new()));
    provide_context(audio);

    // Browsers differ in which of these they accept as the gesture that allows sound.
    use_listener(document(), ev::keydown, move |_| audio.unlock());
    use_listener(document(), ev::pointerup, move |_| audio.unlock());
    use_listener(document(), ev::mousedown, move |_| audio.unlock());
    use_listener(document(), ev::touchend, move |_| audio.unlock());

    let follow_visibility = move || audio.0.read_value().set_hidden(device::is_hidden());
    follow_visibility();
    use_listener(document(), ev::visibilitychange, move |_| {
        follow_visibility()
    });
    let settings = use_store().settings;
    use_effect(move || {
        let settings = settings.read();
        let level = |volume| {
            if settings.muted {
                0.0
            } else {
                f32::from(volume) / 100.0
            }
        };
        let (music, effects) = (level(settings.music_volume), level(settings.effects_volume));
        audio.0.read_value().set_volumes(music, effects);
    });
}

pub fn use_audio() -> AudioContext {
    expect_context()
}

/// Plays the music that `music` names. It goes on into the next page, unless that names another.
pub fn use_music(music: impl Fn() -> Option<Music> + Send + Sync + 'static) {
    let (audio, music) = (use_audio(), Memo::new(move |_| music()));
    use_effect(move || audio.0.read_value().set_music(music.get()));
}

impl AudioContext {
    pub fn play(self, sound: Sound) {
        self.0.read_value().play(sound);
    }

    pub fn play_cue(self, cue: HoldCue) {
        let audio = self.0.read_value();
        match cue {
            HoldCue::Filling(duration) => audio.start_hold_tone(duration.as_secs_f64() * 1000.0),
            HoldCue::Stopped => audio.stop_hold_tone(),
            HoldCue::Activated => audio.play(Sound::Confirm),
        }
    }

    pub(super) fn unlock(self) {
        let audio = self.0.get_value();
        audio.unlock();
        if audio.awaits_connection() {
            spawn_local(lazy!(play, |audio: Audio| -> () { audio.connect() }));
        }
    }
}

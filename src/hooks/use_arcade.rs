//! What every page shares: the save, the settings, sound, and messages to the player.

use std::ops::Deref;

use leptos::prelude::*;
use leptos::reactive::graph::Source;
use ringtail_arcade::keymap::Action;
use ringtail_arcade::save::{Motion, Save, Settings};
use ringtail_arcade::sound::Effect as Sound;
use web_sys::{Event, PointerEvent};

use super::use_gamepad::pad_label;
use super::use_intents::Intents;
use super::use_sound::use_audio;
use super::{set_if_changed, use_effect, use_listener, use_timeout};
use crate::browser::audio::Audio;
use crate::browser::storage::LocalStore;
use crate::browser::{device, dom};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Touch,
    Gamepad,
}

/// Nearly every closure captures this, so it is one pointer. What it points to lasts as long as
/// the page does.
pub type Arcade = &'static Shared;

pub struct Shared {
    save: RwSignal<Save, LocalStorage>,
    /// A copy of the save's, so that a new record does not wake what reads only settings.
    settings: RwSignal<Settings>,
    pub(super) audio: StoredValue<Audio, LocalStorage>,
    system_prefers_calm: RwSignal<bool>,
    pub intents: Intents,
    /// What the player last touched. Prompts follow it.
    pub device: RwSignal<Device>,
    /// Messages that stay until dismissed.
    pub notices: RwSignal<Vec<String>>,
    /// The latest message for screen readers.
    pub announcement: RwSignal<String>,
    pub art_failed: RwSignal<bool>,
}

pub fn use_arcade() -> Arcade {
    expect_context()
}

pub fn provide_arcade() {
    let mut save = Save::open(Box::new(LocalStore));
    let reduced_motion = device::media_query("(prefers-reduced-motion: reduce)");
    let has_touch_screen = device::media_query("(pointer: coarse)").matches();
    let arcade: Arcade = Box::leak(Box::new(Shared {
        notices: RwSignal::new(save.take_notices()),
        settings: RwSignal::new(save.settings().clone()),
        save: RwSignal::new_local(save),
        audio: StoredValue::new_local(Audio::new()),
        system_prefers_calm: RwSignal::new(reduced_motion.matches()),
        intents: Intents::new(),
        device: RwSignal::new(if has_touch_screen {
            Device::Touch
        } else {
            Device::Keyboard
        }),
        announcement: RwSignal::default(),
        art_failed: RwSignal::new(false),
    }));
    provide_context(arcade);
    use_audio(arcade);

    let window = dom::window();
    // Another tab's import or erase sends an event for each key; one reload serves them all.
    let is_stale = RwSignal::new(false);
    use_listener(&window, "storage", move |_: &Event| is_stale.set(true));
    use_timeout(is_stale.into(), 0, move || {
        is_stale.set(false);
        arcade.change_save(Save::reload);
    });
    use_listener(&window, "pointerdown", move |event: &PointerEvent| {
        let is_mouse = event.pointer_type() == "mouse";
        set_if_changed(
            arcade.device,
            if is_mouse {
                Device::Keyboard
            } else {
                Device::Touch
            },
        );
    });
    use_listener(&reduced_motion.clone(), "change", move |_: &Event| {
        arcade.system_prefers_calm.set(reduced_motion.matches());
    });
    use_effect(move || {
        dom::set_root_attribute(
            "data-motion",
            if arcade.is_calm() { "reduced" } else { "full" },
        );
        let device = ["keyboard", "touch", "gamepad"][arcade.device.get() as usize];
        dom::set_root_attribute("data-device", device);
    });
}

impl Shared {
    /// Borrows the save, reactively. Let go of it before changing anything.
    pub fn save(&self) -> impl Deref<Target = Save> + use<> {
        self.save.read()
    }

    pub fn change_save<T>(&self, change: impl FnOnce(&mut Save) -> T) -> T {
        let result = change(&mut self.save.write());
        self.publish_save();
        result
    }

    fn publish_save(&self) {
        let mut save = self.save.write();
        set_if_changed(self.settings, save.settings().clone());
        save.take_notices()
            .into_iter()
            .for_each(|notice| self.notify(notice));
    }

    /// Borrows the settings, reactively.
    pub fn settings(&self) -> impl Deref<Target = Settings> + use<> {
        self.settings.read()
    }

    pub fn change_settings(&self, change: &dyn Fn(&mut Settings)) {
        self.change_save(|save| save.change_settings(change));
    }

    pub fn toggle_mute(&self) {
        let muted = !self.settings().muted;
        self.change_settings(&|settings| settings.muted = muted);
        self.announce(if muted { "Sound off" } else { "Sound on" }.into());
    }

    /// Whether to leave out shake, parallax and sliding.
    pub fn is_calm(&self) -> bool {
        match self.settings().motion {
            Motion::System => self.system_prefers_calm.get(),
            Motion::Reduced => true,
            Motion::Full => false,
        }
    }

    /// The keys or buttons for `action` on the device last used.
    pub fn prompts(&self, action: Action) -> Vec<String> {
        match self.device.get() {
            Device::Touch => Vec::new(),
            Device::Gamepad => vec![pad_label(action).into()],
            Device::Keyboard => self.settings().working_keys(action),
        }
    }

    /// Leptos keeps a dropped effect on the list of each signal that it read, and these signals
    /// outlive every page. Waking their readers and emptying the lists lets only the living back on.
    pub fn forget_dropped_readers(&self) {
        fn prune(signal: impl Notify + Source) {
            signal.notify();
            signal.clear_subscribers();
        }
        prune(self.save);
        prune(self.settings);
        prune(self.device);
        prune(self.system_prefers_calm);
    }

    pub fn play(&self, sound: Sound) {
        self.audio.read_value().play(sound);
    }

    pub fn notify(&self, notice: String) {
        if !self.notices.read_untracked().contains(&notice) {
            self.notices.write().push(notice);
        }
    }

    pub fn announce(&self, text: String) {
        say(self.announcement, text);
    }
}

/// Puts `text` in a live region's signal. Screen readers speak only changes, so a repeat is made to
/// differ by a trailing space.
pub fn say(region: RwSignal<String>, text: String) {
    let is_repeat = *region.read_untracked() == text;
    region.set(if is_repeat { text + "\u{a0}" } else { text });
}

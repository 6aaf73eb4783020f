//! The player's choices.

use serde::{Deserialize, Serialize};

use super::choice::Choice;
use super::fields;
use crate::engine::{Speed, clean_name};
use crate::games::reflex::ReflexMode;
use crate::input::keymap::{Action, Key, Keymap};

const MAX_VOLUME: u8 = 100;
const LAST_LOOK: u8 = 2;

/// How much the screen may shake and slide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    /// As the system's "reduce motion" preference says.
    #[default]
    System,
    Reduced,
    Full,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub muted: bool,
    /// From 0 to 100.
    #[serde(deserialize_with = "fields::at_most::<MAX_VOLUME, _>")]
    pub music_volume: u8,
    /// From 0 to 100.
    #[serde(deserialize_with = "fields::at_most::<MAX_VOLUME, _>")]
    pub effects_volume: u8,
    pub motion: Motion,
    #[serde(with = "fields::speed")]
    pub speed: Speed,
    pub vibration: bool,
    /// Whether single-character keys may pause, mute, start, restart and end a run.
    pub shortcuts: bool,
    /// Which of the raccoon's three looks, from 0.
    #[serde(deserialize_with = "fields::at_most::<LAST_LOOK, _>")]
    pub look: u8,
    /// The name that goes into shared links. May be empty.
    #[serde(deserialize_with = "fields::name")]
    pub name: String,
    /// The Reflex mode last picked.
    #[serde(with = "fields::reflex_mode")]
    pub reflex: ReflexMode,
    #[serde(rename = "keys", with = "fields::keymap")]
    pub keymap: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            muted: false,
            music_volume: 80,
            effects_volume: 85,
            motion: Motion::System,
            speed: Speed::Normal,
            vibration: true,
            shortcuts: true,
            keymap: Keymap::default(),
            look: 0,
            name: String::new(),
            reflex: ReflexMode::Classic,
        }
    }
}

impl Settings {
    /// As [`Keymap::action`], without the shortcuts that are switched off.
    pub fn action(&self, key: &str, code: &str) -> Option<Action> {
        let action = self.keymap.action(key, code)?;
        self.allows(action, &Key::new(key, code)).then_some(action)
    }

    /// The labels of the keys for `action`, without the shortcuts that are switched off.
    pub fn working_keys(&self, action: Action) -> Vec<String> {
        let keys = self
            .keymap
            .keys(action)
            .filter(|key| self.allows(action, key));
        let escape = (action == Action::Pause && !self.shortcuts).then(|| "Esc".into());
        keys.map(Key::label).chain(escape).collect()
    }

    fn allows(&self, action: Action, key: &Key) -> bool {
        self.shortcuts || !action.is_shortcut() || !key.is_character()
    }

    /// Brings every value into range, so that what is written can be read back.
    pub(super) fn tidy(&mut self) {
        self.music_volume = self.music_volume.min(MAX_VOLUME);
        self.effects_volume = self.effects_volume.min(MAX_VOLUME);
        self.look = self.look.min(LAST_LOOK);
        self.name = clean_name(&self.name);
    }

    pub(super) fn choices(&self) -> Vec<Choice> {
        let motion = match self.motion {
            Motion::System => "as the system",
            Motion::Reduced => "reduced",
            Motion::Full => "full",
        };
        vec![
            Choice::switch("sound", !self.muted),
            Choice::percent("music volume", self.music_volume),
            Choice::percent("effects volume", self.effects_volume),
            Choice::new("motion", motion),
            Choice::percent("speed", self.speed.percent()),
            Choice::switch("vibration", self.vibration),
            Choice::switch("shortcuts", self.shortcuts),
            Choice::title_only("look", self.look),
            Choice::new("name", &self.name),
            Choice::title_only("Reflex mode", self.reflex),
            Choice::title_only("keys", &self.keymap),
        ]
    }

    /// Takes from `other` each setting that is still as in `base`.
    pub(super) fn merge(&mut self, base: &Settings, other: &Settings) {
        macro_rules! merge_fields {
            ($($field:ident),*) => {
                // With no `..`, this stops compiling when a field is left out.
                let Settings { $($field),* } = other.clone();
                $(if self.$field == base.$field {
                    self.$field = $field;
                })*
            };
        }
        merge_fields! {
            muted, music_volume, effects_volume, motion, speed, vibration, shortcuts, keymap, look,
            name, reflex
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn switching_shortcuts_off_silences_only_their_character_keys() {
        let mut settings = Settings::default();
        assert_eq!(settings.action("p", "KeyP"), Some(Action::Pause));
        settings.shortcuts = false;
        settings.keymap.bind(Action::Mute, "End", "End").unwrap();
        for (key, code, action) in [
            ("p", "KeyP", None),
            ("у", "KeyE", None),
            ("Process", "KeyR", None),
            ("X", "KeyX", None),
            ("End", "End", Some(Action::Mute)),
            ("a", "KeyA", Some(Action::Left)),
            (" ", "Space", Some(Action::Act)),
        ] {
            assert_eq!(settings.action(key, code), action, "{key}");
        }
    }
}

//! The player's choices, and what the arcade remembers of having told them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::engine::{Speed, clean_name};
use crate::games::Mode;
use crate::games::reflex::ReflexMode;
use crate::input::keymap::{Action, Key, Keymap};
use crate::store::{Batch, Range, Store, Table};

const MAX_VOLUME: u8 = 100;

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

/// Each field is stored by itself once it has been changed, so a new one needs no migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub muted: bool,
    /// From 0 to 100.
    pub music_volume: u8,
    /// From 0 to 100.
    pub effects_volume: u8,
    pub motion: Motion,
    pub speed: Speed,
    pub vibration: bool,
    /// Whether single-character keys may pause, mute, start, restart and end a run.
    pub shortcuts: bool,
    /// A place among the looks. It is worn as far as it has been earned.
    pub look: u8,
    /// A place among the flight trails, likewise.
    pub wake: u8,
    /// The name that goes into shared links. May be empty.
    pub name: String,
    /// The Reflex mode last picked.
    pub reflex: Mode,
    #[serde(rename = "keys")]
    pub keymap: Keymap,
    /// Whether a phone shows the whole stage rather than filling the screen.
    pub whole_stage: bool,
    pub left_handed: bool,
    /// The hints that need not be shown again.
    pub lessons_learnt: BTreeSet<String>,
    /// Whether the player has answered the question about their name, if only with none.
    pub has_answered_name: bool,
    /// How much the player had to lose when last told that this browser may delete it.
    pub warned_at_stake: u32,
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
            look: 0,
            wake: 0,
            name: String::new(),
            reflex: Mode::Reflex(ReflexMode::Classic),
            keymap: Keymap::default(),
            whole_stage: false,
            left_handed: false,
            lessons_learnt: BTreeSet::new(),
            has_answered_name: false,
            warned_at_stake: 0,
        }
    }
}

/// One field of [`Settings`]. The later change stands, so two tabs keep each other's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setting {
    pub name: String,
    pub value: Value,
    pub changed_ms: u64,
}

impl Table for Setting {
    const NAME: &str = "settings";

    fn key(&self) -> String {
        self.name.escape_default().to_string()
    }

    fn merge(self, other: Self) -> Self {
        if self.name != "lessons_learnt" {
            return std::cmp::max_by_key(self, other, |it| (it.changed_ms, it.value.to_string()));
        }
        // What is learnt stays learnt, even if it was written by a tab that knew less.
        let mut lessons = BTreeSet::new();
        for setting in [&self, &other] {
            lessons.extend(
                Settings::with_fields(std::slice::from_ref(setting))
                    .unwrap_or_default()
                    .lessons_learnt,
            );
        }
        Setting {
            value: Value::from_iter(lessons),
            changed_ms: self.changed_ms.max(other.changed_ms),
            name: self.name,
        }
    }
}

impl Setting {
    /// Whether its field can take it. One that a later release added is kept as it is.
    pub fn is_sound(&self) -> bool {
        Settings::with_fields(std::slice::from_ref(self))
            .is_ok_and(|it| it.music_volume.max(it.effects_volume) <= MAX_VOLUME)
    }
}

impl Settings {
    pub(crate) fn range() -> Range {
        Range::under::<Setting>("")
    }

    pub fn of(store: &Store) -> Settings {
        let mut stored = store.list::<Setting>(&Settings::range());
        if stored.extract_if(.., |setting| !setting.is_sound()).count() > 0 {
            store.note_damage();
        }
        Settings::from_stored(stored)
    }

    /// Of two for one field, the later in the list stands. They must be sound.
    pub(crate) fn from_stored(stored: Vec<Setting>) -> Settings {
        Settings::with_fields(&stored).unwrap_or_default().tidied()
    }

    /// By way of text, which the app can read already. Reading a `Value` would be more code to download.
    fn with_fields(stored: &[Setting]) -> serde_json::Result<Settings> {
        let mut fields = Map::new();
        for setting in stored {
            fields.insert(setting.name.clone(), setting.value.clone());
        }
        serde_json::from_str(&Value::Object(fields).to_string())
    }

    pub fn change(store: &Store, change: &dyn Fn(&mut Settings)) {
        let mut batch = Batch::default();
        Settings::change_in(store, &mut batch, change);
        store.write(batch);
    }

    /// Adds the fields that `change` changes to `batch`.
    pub(crate) fn change_in(store: &Store, batch: &mut Batch, change: &dyn Fn(&mut Settings)) {
        let before = Settings::of(store);
        let mut after = before.clone();
        change(&mut after);
        let before = before.fields();
        for (name, value) in after.tidied().fields() {
            if before[&name] != value {
                // Later than the last change, whatever the clock says.
                let next = store
                    .get::<Setting>(&name)
                    .map(|it| it.changed_ms.saturating_add(1));
                let changed_ms = store.platform().unix_ms().max(next.unwrap_or(0));
                batch.merge(&Setting {
                    name,
                    value,
                    changed_ms,
                });
            }
        }
    }

    pub(crate) fn fields(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(fields)) => fields,
            _ => unreachable!("a struct is an object"),
        }
    }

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

    fn tidied(mut self) -> Settings {
        self.music_volume = self.music_volume.min(MAX_VOLUME);
        self.effects_volume = self.effects_volume.min(MAX_VOLUME);
        self.name = clean_name(&self.name);
        self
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

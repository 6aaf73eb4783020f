//! Stored fields that have limits or a spelling of their own, for serde's `with` attributes.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::runs::is_replay_code;
use crate::engine::{Speed, clean_name};
use crate::games::Mode;
use crate::progress::daily::LEGS;

/// Reads a `T`, and refuses it if `convert` does.
fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de>, U>(
    deserializer: D,
    convert: impl FnOnce(T) -> Option<U>,
) -> Result<U, D::Error> {
    convert(T::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("value not allowed"))
}

pub fn at_most<'de, const MAX: u8, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    checked(deserializer, |number| (number <= MAX).then_some(number))
}

pub fn unix_ms<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let max = super::format::MAX_INTEGER;
    checked(deserializer, |time| (time <= max).then_some(time))
}

pub fn leg<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    checked(deserializer, |leg| (leg < LEGS.len()).then_some(leg))
}

pub fn daily_total<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i32, D::Error> {
    let max: i32 = LEGS
        .iter()
        .map(|&mode| crate::progress::daily::points(mode, i32::MAX))
        .sum();
    checked(deserializer, |total| {
        (0..=max).contains(&total).then_some(total)
    })
}

pub fn name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    String::deserialize(deserializer).map(|name| clean_name(&name))
}

pub fn replay<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    checked(deserializer, |code: Option<String>| {
        code.as_deref().is_none_or(is_replay_code).then_some(code)
    })
}

/// A [`Speed`] as its percentage.
pub mod speed {
    use super::*;

    pub fn serialize<S: Serializer>(speed: &Speed, serializer: S) -> Result<S::Ok, S::Error> {
        speed.percent().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Speed, D::Error> {
        checked(deserializer, Speed::from_percent)
    }
}

/// A [`Mode`] as its key.
pub mod mode {
    use super::*;

    pub fn serialize<S: Serializer>(mode: &Mode, serializer: S) -> Result<S::Ok, S::Error> {
        mode.key().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Mode, D::Error> {
        checked(deserializer, |key: String| {
            Mode::ALL.into_iter().find(|mode| mode.key() == key)
        })
    }
}

/// A mode that must be one of Reflex's.
pub mod reflex_mode {
    use super::*;
    use crate::games::reflex::ReflexMode;

    pub fn serialize<S: Serializer>(mode: &ReflexMode, serializer: S) -> Result<S::Ok, S::Error> {
        mode::serialize(&Mode::Reflex(*mode), serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<ReflexMode, D::Error> {
        match mode::deserialize(deserializer)? {
            Mode::Reflex(mode) => Ok(mode),
            _ => Err(D::Error::custom("not a mode of Reflex")),
        }
    }
}

/// A keymap as a list of keys for each action.
pub mod keymap {
    use serde_json::Value;

    use super::*;
    use crate::input::keymap::{Action, Key, Keymap};

    #[derive(Serialize, Deserialize)]
    struct StoredKey<'a> {
        key: &'a str,
        code: &'a str,
    }

    pub fn serialize<S: Serializer>(keymap: &Keymap, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Action::ALL.map(|action| {
            let keys = keymap.keys(action).map(|key| StoredKey {
                key: &key.name,
                code: &key.code,
            });
            (action.slug(), Vec::from_iter(keys))
        }))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Keymap, D::Error> {
        checked(deserializer, |actions: Value| {
            let mut bindings = Vec::new();
            for action in Action::ALL {
                let keys = Vec::<StoredKey>::deserialize(&actions[action.slug()]).ok()?;
                bindings.extend(keys.iter().map(|it| (action, Key::new(it.key, it.code))));
            }
            Keymap::from_bindings(bindings)
        })
    }
}

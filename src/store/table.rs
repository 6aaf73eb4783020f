//! What a feature says about the values that it keeps.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Holds the text of values that could not be read, under their old keys.
pub const DAMAGED: &str = "damaged";

pub trait Table: Serialize + DeserializeOwned {
    /// The start of its keys, and its field in an export.
    const NAME: &'static str;
    /// Whether it goes to local storage, which can be written as the page closes and which other
    /// tabs see at once. Such a table must stay small.
    const IS_LOCAL: bool = false;

    /// In ASCII, which every database sorts alike.
    fn key(&self) -> String;

    /// A second key to look it up by, which need not be unique.
    fn index(&self) -> Option<String> {
        None
    }

    /// One value from two with the same key. Their order, and repeating it, must not matter.
    fn merge(self, other: Self) -> Self;
}

/// A value as the database holds it. Both keys start with its table's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub key: String,
    pub index: Option<String>,
    /// JSON.
    pub value: String,
}

impl Row {
    pub(crate) fn of<T: Table>(value: &T) -> Row {
        Row {
            key: format!("{}:{}", T::NAME, value.key()),
            index: value.index().map(|index| format!("{}:{index}", T::NAME)),
            value: serde_json::to_string(value).expect("stored types have only text as keys"),
        }
    }

    /// Keeps `text`, which was found under `key`. Later damage there does not replace it.
    pub(crate) fn damaged(key: &str, text: &str) -> Row {
        let digest = crate::engine::Checksum::of_text(text);
        Row {
            key: format!("{DAMAGED}:{}:{digest}", key.escape_default()),
            index: None,
            value: serde_json::json!({ "key": key, "text": text }).to_string(),
        }
    }

    pub(crate) fn table(&self) -> &str {
        self.key.split(':').next().unwrap_or_default()
    }

    pub(crate) fn read<T: Table>(&self) -> Option<T> {
        serde_json::from_str(&self.value).ok()
    }
}

/// A [`Table`] without its type, for writes that come as text from another visit.
#[derive(Clone, Copy, Debug)]
pub struct Schema {
    pub name: &'static str,
    pub(super) is_local: bool,
    pub(super) merge: fn(&str, &str) -> Option<Row>,
}

impl PartialEq for Schema {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Schema {
    pub(crate) const fn of<T: Table>() -> Schema {
        Schema {
            name: T::NAME,
            is_local: T::IS_LOCAL,
            merge: |old, new| {
                let read = |text| serde_json::from_str::<T>(text).ok();
                let old = read(old)?;
                Some(Row::of(&match read(new) {
                    Some(new) => old.merge(new),
                    None => old,
                }))
            },
        }
    }
}

/// A part of a key that sorts the greatest number first.
pub fn descending(number: i64) -> String {
    format!("{:016x}", (number ^ i64::MAX) as u64)
}

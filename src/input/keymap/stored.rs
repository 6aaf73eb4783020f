//! A keymap as it is stored: a list of keys for each action.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Action, Key, Keymap};

#[derive(Serialize, Deserialize)]
struct StoredKey {
    key: String,
    code: String,
}

impl Serialize for Keymap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Action::ALL.map(|action| {
            let keys = self.keys(action).map(|key| StoredKey {
                key: key.name.clone(),
                code: key.code.clone(),
            });
            (action.slug(), Vec::from_iter(keys))
        }))
    }
}

impl<'de> Deserialize<'de> for Keymap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Keymap, D::Error> {
        let actions = BTreeMap::<String, Vec<StoredKey>>::deserialize(deserializer)?;
        let mut bindings = Vec::new();
        for action in Action::ALL {
            let keys = actions.get(action.slug()).into_iter().flatten();
            bindings.extend(keys.map(|it| (action, Key::new(&it.key, &it.code))));
        }
        Keymap::from_bindings(bindings).ok_or_else(|| D::Error::custom("not a keymap"))
    }
}

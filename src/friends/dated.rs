//! A value that the player can change, on any tab or device.

use serde::{Deserialize, Serialize};

use crate::store::Store;

/// Of two, the greater is the later choice.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Dated<T> {
    /// Unix time, or 0 for what a link said, which any choice outranks.
    changed_ms: u64,
    pub value: T,
}

impl<T> Dated<T> {
    pub fn unchosen(value: T) -> Self {
        let changed_ms = 0;
        Dated { changed_ms, value }
    }

    pub fn set(&mut self, store: &Store, value: T) {
        self.changed_ms = (store.platform().unix_ms()).max(self.changed_ms.saturating_add(1));
        self.value = value;
    }
}

//! Local storage as the save's [`Store`].

use ringtail_arcade::save::{Store, StoreError};
use wasm_bindgen::JsCast;
use web_sys::{DomException, Storage};

use super::dom::window;

pub struct LocalStore;

/// Even asking for it throws where the browser blocks site data.
fn storage() -> Result<Storage, StoreError> {
    window()
        .local_storage()
        .ok()
        .flatten()
        .ok_or(StoreError::Blocked)
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        storage()?.get_item(key).map_err(|_| StoreError::Blocked)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        storage()?
            .set_item(key, value)
            .map_err(|error| match error.dyn_ref::<DomException>() {
                Some(error) if error.name() == "QuotaExceededError" => StoreError::Full,
                _ => StoreError::Blocked,
            })
    }

    fn remove(&mut self, key: &str) {
        if let Ok(storage) = storage() {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = storage() else {
            return Vec::new();
        };
        (0..storage.length().unwrap_or(0))
            .filter_map(|index| storage.key(index).ok()?)
            .collect()
    }
}

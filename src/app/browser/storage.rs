//! Local storage as the save's [`Store`], and whether the browser will keep it.

use ringtail_arcade::save::{Host, Place, Store, StoreError};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, Storage};

use super::device::supports;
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

pub fn host() -> Host {
    let window = window();
    let installed = window.match_media("(display-mode: standalone)");
    let place = if window.top().ok().flatten().as_ref() != Some(&window) {
        Place::Frame
    } else if installed.ok().flatten().is_some_and(|it| it.matches()) {
        Place::InstalledApp
    } else {
        Place::Tab
    };
    Host::new(&window.navigator().user_agent().unwrap_or_default(), place)
}

/// Whether the browser agrees to keep our data. Asking for that raises a prompt in Firefox.
pub async fn is_persistent(may_ask: bool) -> bool {
    // It is missing in older Safaris, and on plain HTTP.
    let manager = window().navigator().storage();
    if !supports(&manager, "persist") {
        return false;
    }
    let answer = if may_ask {
        manager.persist()
    } else {
        manager.persisted()
    };
    let Ok(answer) = answer else { return false };
    JsFuture::from(answer).await.is_ok_and(|it| it.is_truthy())
}

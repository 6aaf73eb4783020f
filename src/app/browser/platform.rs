//! The browser, as the store sees it.

use std::cell::Cell;

use futures::FutureExt;
use futures::future::{LocalBoxFuture, ready};
use ringtail_arcade::engine::Unicode;
use ringtail_arcade::store::{Commit, Platform, Range, Row, StoreError};
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, DomException, Storage};

use super::database::Database;
use super::dom::window;
use super::{device, slices};

pub struct Browser {
    database: Database,
    /// Tells other tabs of each commit, and hears of theirs.
    pub other_tabs: Option<BroadcastChannel>,
    on_change: Box<dyn Fn()>,
    breathed_at_ms: Cell<f64>,
}

impl Browser {
    pub fn new(on_change: impl Fn() + 'static) -> Browser {
        Browser {
            database: Database::default(),
            other_tabs: BroadcastChannel::new("ringtail").ok(),
            on_change: Box::new(on_change),
            breathed_at_ms: Cell::new(0.0),
        }
    }
}

impl Platform for Browser {
    fn read<'a>(
        &'a self,
        ranges: &'a [Range],
    ) -> LocalBoxFuture<'a, Result<Vec<Vec<Row>>, StoreError>> {
        self.database.read(ranges).boxed_local()
    }

    fn commit<'a>(&'a self, commit: Commit<'a>) -> LocalBoxFuture<'a, Result<(), StoreError>> {
        Box::pin(async {
            self.database.commit(commit).await?;
            _ = self
                .other_tabs
                .as_ref()
                .map(|tabs| tabs.post_message(&JsValue::NULL));
            Ok(())
        })
    }

    fn local_keys(&self) -> Result<Vec<String>, StoreError> {
        let keys = js_sys::Object::keys(local()?.unchecked_ref::<js_sys::Object>());
        Ok(keys.iter().filter_map(|key| key.as_string()).collect())
    }

    fn get_local(&self, key: &str) -> Option<String> {
        local().ok()?.get_item(key).ok()?
    }

    fn set_local(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let result = local()?.set_item(key, value);
        result.map_err(|thrown| thrown.dyn_ref().map_or(StoreError::Unavailable, cause_of))
    }

    fn remove_local(&self, key: &str) {
        _ = local().map(|local| local.remove_item(key));
    }

    fn notify(&self) {
        (self.on_change)();
    }

    fn breathe(&self) -> LocalBoxFuture<'_, ()> {
        if !slices::is_over(self.breathed_at_ms.get()) {
            return ready(()).boxed_local();
        }
        Box::pin(async {
            slices::breathe().await;
            self.breathed_at_ms.set(js_sys::Date::now());
        })
    }

    fn unix_ms(&self) -> u64 {
        device::unix_ms()
    }

    fn random(&self) -> u32 {
        device::random()
    }

    fn unicode(&self) -> Unicode {
        device::UNICODE
    }

    fn site_file(&self, path: String) -> LocalBoxFuture<'_, Option<String>> {
        Box::pin(async move { super::files::fetch(&path).await.ok() })
    }
}

/// Even asking for it throws where the browser blocks site data.
fn local() -> Result<Storage, StoreError> {
    window()
        .local_storage()
        .ok()
        .flatten()
        .ok_or(StoreError::Unavailable)
}

pub(super) fn cause_of(exception: &DomException) -> StoreError {
    match exception.name().as_str() {
        "QuotaExceededError" => StoreError::Full,
        "VersionError" => StoreError::Newer,
        _ => StoreError::Unavailable,
    }
}

//! Whether the browser will keep what is stored.

use ringtail_arcade::save::{Host, Showing};
use wasm_bindgen_futures::JsFuture;

use super::device::{is_installed, supports};
use super::dom::window;

pub fn host() -> Host {
    let (window, navigator) = (window(), window().navigator());
    let place = if window.top().ok().flatten().as_ref() != Some(&window) {
        Showing::Frame
    } else if is_installed() {
        Showing::InstalledApp
    } else {
        Showing::Tab
    };
    Host::new(
        &navigator.user_agent().unwrap_or_default(),
        place,
        navigator.max_touch_points() > 0,
    )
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

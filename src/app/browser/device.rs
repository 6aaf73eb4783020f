//! What the player's device knows or can do. Every ability may be missing.

use js_sys::JsString;
use ringtail_arcade::engine::{Date, Unicode};
use wasm_bindgen::prelude::*;
use web_sys::MediaQueryList;

use super::dom::{document, window};

/// Whether `object` has a member that only some browsers provide.
pub fn supports(object: &JsValue, member: &str) -> bool {
    js_sys::Reflect::get(object, &member.into()).is_ok_and(|value| value.is_truthy())
}

pub fn media_query(query: &str) -> MediaQueryList {
    window().match_media(query).ok().flatten().unwrap_throw()
}

/// Whether the arcade is open as an app of its own.
pub fn is_installed() -> bool {
    media_query("(display-mode: standalone)").matches()
}

/// The date on the player's own calendar.
pub fn today() -> Date {
    date_at(unix_ms())
}

/// The same, at another time.
pub fn date_at(unix_ms: u64) -> Date {
    let time = js_sys::Date::new(&(unix_ms as f64).into());
    Date::new(
        time.get_full_year() as i32,
        time.get_month() + 1,
        time.get_date(),
    )
    .unwrap_or_default()
}

/// Until the player's own next date, rounded up.
pub fn minutes_to_midnight() -> u32 {
    let now = js_sys::Date::new_0();
    let (month, day) = (now.get_month() as i32, now.get_date() as i32);
    let midnight = js_sys::Date::new_with_year_month_day(now.get_full_year(), month, day + 1);
    ((midnight.get_time() - now.get_time()) / 60_000.0).ceil() as u32
}

pub fn unix_ms() -> u64 {
    js_sys::Date::now() as u64
}

/// Thirty-two bits keep links short, and still give billions of courses.
pub fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

pub const UNICODE: Unicode = Unicode {
    decomposed: |text| JsString::from(text).normalize("NFKD").into(),
    lower: |text| JsString::from(text).to_lower_case().into(),
    upper: |text| JsString::from(text).to_upper_case().into(),
};

pub fn vibrate(milliseconds: u32) {
    let navigator = window().navigator();
    if supports(&navigator, "vibrate") {
        navigator.vibrate_with_duration(milliseconds);
    }
}

pub fn can_fullscreen() -> bool {
    supports(&document(), "fullscreenEnabled")
}

#[wasm_bindgen]
extern "C" {
    // web-sys drops this promise, and its rejection would be reported as an error.
    type FullscreenTarget;
    #[wasm_bindgen(method, js_name = requestFullscreen)]
    fn request_fullscreen(this: &FullscreenTarget) -> js_sys::Promise;
}

/// Returns whether the browser agreed.
pub async fn toggle_fullscreen() -> bool {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
        return true;
    }
    let root: FullscreenTarget = document()
        .document_element()
        .unwrap_throw()
        .unchecked_into();
    wasm_bindgen_futures::JsFuture::from(root.request_fullscreen())
        .await
        .is_ok()
}

pub fn is_hidden() -> bool {
    super::dom::document().visibility_state() == web_sys::VisibilityState::Hidden
}

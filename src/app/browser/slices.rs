//! Long work in short slices, so that the page stays alive.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

const SLICE_MS: f64 = 20.0;

/// Calls `step` for one slice of time, or until it returns true. Returns whether it did.
pub fn work(mut step: impl FnMut() -> bool) -> bool {
    let start = js_sys::Date::now();
    while !is_over(start) {
        if step() {
            return true;
        }
    }
    false
}

/// Whether a slice that began at this Unix time has had its share.
pub fn is_over(start_ms: f64) -> bool {
    (js_sys::Date::now() - start_ms).abs() >= SLICE_MS
}

/// Lets the browser draw and take input. A timer would wait 4 ms, or a second in a hidden tab.
pub async fn breathe() {
    let channel = MessageChannel::new().unwrap_throw();
    let heard = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    let _ = channel.port2().post_message(&JsValue::NULL);
    let _ = JsFuture::from(heard).await;
    channel.port1().close();
}

//! The parts of the app that `boot/download.js` fetches after the first.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadPartOfFirstPage)]
    fn load_part_of_first_page() -> Promise;
}

/// Waits for the code of the page that the visit began on.
pub async fn of_first_page() {
    let _ = JsFuture::from(load_part_of_first_page()).await;
}

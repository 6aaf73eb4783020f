//! The system's share sheet, and the clipboard.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, File, ShareData};

use super::device::supports;
use super::dom::window;

pub enum Sheet {
    Sent,
    /// Closed by the player, or for want of anywhere to send to.
    Dismissed,
    Unavailable,
}

pub fn has_sheet() -> bool {
    supports(&window().navigator(), "share")
}

/// `text` includes its link: given apart, some apps keep only one of the two.
pub async fn open_sheet(text: &str) -> Sheet {
    let data = ShareData::new();
    data.set_text(text);
    open(&data).await
}

pub fn can_share_file(file: &File) -> bool {
    let navigator = window().navigator();
    supports(&navigator, "canShare") && navigator.can_share_with_data(&with_file(file))
}

/// It goes alone: given text too, an iPhone sends only that.
pub async fn open_sheet_with_file(file: &File) -> Sheet {
    open(&with_file(file)).await
}

fn with_file(file: &File) -> ShareData {
    let data = ShareData::new();
    data.set_files(&js_sys::Array::of1(file));
    data
}

async fn open(data: &ShareData) -> Sheet {
    let navigator = window().navigator();
    if !has_sheet() {
        return Sheet::Unavailable;
    }
    let is_abort = |error: &DomException| error.name() == "AbortError";
    match JsFuture::from(navigator.share_with_data(data)).await {
        Ok(_) => Sheet::Sent,
        Err(error) if error.dyn_ref().is_some_and(is_abort) => Sheet::Dismissed,
        Err(_) => Sheet::Unavailable,
    }
}

/// Returns whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    supports(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(text))
            .await
            .is_ok()
}

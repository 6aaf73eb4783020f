//! Hands a link or some text to the system's share sheet, or else to the clipboard.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, ShareData};

use super::device::supports;
use super::dom::window;

pub enum Shared {
    /// The sheet opened; whether the player then sent anything is their business.
    BySheet,
    Copied,
    Refused,
}

/// The sheet gets `text` and `link`. The clipboard gets the link alone, if there is one.
pub async fn share(text: &str, link: Option<&str>) -> Shared {
    let navigator = window().navigator();
    if supports(&navigator, "share") {
        let data = ShareData::new();
        data.set_text(text);
        if let Some(link) = link {
            data.set_url(link);
        }
        let error = JsFuture::from(navigator.share_with_data(&data)).await.err();
        let is_cancel = |error: &DomException| error.name() == "AbortError";
        if error.is_none_or(|error| error.dyn_ref().is_some_and(is_cancel)) {
            return Shared::BySheet;
        }
    }
    if supports(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(link.unwrap_or(text)))
            .await
            .is_ok()
    {
        return Shared::Copied;
    }
    Shared::Refused
}

//! Saving and opening files on the player's device, and fetching the site's own.

use std::pin::pin;

use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, FileReader, HtmlAnchorElement, Response, Url};

use super::dom::{create, window};

/// Some browsers fetch a download's address well after the click.
const DOWNLOAD_GRACE_MS: u32 = 30_000;
const STALLED_AFTER_MS: u32 = 10_000;

pub fn download(file_name: &str, text: &str) {
    download_file(&file_of(file_name, "", &Array::of1(&text.into())));
}

/// `pieces` are strings or other files.
pub fn file_of(name: &str, media_type: &str, pieces: &Array) -> File {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_str_sequence_and_options(pieces, name, &options).unwrap_throw()
}

/// The browser does not say whether it has saved the file.
pub fn download_file(file: &File) {
    let address = Url::create_object_url_with_blob(file).unwrap_throw();
    let link: HtmlAnchorElement = create("a");
    link.set_href(&address);
    link.set_download(&file.name());
    link.click();
    let release = move || drop(Url::revoke_object_url(&address));
    gloo_timers::callback::Timeout::new(DOWNLOAD_GRACE_MS, release).forget();
}

/// Unlike `File::text`, a reader follows a byte order mark, so UTF-16 reads too.
pub async fn read_text(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum FetchError {
    #[error("Check your connection.")]
    Unreachable,
    #[error("The site took too long to answer.")]
    Stalled,
    #[error("The site answered with error {0}.")]
    Refused(u16),
}

/// The text of `file`, which is small, and relative to the site's root. The request starts at once,
/// so several can be under way together.
pub fn fetch(file: &str) -> impl Future<Output = Result<String, FetchError>> + use<> {
    let request = JsFuture::from(window().fetch_with_str(file));
    within(STALLED_AFTER_MS, async move {
        let lost = |_| FetchError::Unreachable;
        let response: Response = request.await.map_err(lost)?.unchecked_into();
        if !response.ok() {
            return Err(FetchError::Refused(response.status()));
        }
        let text = JsFuture::from(response.text().map_err(lost)?)
            .await
            .map_err(lost)?;
        Ok(text.as_string().unwrap_or_default())
    })
}

/// Gives `fetch` up after `ms`.
pub async fn within(
    ms: u32,
    fetch: impl Future<Output = Result<String, FetchError>>,
) -> Result<String, FetchError> {
    match select(pin!(fetch), TimeoutFuture::new(ms)).await {
        Either::Left((text, _)) => text,
        Either::Right(_) => Err(FetchError::Stalled),
    }
}

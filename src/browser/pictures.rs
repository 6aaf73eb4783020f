//! Loads SVG art.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlImageElement, Response};

use super::dom::{create, window};

/// Starts loading a picture. `file` is as for [`locate`].
pub fn image(file: &str) -> HtmlImageElement {
    let image: HtmlImageElement = create("img");
    let loading = image.clone();
    locate(file, Box::new(move |address| loading.set_src(address)));
    image
}

/// Gives `found` an address for `file`, which is relative to the site's root. `name.svg#class`
/// stands for a copy of that file with the class on its root.
///
/// `:target` would need no copy, but WebKit ignores an image's fragment on a canvas.
pub fn locate(file: &str, found: Box<dyn FnOnce(&str)>) {
    let Some((file, class)) = file.split_once('#') else {
        return found(file);
    };
    let (file, root) = (file.to_owned(), ["<svg class='", class, "'"].concat());
    // If the file cannot be had, its own address fails in the usual way.
    spawn_local(async move { found(&copy_with_root(&file, &root).await.unwrap_or(file)) });
}

async fn copy_with_root(file: &str, root: &str) -> Result<String, JsValue> {
    let response = JsFuture::from(window().fetch_with_str(file)).await?;
    let text = JsFuture::from(response.unchecked_into::<Response>().text()?).await?;
    let copy = String::from(text.unchecked_into::<JsString>().replace("<svg", root));
    let encoded = String::from(js_sys::encode_uri_component(&copy));
    Ok(["data:image/svg+xml,", &encoded].concat())
}

//! Loads SVG art.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlImageElement, Response};

use super::dom::{create, find, window};

/// Starts loading a picture. `file` is as for [`locate`].
pub fn image(file: &str) -> HtmlImageElement {
    let image = create("img");
    load(&image, file.into());
    image
}

pub fn has_loaded(image: &HtmlImageElement) -> bool {
    image.complete() && image.natural_width() > 0
}

/// Asks under a new address, since the browser would only wait for a request that has stalled.
pub fn load_again(image: &HtmlImageElement, file: &str, retry: u32) {
    load(
        image,
        file.replacen(".svg", &format!(".svg?retry={retry}"), 1),
    );
}

/// A style sheet asks for each of its pictures only once, unless it is put in anew.
pub fn reload_styles() {
    for styles in ["head style", "#later-styles"].into_iter().filter_map(find) {
        styles.set_text_content(styles.text_content().as_deref());
    }
}

fn load(image: &HtmlImageElement, file: String) {
    if file.contains('#') {
        let image = image.clone();
        spawn_local(async move { image.set_src(&locate(&file).await) });
    } else {
        image.set_src(&file);
    }
}

/// An address for `file`, which is relative to the site's root. `name.svg#class` stands for a copy
/// of that file with the class on its root.
///
/// `:target` would need no copy, but WebKit ignores an image's fragment on a canvas.
pub async fn locate(file: &str) -> String {
    let Some((file, class)) = file.split_once('#') else {
        return file.into();
    };
    // If the file cannot be had, its own address fails in the usual way.
    copy_with_class(file, class)
        .await
        .unwrap_or_else(|_| file.into())
}

async fn copy_with_class(file: &str, class: &str) -> Result<String, JsValue> {
    let response = JsFuture::from(window().fetch_with_str(file)).await?;
    let text = JsFuture::from(response.unchecked_into::<Response>().text()?).await?;
    let root = format!("<svg class='{class}'");
    let copy = text
        .as_string()
        .unwrap_or_default()
        .replacen("<svg", &root, 1);
    Ok(format!(
        "data:image/svg+xml,{}",
        js_sys::encode_uri_component(&copy)
    ))
}

//! Addresses on this site, wherever it is hosted.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlAnchorElement, Url};

use super::dom::{create, document, window};

const INDEX_FILE: &str = "index.html";

fn root() -> String {
    document().base_uri().ok().flatten().unwrap_throw()
}

/// The folder that the site is served from, without a trailing slash.
pub fn base_path() -> String {
    let mut path = Url::new(&root()).unwrap_throw().pathname();
    path.pop();
    path
}

/// The route that a path names. Static hosts serve it as `name`, `name/` or `name/index.html`.
pub fn route_of(path: &str) -> &str {
    let folder = path.strip_suffix("/index.html").unwrap_or(path);
    folder
        .strip_prefix(&base_path())
        .unwrap_or(folder)
        .trim_matches('/')
}

/// Follows a link on a button's behalf. The router hears the click as it does any other.
pub fn open(address: &str) {
    let link: HtmlAnchorElement = create("a");
    link.set_href(address);
    let _ = document().body().map(|body| body.append_child(&link));
    link.click();
    link.remove();
}

/// The full address of a route such as `records`, or of the home page for an empty one.
///
/// A host that opens the site at `index.html` may serve no folder addresses at all, so there every
/// address names its file.
pub fn address(route: &str) -> String {
    let names_files = window()
        .location()
        .pathname()
        .is_ok_and(|path| path.ends_with(INDEX_FILE));
    let (slash, file) = match (names_files, route) {
        (false, _) => ("", ""),
        (true, "") => ("", INDEX_FILE),
        (true, _) => ("/", INDEX_FILE),
    };
    [&root(), route, slash, file].concat()
}

/// The link to send to a friend.
pub fn replay_address(code: &str) -> String {
    [&address("replay"), "#", code].concat()
}

/// A link that plays as soon as it opens.
pub fn watch_address(code: &str) -> String {
    [&address("replay"), "?watch#", code].concat()
}

/// Rewrites the address bar's query without navigating.
pub fn replace_query(query: &str) {
    if let (Ok(history), Ok(path)) = (window().history(), window().location().pathname()) {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&(path + query)));
    }
}

pub fn reload() {
    let _ = window().location().reload();
}

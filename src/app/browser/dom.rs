//! The window, the document, and their events.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, HtmlElement, TouchEvent, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document()
        .query_selector(selector)
        .ok()?
        .map(JsCast::unchecked_into)
}

pub fn create<T: JsCast>(tag: &str) -> T {
    document()
        .create_element(tag)
        .unwrap_throw()
        .unchecked_into()
}

/// The nearest element that matches `selector`, from where `event` happened outwards.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    target.closest(selector).ok()?
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

/// For `touchmove` wherever the style is `touch-action: none`. Chromium would still start a fling
/// there, which moves nothing, and spend the next tap on stopping it.
pub fn prevent_fling(event: TouchEvent) {
    event.prevent_default();
}

/// Sets an attribute of `<html>`, for the style sheets to read.
pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

/// Brings the first match into view, with the margins that its style asks for.
pub fn scroll_to(selector: &str) {
    if let Some(element) = find(selector) {
        element.scroll_into_view();
    }
}

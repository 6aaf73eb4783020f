//! The window, the document, and their events.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlElement, ResizeObserver, Window};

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

/// Whether `event` happened on or inside an element that matches `selector`.
pub fn is_within(event: &web_sys::Event, selector: &str) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Sets an attribute of `<html>`, for the style sheets to read.
pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

/// Calls back whenever an element's size changes, and once at the start.
pub struct SizeWatcher {
    observer: ResizeObserver,
    _callback: Closure<dyn FnMut()>,
}

impl SizeWatcher {
    pub fn new(element: &Element, on_resize: impl FnMut() + 'static) -> Self {
        let callback = Closure::new(on_resize);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(element);
        Self {
            observer,
            _callback: callback,
        }
    }
}

impl Drop for SizeWatcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

//! An event listener that lives as long as its component.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::untrack;
use wasm_bindgen::JsCast;
use web_sys::EventTarget;

use super::keep_until_cleanup;

/// `E` must be the type of event that `name` delivers.
pub fn use_listener<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    on_event: impl Fn(&E) + 'static,
) {
    fn boxed(target: &EventTarget, name: &'static str, on_event: Box<dyn Fn(&web_sys::Event)>) {
        // Nothing tracks signals here, and saying so keeps debug builds from warning of each read.
        let untracked = move |event: &web_sys::Event| untrack(|| on_event(event));
        let options = EventListenerOptions::enable_prevent_default();
        keep_until_cleanup(EventListener::new_with_options(
            target, name, options, untracked,
        ));
    }
    boxed(
        target,
        name,
        Box::new(move |event| on_event(event.unchecked_ref())),
    );
}

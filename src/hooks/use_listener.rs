//! An event listener that lives as long as its component.

use gloo_events::{EventListener, EventListenerOptions};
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
        let options = EventListenerOptions::enable_prevent_default();
        keep_until_cleanup(EventListener::new_with_options(
            target, name, options, on_event,
        ));
    }
    boxed(
        target,
        name,
        Box::new(move |event| on_event(event.unchecked_ref())),
    );
}

use leptos::ev::{self, Custom, EventDescriptor};
use leptos::prelude::*;
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

/// leptos-use's `use_event_listener`, compiled once and not for each closure.
pub fn use_listener<E>(
    target: impl Into<EventTarget>,
    event: E,
    handler: impl FnMut(E::EventType) + 'static,
) where
    E: EventDescriptor<EventType: JsCast>,
{
    use_listener_with(target, event, handler, UseEventListenerOptions::default());
}

pub fn use_listener_with<E>(
    target: impl Into<EventTarget>,
    event: E,
    mut handler: impl FnMut(E::EventType) + 'static,
    options: UseEventListenerOptions,
) where
    E: EventDescriptor<EventType: JsCast>,
{
    let handler = Box::new(move |event: Event| handler(event.unchecked_into()));
    listen(target.into(), Custom::new(event.name()), handler, options);
}

fn listen(
    target: EventTarget,
    event: Custom<Event>,
    handler: Box<dyn FnMut(Event)>,
    options: UseEventListenerOptions,
) {
    let _ = use_event_listener_with_options(target, event, handler, options);
}

#[expect(dead_code, reason = "an example")]
fn example(is_online: RwSignal<bool>) {
    use_listener(window(), ev::online, move |_| is_online.set(true));
}

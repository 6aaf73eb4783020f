//! Whatever takes the game from the player's hands or eyes.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_document_visibility::use_document_visibility;
use leptos_use_event_listener::use_event_listener;
use web_sys::VisibilityState;

use super::{Input, Intent};
use crate::app::browser::device;

pub(super) fn listen(input: Input) {
    let away = move || _ = input.send(Intent::Away);
    let _ = use_event_listener(window(), ev::blur, move |_| away());
    let _ = use_event_listener(window(), ev::pagehide, move |_| away());

    let visibility = use_document_visibility();
    Effect::new(move || {
        if visibility.get() == VisibilityState::Hidden {
            away();
        }
    });

    let upright = device::media_query("(orientation: portrait)");
    let _ = use_event_listener(upright, ev::change, move |_| away());

    // The Esc that leaves full screen never reaches the page.
    let _ = use_event_listener(document(), ev::fullscreenchange, move |_| {
        if document().fullscreen_element().is_none() {
            away();
        }
    });
    // The browser's menu takes the keyboard without a blur.
    let _ = use_event_listener(window(), ev::contextmenu, move |event| {
        if !event.default_prevented() {
            input.send(Intent::ReleaseAll);
        }
    });
}

//! Whatever takes the game from the player's hands or eyes.

use leptos::ev;
use leptos::prelude::*;

use super::{Input, Intent};
use crate::app::browser::device;
use crate::app::hooks::use_listener;

pub(super) fn listen(input: Input) {
    let away = move || _ = input.send(Intent::Away);
    use_listener(window(), ev::blur, move |_| away());
    use_listener(window(), ev::pagehide, move |_| away());

    use_listener(document(), ev::visibilitychange, move |_| {
        if device::is_hidden() {
            away();
        }
    });

    let upright = device::media_query("(orientation: portrait)");
    use_listener(upright, ev::change, move |_| away());

    // The Esc that leaves full screen never reaches the page.
    use_listener(document(), ev::fullscreenchange, move |_| {
        if document().fullscreen_element().is_none() {
            away();
        }
    });
    // The browser's menu takes the keyboard without a blur.
    use_listener(window(), ev::contextmenu, move |event| {
        if !event.default_prevented() {
            input.send(Intent::ReleaseAll);
        }
    });
}

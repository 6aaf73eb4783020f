//! The settings that a ready screen offers too.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::engine::Speed;

use super::{Button, Choice};
use crate::app::browser::device;
use crate::app::context::{use_notices, use_store};

/// Nothing, where the browser has no full screen.
#[component]
pub fn FullScreenButton() -> impl IntoView {
    let notices = use_notices();
    let toggle = move || {
        spawn_local(async move {
            if !device::toggle_fullscreen().await {
                notices.notify("The browser would not go full screen.");
            }
        });
    };
    device::can_fullscreen()
        .then(|| view! { <Button icon="fullscreen" label="Full screen" on_press=toggle /> })
}

#[component]
pub fn SpeedChoice() -> impl IntoView {
    let store = use_store();
    view! {
        <Choice
            legend="Game speed"
            options=Speed::ALL.to_vec()
            label=|speed: Speed| format!("{}%", speed.percent())
            selected=Signal::derive(move || store.settings.read().speed)
            on_pick=move |speed| store.change_settings(|settings| settings.speed = speed)
        />
        <p class="hint">"Each speed keeps its own records."</p>
    }
}

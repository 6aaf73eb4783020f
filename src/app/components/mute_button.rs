use leptos::prelude::*;

use super::Button;
use crate::app::context::{use_notices, use_store};

#[component]
pub fn MuteButton() -> impl IntoView {
    let settings = use_store().settings;
    let is_muted = move || settings.read().muted;
    view! {
        <Button
            class="round mute"
            icon=move || if is_muted() { "sound-off" } else { "sound-on" }
            label=move || if is_muted() { "Unmute" } else { "Mute" }
            on_press=use_mute_switch()
        />
    }
}

/// Returns a function that switches the sound off or on, and says so.
pub(super) fn use_mute_switch() -> impl Fn() + Copy + Send + Sync {
    let (store, notices) = (use_store(), use_notices());
    move || {
        let muted = !store.settings.read_untracked().muted;
        store.change_settings(|settings| settings.muted = muted);
        notices.announce(if muted { "Sound off" } else { "Sound on" });
    }
}

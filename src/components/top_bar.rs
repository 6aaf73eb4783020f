use leptos::prelude::*;
use ringtail_arcade::keymap::Action;

use super::{Button, Link};
use crate::browser::{device, site};
use crate::hooks::{Intent, use_arcade, use_intents};

#[component]
pub fn TopBar() -> impl IntoView {
    let arcade = use_arcade();
    let is_muted = move || arcade.settings().muted;
    let toggle_mute = move || {
        arcade.change_settings(&|settings| settings.muted = !settings.muted);
        arcade.announce(if is_muted() { "Sound off" } else { "Sound on" }.into());
    };
    use_intents(move |intent| {
        let is_mute = matches!(
            intent,
            Intent::Press {
                action: Action::Mute,
                ..
            }
        );
        if is_mute {
            toggle_mute();
        }
        is_mute
    });
    let toggle_fullscreen = move || {
        wasm_bindgen_futures::spawn_local(async move {
            if !device::toggle_fullscreen().await {
                arcade.notify("The browser would not go full screen.".into());
            }
        });
    };
    let fullscreen = device::can_fullscreen().then(|| {
        view! { <Button class="round not-in-play" icon="fullscreen" label="Full screen" on_press=toggle_fullscreen /> }
    });
    view! {
        <header class="top-bar">
            <a class="brand" href=site::address("")><span>"Ringtail " <b>"Arcade"</b></span></a>
            <nav aria-label="Site">
                <Link class="round" icon="trophy" label="Records" href=site::address("records") />
                <Link class="round" icon="settings" label="Settings" href=site::address("settings") />
            </nav>
            {fullscreen}
            <Button
                class="round"
                icon=move || if is_muted() { "sound-off" } else { "sound-on" }
                label=move || if is_muted() { "Unmute" } else { "Mute" }
                on_press=toggle_mute
            />
        </header>
    }
    .into_any()
}

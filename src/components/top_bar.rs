use leptos::prelude::*;
use ringtail_arcade::keymap::Action;

use super::{Button, Link, MuteButton};
use crate::browser::{device, site};
use crate::hooks::{Intent, use_arcade, use_intents};

#[component]
pub fn TopBar() -> impl IntoView {
    let arcade = use_arcade();
    use_intents(move |intent| {
        let is_mute = matches!(
            intent,
            Intent::Press {
                action: Action::Mute,
                ..
            }
        );
        if is_mute {
            arcade.toggle_mute();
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
            <MuteButton />
        </header>
    }
    .into_any()
}

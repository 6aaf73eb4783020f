use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::components::A;
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::route::Route;
use ringtail_arcade::route::brand::name_parts;

use super::mute_button::use_mute_switch;
use super::{Button, Link, MuteButton, Show};
use crate::app::browser::{device, paths};
use crate::app::context::{Intent, use_intents, use_notices};

const PLACES: [(Route, &str); 3] = [
    (Route::Friends, "friends"),
    (Route::Records, "trophy"),
    (Route::Settings, "settings"),
];

#[component]
pub fn TopBar() -> impl IntoView {
    let (notices, switch_sound) = (use_notices(), use_mute_switch());
    use_intents(move |intent| {
        let is_mute = matches!(
            intent,
            Intent::Press {
                action: Action::Mute,
                ..
            }
        );
        is_mute.then(switch_sound).is_some()
    });
    let toggle_fullscreen = move || {
        spawn_local(async move {
            if !device::toggle_fullscreen().await {
                notices.notify("The browser would not go full screen.");
            }
        });
    };
    let link = |(route, icon): (Route, _)| {
        view! {
            <Link class="round" icon label=route.title() href=paths::path(route) />
        }
    };
    let (name_start, name_end) = name_parts();
    view! {
        <header class="top-bar">
            <A href=paths::path(Route::Home) exact=true attr:class="brand" attr:translate="no">
                <span>{name_start}<b>{name_end}</b></span>
            </A>
            <nav aria-label="Site">{PLACES.map(link)}</nav>
            <Show when=device::can_fullscreen>
                <Button class="round not-in-play" icon="fullscreen" label="Full screen" on_press=toggle_fullscreen />
            </Show>
            <MuteButton />
        </header>
    }
}

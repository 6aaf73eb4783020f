use leptos::prelude::*;
use leptos_router::components::A;
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::route::Route;
use ringtail_arcade::route::brand::name_parts;

use super::mute_button::use_mute_switch;
use super::{Link, MuteButton};
use crate::app::browser::paths;
use crate::app::context::{Intent, use_intents};

/// The way home, Settings and Mute.
#[component]
pub fn TopBar() -> impl IntoView {
    let switch_sound = use_mute_switch();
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
    let (name_start, name_end) = name_parts();
    view! {
        <header class="top-bar">
            <A href=paths::path(Route::Home) exact=true attr:class="brand" attr:translate="no">
                <span>{name_start}<b>{name_end}</b></span>
            </A>
            <Link class="round" icon="settings" label=Route::Settings.title() href=paths::path(Route::Settings) />
            <MuteButton />
        </header>
    }
}

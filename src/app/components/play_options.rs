//! The settings that a ready screen offers too.

use leptos::prelude::*;
use ringtail_arcade::engine::Speed;

use super::{Button, Choice, Dialog, LookChoice, Show};
use crate::app::context::use_store;
use crate::app::lazy::lazy_view;

/// A button, and the dialog that it opens.
/// A race is run at its rival's speed, so it offers none.
#[component]
pub fn PlayOptions(#[prop(into)] is_race: Signal<bool>) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button
            icon="speed"
            label=move || if is_race.get() { "Look" } else { "Speed and look" }
            on_press=move || open.set(true)
        />
        <Dialog open title="Your way">{lazy_view!(rest, |is_race: Signal<bool>| view! { <Choices is_race /> })}</Dialog>
    }
}

#[component]
fn Choices(is_race: Signal<bool>) -> impl IntoView {
    view! {
        <Show when=move || !is_race.get()>
            <SpeedChoice />
        </Show>
        <LookChoice />
    }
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

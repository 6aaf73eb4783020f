//! Remapping keys.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use ringtail_arcade::input::keymap::{Action, Keymap};

use crate::app::components::{Button, Status};
use crate::app::context::{LiveText, use_store};

#[component]
pub(super) fn KeyBindings() -> impl IntoView {
    let (store, message) = (use_store(), LiveText::default());
    let reset = move || {
        store.change_settings(|settings| settings.keymap = Keymap::default());
        message.say("The keys are back to their defaults.");
    };
    view! {
        {Action::ALL.map(|action| view! { <Binding action message /> })}
        <div class="key-answer"><Status message /></div>
        <Button icon="again" label="Reset keys" on_press=reset />
    }
}

#[component]
fn Binding(action: Action, message: LiveText) -> impl IntoView {
    let store = use_store();
    let is_listening = RwSignal::new(false);
    let keys = move || store.settings.read().keymap.labels(action).join(" or ");
    let listen = move |_| {
        is_listening.set(true);
        message.say(format!(
            "Press a key for “{}”, or Esc to cancel.",
            action.title()
        ));
    };
    let capture = move |event: KeyboardEvent| {
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        if !is_listening.get() || is_shortcut || matches!(event.key().as_str(), "Tab" | "Shift") {
            return;
        }
        event.prevent_default();
        event.stop_propagation();
        if event.repeat() {
            return;
        }
        let mut keymap = store.settings.read().keymap.clone();
        if event.key() == "Escape" {
            message.say("Nothing changed.");
        } else if let Err(refusal) = keymap.bind(action, &event.key(), &event.code()) {
            return message.say(refusal.to_string());
        } else {
            store.change_settings(|settings| settings.keymap = keymap.clone());
            message.say(format!("“{}” is now {}.", action.title(), keys()));
        }
        is_listening.set(false);
    };
    let give_up = move |_| {
        if is_listening.try_get() == Some(true) {
            is_listening.set(false);
            message.clear();
        }
    };
    view! {
        <button type="button" class="field binding" on:click=listen on:keydown=capture on:blur=give_up>
            <span>{action.title()}</span>
            " "
            <kbd prop:textContent=move || if is_listening.get() { "Press a key".into() } else { keys() }></kbd>
        </button>
    }
}

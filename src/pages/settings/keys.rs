//! Remapping keys.

use leptos::prelude::*;
use ringtail_arcade::keymap::{Action, Keymap};
use web_sys::KeyboardEvent;

use crate::components::{Button, Status, live};
use crate::hooks::{say, use_arcade};

pub(super) fn keys() -> AnyView {
    let arcade = use_arcade();
    let message = RwSignal::new(String::new());
    let reset = move || {
        arcade.change_settings(&|settings| settings.keymap = Keymap::default());
        say(message, "The keys are back to their defaults.".into());
    };
    view! {
        {Vec::from(Action::ALL.map(|action| binding(action, message)))}
        <Status message />
        <Button icon="again" label="Reset keys" on_press=reset />
    }
    .into_any()
}

fn binding(action: Action, message: RwSignal<String>) -> AnyView {
    let arcade = use_arcade();
    let is_listening = RwSignal::new(false);
    let keys = move || arcade.settings().keymap.labels(action).join(" or ");
    let listen = move |_| {
        is_listening.set(true);
        say(
            message,
            format!("Press a key for “{}”, or Esc to cancel.", action.title()),
        );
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
        let mut keymap = arcade.settings().keymap.clone();
        say(
            message,
            if event.key() == "Escape" {
                "Nothing changed.".into()
            } else if let Err(refusal) = keymap.bind(action, &event.key(), &event.code()) {
                return say(message, refusal.to_string());
            } else {
                arcade.change_settings(&|settings| settings.keymap = keymap.clone());
                format!("“{}” is now {}.", action.title(), keys())
            },
        );
        is_listening.set(false);
    };
    let give_up = move |_| {
        if is_listening.try_get() == Some(true) {
            is_listening.set(false);
            message.set(String::new());
        }
    };
    let shown = TextProp::from(move || {
        if is_listening.get() {
            "Press a key".into()
        } else {
            keys()
        }
    });
    view! {
        <button type="button" class="field binding" on:click=listen on:keydown=capture on:blur=give_up>
            <span>{action.title()}</span>
            " "
            <kbd>{live(shown)}</kbd>
        </button>
    }
    .into_any()
}

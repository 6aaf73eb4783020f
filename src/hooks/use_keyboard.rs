//! Turns keys, and the loss of them, into intents.

use leptos::prelude::*;
use ringtail_arcade::game::Checksum;
use ringtail_arcade::keymap::Action;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::use_arcade::Arcade;
use super::{Device, Intent, set_if_changed, use_arcade, use_listener};
use crate::browser::dom;

/// Where keys mean what the browser says they mean.
const OWN_KEYS: &str = "input[type=text]:not([readonly])";
/// Where Enter does.
const OWN_ENTER: &str = "a, button, dialog";

pub fn use_keyboard() {
    let arcade = use_arcade();
    // The keys that are down and were used. Their repeats must not scroll the page, and their
    // release must not click whatever has focus by then.
    let used = StoredValue::new(Vec::<u32>::new());
    let release_all = move |intent| {
        used.write_value().clear();
        arcade.intents.send(intent);
    };

    let window = dom::window();
    use_listener(&window, "keydown", move |event: &KeyboardEvent| {
        // Autofill sends key events that have no key.
        if !event.is_instance_of::<KeyboardEvent>() {
            return;
        }
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return release_all(Intent::ReleaseAll);
        }
        let source = source_of(event);
        if !event.repeat() {
            used.write_value().retain(|&other| other != source);
            if press(arcade, event, source) {
                used.write_value().push(source);
            }
        }
        if used.read_value().contains(&source) {
            event.prevent_default();
        }
    });
    use_listener(&window, "keyup", move |event: &KeyboardEvent| {
        if !event.is_instance_of::<KeyboardEvent>() {
            return;
        }
        let source = source_of(event);
        arcade.intents.send(Intent::Release { source });
        if used.read_value().contains(&source) {
            event.prevent_default();
        }
    });
    for name in ["blur", "pagehide"] {
        use_listener(&window, name, move |_: &Event| release_all(Intent::Away));
    }
    use_listener(&dom::document(), "visibilitychange", move |_: &Event| {
        if dom::document().hidden() {
            release_all(Intent::Away);
        }
    });
    // The browser's menu takes the keyboard without a blur.
    use_listener(&window, "contextmenu", move |event: &Event| {
        if !event.default_prevented() {
            release_all(Intent::ReleaseAll);
        }
    });
}

/// Names a key by its position, which Shift and Caps Lock cannot change between down and up.
fn source_of(event: &KeyboardEvent) -> u32 {
    let mut digest = Checksum::default();
    event
        .code()
        .bytes()
        .for_each(|byte| digest.add(&[byte.into()]));
    Intent::KEYS | (digest.value() % Intent::PAD_BUTTONS)
}

/// Returns whether the arcade used the key.
fn press(arcade: Arcade, event: &KeyboardEvent, source: u32) -> bool {
    if dom::is_within(event, OWN_KEYS) {
        return false;
    }
    set_if_changed(arcade.device, Device::Keyboard);
    let key = event.key();
    let action = match key.as_str() {
        "Enter" => {
            return !dom::is_within(event, OWN_ENTER) && arcade.intents.send(Intent::Confirm);
        }
        "Escape" => Some(Action::Pause),
        _ => arcade.settings().action(&key, &event.code()),
    };
    action.is_some_and(|action| arcade.intents.press(source, action))
}

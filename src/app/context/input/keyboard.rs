//! Turns keys into intents.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use ringtail_arcade::engine::Checksum;
use ringtail_arcade::input::Focus;
use ringtail_arcade::input::keymap::Action;
use wasm_bindgen::JsCast;

use super::{Device, Input, Intent};
use crate::app::browser::{dom, focus};
use crate::app::hooks::use_listener;

pub(super) fn listen(input: Input) {
    // The keys that are down and were used. Their repeats must not scroll the page, and their
    // release must not click whatever has focus by then.
    let used = StoredValue::new(Vec::<u32>::new());

    use_listener(window(), ev::keydown, move |event| {
        // Autofill sends key events that have no key.
        if !event.is_instance_of::<KeyboardEvent>() {
            return;
        }
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            input.send(Intent::ReleaseAll);
            return;
        }
        let source = source_of(&event);
        if !event.repeat() {
            used.write_value().retain(|&other| other != source);
            if press(input, &event, source) {
                used.write_value().push(source);
            }
        }
        // A held Enter would go on to click each button that its first click gave focus to.
        let is_held_enter =
            event.repeat() && event.key() == "Enter" && focus::kind() != Focus::Text;
        if is_held_enter || used.read_value().contains(&source) {
            event.prevent_default();
        }
    });
    use_listener(window(), ev::keyup, move |event| {
        if !event.is_instance_of::<KeyboardEvent>() {
            return;
        }
        let source = source_of(&event);
        input.send(Intent::Release { source });
        if used.read_value().contains(&source) {
            event.prevent_default();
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
fn press(input: Input, event: &KeyboardEvent, source: u32) -> bool {
    let (focus, key) = (focus::kind(), event.key());
    // A field that has just given up focus has had its use of this key.
    if focus == Focus::Text || event.default_prevented() {
        return false;
    }
    input.note_activity(Device::Keyboard);
    let action = match key.as_str() {
        "Enter" => {
            let is_taken = focus == Focus::Button || dom::is_within(event, "dialog");
            return !is_taken && input.send(Intent::Confirm);
        }
        "Escape" => Some(Action::Pause),
        _ => input.settings.read_untracked().action(&key, &event.code()),
    };
    action.is_some_and(|action| focus.allows(&key, action) && input.press(source, action))
}

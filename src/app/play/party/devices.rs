//! The rest of the arcade hears every device as one player. A party has to tell them apart, so it
//! listens first, and keeps the players' buttons from the menus.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::input::{Focus, PadButton, Pads};
use ringtail_arcade::play::party::PartyCommand;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::app::browser::{device, dom, focus, gamepad};
use crate::app::context::{Device, Intent, use_input, use_intents, use_store};
use crate::app::hooks::{PartyHandle, set_if_changed, use_frames, use_listener};

/// A tablet has this much room either way round, and a phone has not. `party.css` asks the same.
const ROOMY: &str = "(min-width: 600px) and (min-height: 600px)";

pub(super) fn listen(party: PartyHandle) {
    listen_to_keys(party);
    listen_to_pointers(party);
    let (is_pad_in_menu, input) = (listen_to_gamepads(party), use_input());
    use_intents(move |intent| {
        let is_pad = input.device.get_untracked() == Device::Gamepad;
        let command = match intent {
            Intent::Press {
                action: Action::Mute,
                ..
            } => return false,
            Intent::Press { action, .. } if is_pad => {
                return action == Action::Pause || !is_pad_in_menu.get_value();
            }
            Intent::Press {
                action: Action::Pause,
                ..
            } => PartyCommand::TogglePause,
            Intent::Confirm => PartyCommand::GoOn,
            Intent::ReleaseAll => PartyCommand::ReleaseAll,
            Intent::Away => PartyCommand::Away,
            _ => return false,
        };
        party.send(command);
        true
    });
}

/// On the document, to come before the window's listener, which leaves a key that has been used.
fn listen_to_keys(party: PartyHandle) {
    let (settings, input) = (use_store().settings, use_input());
    let follow = move |event: KeyboardEvent, is_down: bool| {
        // Autofill sends key events that have no key.
        if !event.is_instance_of::<KeyboardEvent>() {
            return;
        }
        let (key, code) = (event.key(), event.code());
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        let is_mute = settings.read_untracked().action(&key, &code) == Some(Action::Mute);
        let is_claimed = party.model.with_value(|it| {
            it.claims_key(&key, &code, focus::kind() != Focus::None)
                && (!is_mute || it.has_key(&key, &code))
        });
        let is_claimed = is_claimed && !is_shortcut && dom::find("dialog[open]").is_none();
        if is_claimed {
            event.prevent_default();
            set_if_changed(input.device, &Device::Keyboard);
        }
        if !is_down || is_claimed && !event.repeat() {
            party.send(PartyCommand::Key { key, code, is_down });
        }
    };
    use_listener(document(), ev::keydown, move |event| follow(event, true));
    use_listener(document(), ev::keyup, move |event| follow(event, false));
}

/// Each corner hears its own presses.
fn listen_to_pointers(party: PartyHandle) {
    let release = move |event: ev::PointerEvent| {
        party.send(PartyCommand::Release {
            source: Intent::pointer(&event),
        });
    };
    use_listener(window(), ev::pointerdown, move |_| {
        party.send(PartyCommand::Noise)
    });
    use_listener(window(), ev::pointercancel, release);
    use_listener(window(), ev::pointerup, move |event| {
        // Browsers make no click of a second finger, and the first is on someone's corner.
        if let Some(button) = dom::closest(&event, ".party button").filter(|_| !event.is_primary())
        {
            button.unchecked_into::<HtmlElement>().click();
        }
        release(event);
    });
    use_listener(document(), ev::contextmenu, move |event| {
        if dom::is_within(&event, ".corner") || party.view.read_untracked().is_live() {
            event.prevent_default();
        }
    });
    let measure = move || party.send(PartyCommand::Roomy(device::media_query(ROOMY).matches()));
    measure();
    use_listener(window(), ev::resize, move |_| measure());
}

/// Returns whether a gamepad may work the menu on screen: only once it has moved focus there.
fn listen_to_gamepads(party: PartyHandle) -> StoredValue<bool> {
    let (slots, is_in_menu) = (RwSignal::new(Vec::new()), StoredValue::new(false));
    let pads = StoredValue::new(Vec::<(u32, Pads)>::new());
    let poll = move || {
        let samples = gamepad::samples();
        if set_if_changed(slots, &Vec::from_iter(samples.iter().map(|it| it.slot))) {
            pads.update_value(|pads| {
                pads.retain(|(slot, _)| samples.iter().any(|it| it.slot == *slot));
                let is_new = |slot: &u32| pads.iter().all(|(known, _)| known != slot);
                let new = Vec::from_iter(slots.get_untracked().into_iter().filter(is_new));
                pads.extend(new.into_iter().map(|slot| (slot, Pads::default())));
            });
            party.send(PartyCommand::Pads(slots.get_untracked()));
        }
        for (slot, pad) in pads.write_value().iter_mut() {
            let own = samples.iter().find(|it| it.slot == *slot);
            for (button, is_down) in pad.read(own.copied().as_slice()) {
                let is_menu = party
                    .view
                    .with_untracked(|view| !view.is_live() && !view.is_guarded);
                if is_down && is_menu && matches!(button, PadButton::Up | PadButton::Down) {
                    is_in_menu.set_value(true);
                }
                if dom::find("dialog[open]").is_none() {
                    party.send(PartyCommand::Pad {
                        slot: *slot,
                        button,
                        is_down,
                    });
                }
            }
        }
    };
    poll();
    use_frames(move || !slots.read().is_empty(), move |_| poll());
    use_listener(window(), ev::gamepadconnected, move |_| poll());
    use_listener(window(), ev::gamepaddisconnected, move |_| poll());
    let screen = party.select(|view| (view.step, view.is_paused));
    Effect::watch(
        move || screen.track(),
        move |_, _, _| is_in_menu.set_value(false),
        false,
    );
    is_in_menu
}

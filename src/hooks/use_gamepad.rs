//! Turns gamepad buttons into intents. What no game or hold button uses drives the menus.

use leptos::prelude::*;
use ringtail_arcade::keymap::Action;
use web_sys::Event;

use super::use_arcade::Arcade;
use super::use_time::use_frames;
use super::{Device, Intent, set_if_changed, use_arcade, use_listener};
use crate::browser::gamepad::{self, PadButton, PadState};
use crate::browser::{dom, focus};

/// Start and Restart share a button: they are never on screen together.
fn binding(action: Action) -> (PadButton, &'static str) {
    match action {
        Action::Left => (PadButton::Left, "←"),
        Action::Right => (PadButton::Right, "→"),
        Action::Act => (PadButton::A, "A"),
        Action::Pause => (PadButton::Start, "Menu"),
        Action::Mute => (PadButton::Select, "View"),
        Action::Start | Action::Restart => (PadButton::X, "X"),
        Action::EndRun => (PadButton::Y, "Y"),
    }
}

pub(super) fn pad_label(action: Action) -> &'static str {
    binding(action).1
}

pub fn use_gamepad() {
    let arcade = use_arcade();
    let connected = RwSignal::new(gamepad::any_connected());
    let state = StoredValue::new(PadState::default());
    let poll = move || {
        let before = state.get_value();
        let now = before.poll();
        state.set_value(now);
        for button in PadButton::ALL {
            let source = Intent::PAD_BUTTONS + button as u32;
            match (before.is_down(button), now.is_down(button)) {
                (false, true) => press(arcade, button, source),
                (true, false) => drop(arcade.intents.send(Intent::Release { source })),
                _ => {}
            }
        }
    };
    // Gamepads have no button events, so they are polled, but only while one is plugged in.
    use_frames(connected.into(), move |_| poll());
    for name in ["gamepadconnected", "gamepaddisconnected"] {
        use_listener(&dom::window(), name, move |_: &Event| {
            poll();
            connected.set(gamepad::any_connected());
            if !connected.get_untracked() && arcade.device.get_untracked() == Device::Gamepad {
                arcade.device.set(Device::Keyboard);
            }
        });
    }
}

fn press(arcade: Arcade, button: PadButton, source: u32) {
    set_if_changed(arcade.device, Device::Gamepad);
    arcade.audio.read_value().unlock();
    let mut used = false;
    for action in Action::ALL {
        if binding(action).0 == button {
            used |= arcade.intents.press(source, action);
        }
    }
    // A stray tilt in mid-play, or just after it, must not put focus on a button.
    let in_play = dom::find(".arena:is([data-input=game], [data-input=guarded])").is_some();
    if !used && !in_play {
        drive_menu(arcade, button);
    }
}

fn drive_menu(arcade: Arcade, button: PadButton) {
    match button {
        PadButton::Up | PadButton::Down => focus::step(button == PadButton::Down),
        PadButton::Left | PadButton::Right => {
            let forwards = button == PadButton::Right;
            if !focus::nudge_slider(forwards) {
                focus::step(forwards);
            }
        }
        PadButton::A => focus::activate(),
        PadButton::B => match dom::find("dialog[open] .dismiss") {
            Some(dismiss) => dismiss.click(),
            None => focus::move_to(".brand"),
        },
        PadButton::Start => drop(arcade.intents.send(Intent::Confirm)),
        PadButton::X | PadButton::Y | PadButton::Select => {}
    }
}

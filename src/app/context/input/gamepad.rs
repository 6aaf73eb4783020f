//! Turns gamepad buttons into intents. What no game or hold button uses drives the menus.

use leptos::ev;
use leptos::prelude::*;
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::input::{Focus, PadButton, Pads};

use super::{Device, Input, Intent};
use crate::app::browser::{dom, focus, gamepad};
use crate::app::context::use_audio;
use crate::app::hooks::{use_frames, use_listener};

pub(super) fn listen(input: Input) {
    let audio = use_audio();
    let pads = StoredValue::new(Pads::default());
    let is_connected = RwSignal::new(!gamepad::samples().is_empty());
    let poll = move || {
        let changes = pads.write_value().read(&gamepad::samples());
        for (button, is_down) in changes {
            let source = Intent::PAD_BUTTONS + button as u32;
            if is_down {
                audio.unlock();
                press(input, button, source);
            } else {
                input.send(Intent::Release { source });
            }
        }
    };
    // Gamepads have no button events, so they are polled, but only while one is plugged in.
    use_frames(move || is_connected.get(), move |_| poll());

    use_listener(window(), ev::gamepadconnected, move |_| {
        poll();
        is_connected.set(true);
    });
    use_listener(window(), ev::gamepaddisconnected, move |_| {
        poll();
        is_connected.set(!gamepad::samples().is_empty());
        if input.device.get() == Device::Gamepad {
            input.device.set(Device::Keyboard);
            input.send(Intent::Away);
        }
    });
}

fn press(input: Input, button: PadButton, source: u32) {
    input.note_activity(Device::Gamepad);
    let mut is_used = false;
    for action in Action::ALL {
        if PadButton::for_action(action).0 == button {
            is_used |= input.press(source, action);
        }
    }
    // A stray tilt in mid-play, or just after it, must not put focus on a button.
    let is_in_play = dom::find(".arena:is([data-input=game], [data-input=guarded])").is_some();
    if !is_used && !is_in_play {
        drive_menu(input, button);
    }
}

fn drive_menu(input: Input, button: PadButton) {
    match button {
        PadButton::Up | PadButton::Down => {
            let forwards = button == PadButton::Down;
            if !focus::scroll_dialog(forwards) {
                focus::step(forwards);
            }
        }
        PadButton::Left | PadButton::Right => {
            let forwards = button == PadButton::Right;
            if !focus::nudge_slider(forwards) {
                focus::step(forwards);
            }
        }
        PadButton::A if focus::kind() != Focus::None => focus::activate(),
        PadButton::A | PadButton::Start => _ = input.send(Intent::Confirm),
        PadButton::B => match dom::find("dialog[open] .dismiss") {
            Some(dismiss) => dismiss.click(),
            None => focus::move_to(".brand"),
        },
        PadButton::X | PadButton::Y | PadButton::Select => {}
    }
}

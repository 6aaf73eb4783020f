//! Samples the connected gamepads.

use ringtail_arcade::input::PadSample;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::dom::window;

/// Slots may be empty, and the call itself fails where a frame's policy forbids gamepads.
pub fn samples() -> Vec<PadSample> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    let pads = slots.into_iter().filter(|slot| slot.is_object());
    pads.map(|pad| sample(&pad.unchecked_into())).collect()
}

fn sample(pad: &Gamepad) -> PadSample {
    let buttons = pad.buttons().into_iter().zip(0..u16::BITS);
    let pressed = buttons.filter(|(button, _)| button.unchecked_ref::<GamepadButton>().pressed());
    let axes = pad.axes();
    PadSample {
        slot: pad.index(),
        is_standard: pad.mapping() == GamepadMappingType::Standard,
        pressed: pressed.map(|(_, number)| 1 << number).sum(),
        stick: [0, 1].map(|axis| axes.get(axis).as_f64().unwrap_or(0.0)),
    }
}

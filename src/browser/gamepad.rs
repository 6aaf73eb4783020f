//! Reads every connected gamepad as one.

use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::dom::window;

/// A stick counts as pushed past this, and as let go only well inside it, so it cannot chatter.
const STICK_PUSHED: f64 = 0.5;
const STICK_RELEASED: f64 = 0.3;

/// A button's number in the standard layout. The left stick doubles as the d-pad.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PadButton {
    A = 0,
    B = 1,
    X = 2,
    Y = 3,
    Select = 8,
    Start = 9,
    Up = 12,
    Down = 13,
    Left = 14,
    Right = 15,
}

impl PadButton {
    pub const ALL: [PadButton; 10] = {
        use PadButton::*;
        [A, B, X, Y, Select, Start, Up, Down, Left, Right]
    };

    /// The stick's axis for this direction, and its sign.
    fn axis(self) -> Option<(u32, f64)> {
        match self {
            PadButton::Left => Some((0, -1.0)),
            PadButton::Right => Some((0, 1.0)),
            PadButton::Up => Some((1, -1.0)),
            PadButton::Down => Some((1, 1.0)),
            _ => None,
        }
    }
}

/// Which buttons are down.
#[derive(Clone, Copy, Default)]
pub struct PadState(u16);

impl PadState {
    pub fn is_down(self, button: PadButton) -> bool {
        self.0 & 1 << button as u16 != 0
    }

    /// The state now, given that `self` was the last one.
    pub fn poll(self) -> Self {
        let mut down = 0;
        for pad in pads() {
            let (buttons, axes) = (pad.buttons(), pad.axes());
            for button in PadButton::ALL {
                let key = buttons.get(button as u32);
                let pressed = key.is_object() && key.unchecked_into::<GamepadButton>().pressed();
                let limit = if self.is_down(button) {
                    STICK_RELEASED
                } else {
                    STICK_PUSHED
                };
                let tilt = |(axis, sign): (u32, f64)| Some(axes.get(axis).as_f64()? * sign);
                let pushed = button
                    .axis()
                    .and_then(tilt)
                    .is_some_and(|tilt| tilt > limit);
                down |= u16::from(pressed || pushed) << button as u16;
            }
        }
        Self(down)
    }
}

pub fn any_connected() -> bool {
    pads().next().is_some()
}

/// Slots may be empty, and the call itself fails where a frame's policy forbids gamepads.
fn pads() -> impl Iterator<Item = Gamepad> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    slots
        .into_iter()
        .filter(|slot| slot.is_object())
        .map(JsCast::unchecked_into)
}

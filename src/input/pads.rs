//! Reads every connected gamepad as one.

use strum::{EnumIter, IntoEnumIterator};

use crate::input::keymap::Action;

/// A stick counts as pushed past this, and as let go only well inside it, so it cannot chatter.
const STICK_PUSHED: f64 = 0.5;
const STICK_RELEASED: f64 = 0.3;

/// A button's number in the standard layout. The left stick doubles as the d-pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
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
    /// The button for `action`, and its label. Start and Restart share one: they are never on
    /// screen together.
    pub fn for_action(action: Action) -> (PadButton, &'static str) {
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

    /// How far `stick` is pushed in this button's direction.
    fn tilt(self, [x, y]: [f64; 2]) -> f64 {
        match self {
            PadButton::Left => -x,
            PadButton::Right => x,
            PadButton::Up => -y,
            PadButton::Down => y,
            _ => 0.0,
        }
    }

    fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// One gamepad as the browser reports it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadSample {
    pub slot: u32,
    /// Whether the browser knows its layout.
    pub is_standard: bool,
    /// A bit for each of its first 16 buttons.
    pub pressed: u16,
    /// Its first two axes.
    pub stick: [f64; 2],
}

/// A device of unknown layout may be a pen tablet or a pair of pedals, which rest far from zero.
#[derive(Clone, Copy, Debug)]
struct Rest {
    slot: u32,
    has_stick: bool,
    /// The buttons that have never been seen up.
    stuck: u16,
}

#[derive(Clone, Debug, Default)]
pub struct Pads {
    rests: Vec<Rest>,
    down: u16,
}

impl Pads {
    /// Takes in the connected gamepads. Returns each button that went down (true) or came up.
    pub fn read(&mut self, samples: &[PadSample]) -> Vec<(PadButton, bool)> {
        self.rests
            .retain(|rest| samples.iter().any(|it| it.slot == rest.slot));
        let before = self.down;
        self.down = 0;
        for sample in samples {
            let rest = self.rest_of(sample);
            self.down |= sample.pressed & !rest.stuck;
            for button in PadButton::iter() {
                let was_down = before & button.bit() != 0;
                let limit = if was_down {
                    STICK_RELEASED
                } else {
                    STICK_PUSHED
                };
                if rest.has_stick && button.tilt(sample.stick) > limit {
                    self.down |= button.bit();
                }
            }
        }
        let changed = PadButton::iter().filter(|it| (before ^ self.down) & it.bit() != 0);
        changed.map(|it| (it, self.down & it.bit() != 0)).collect()
    }

    fn rest_of(&mut self, sample: &PadSample) -> Rest {
        if let Some(rest) = self.rests.iter_mut().find(|rest| rest.slot == sample.slot) {
            rest.stuck &= sample.pressed;
            return *rest;
        }
        let is_centred = sample.stick.iter().all(|axis| axis.abs() < STICK_RELEASED);
        let rest = Rest {
            slot: sample.slot,
            has_stick: sample.is_standard || is_centred,
            stuck: if sample.is_standard {
                0
            } else {
                sample.pressed
            },
        };
        self.rests.push(rest);
        rest
    }
}

#[cfg(test)]
mod tests {
    use super::PadButton::*;
    use super::*;

    fn pad(x: f64, pressed: u16) -> PadSample {
        PadSample {
            slot: 1,
            is_standard: true,
            pressed,
            stick: [x, 0.0],
        }
    }

    fn unmapped(stick: [f64; 2], pressed: u16) -> PadSample {
        PadSample {
            slot: 0,
            is_standard: false,
            pressed,
            stick,
        }
    }

    #[test]
    fn a_stick_does_not_chatter_and_unplugging_lets_go() {
        let mut pads = Pads::default();
        assert_eq!(pads.read(&[pad(0.4, 0)]), []);
        assert_eq!(pads.read(&[pad(0.6, 1)]), [(A, true), (Right, true)]);
        assert_eq!(pads.read(&[pad(0.4, 1)]), []);
        assert_eq!(pads.read(&[]), [(A, false), (Right, false)]);
    }

    #[test]
    fn a_pen_tablet_is_not_input_and_leaves_a_real_pad_working() {
        let (mut pads, resting) = (Pads::default(), unmapped([-1.0, -1.0], 1));
        assert_eq!(pads.read(&[resting, pad(0.0, 0)]), []);
        assert_eq!(pads.read(&[unmapped([0.0, 0.0], 1), pad(0.0, 0)]), []);
        assert_eq!(pads.read(&[resting, pad(-1.0, 0)]), [(Left, true)]);
        assert_eq!(pads.read(&[resting, pad(0.0, 0)]), [(Left, false)]);
    }

    #[test]
    fn an_unmapped_pad_that_rests_in_the_middle_is_usable() {
        let mut pads = Pads::default();
        assert_eq!(pads.read(&[unmapped([0.0, 0.0], 1)]), []);
        assert_eq!(pads.read(&[unmapped([0.0, 1.0], 0)]), [(Down, true)]);
        assert_eq!(pads.read(&[unmapped([0.0, 1.0], 1)]), [(A, true)]);
    }
}

//! The player's intent for one tick, and the latch that gathers it between ticks.

/// What the player does during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub left: bool,
    pub right: bool,
    /// Fresh presses of the action (jump, flap or hit) since the last tick, up to
    /// [`Input::MAX_PRESSES`]. A count, so that presses made during one slow frame are all judged
    /// against what that frame showed.
    pub presses: u8,
    /// Whether the action is down.
    pub held: bool,
}

impl Input {
    pub const MAX_PRESSES: u8 = 4;

    pub const IDLE: Input = Input {
        left: false,
        right: false,
        presses: 0,
        held: false,
    };

    /// One tap of the action.
    pub const TAP: Input = Input {
        presses: 1,
        ..Input::IDLE
    };

    /// −1 for left, 1 for right, 0 for neither or both.
    pub fn direction(self) -> i32 {
        i32::from(self.right) - i32::from(self.left)
    }
}

/// A control that the games know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Left,
    Right,
    Action,
}

/// Turns presses and releases, which come at any moment, into one [`Input`] for each tick.
#[derive(Clone, Debug, Default)]
pub struct InputLatch {
    /// Each control that is down, with the key, finger or button that holds it.
    down: Vec<(u32, Control)>,
    /// What was pressed since the last tick, so that a tap shorter than a tick still counts.
    fresh: Input,
}

impl InputLatch {
    /// `source` tells keys and fingers apart: a control stays down until all have let go.
    pub fn press(&mut self, source: u32, control: Control) {
        self.release(source);
        self.down.push((source, control));
        match control {
            Control::Left => self.fresh.left = true,
            Control::Right => self.fresh.right = true,
            Control::Action => self.fresh.presses = Input::MAX_PRESSES.min(self.fresh.presses + 1),
        }
    }

    pub fn release(&mut self, source: u32) {
        self.down.retain(|&(holder, _)| holder != source);
    }

    /// Lets go of everything, for when releases may never arrive.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Forgets taps but not holds, for when play starts or resumes.
    pub fn forget_taps(&mut self) {
        self.fresh = Input::IDLE;
    }

    /// Whether the next tick has a press of the action.
    pub fn has_press(&self) -> bool {
        self.fresh.presses > 0
    }

    /// The input for the next tick.
    pub fn take(&mut self) -> Input {
        let fresh = std::mem::take(&mut self.fresh);
        let is_down = |control| self.down.iter().any(|&(_, held)| held == control);
        Input {
            left: fresh.left || is_down(Control::Left),
            right: fresh.right || is_down(Control::Right),
            presses: fresh.presses,
            held: is_down(Control::Action),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_shorter_than_a_tick_still_counts_once() {
        let mut latch = InputLatch::default();
        for control in [Control::Action, Control::Left] {
            latch.press(1, control);
            latch.release(1);
        }
        assert_eq!(
            latch.take(),
            Input {
                left: true,
                ..Input::TAP
            }
        );
        assert_eq!(latch.take(), Input::IDLE);
    }

    #[test]
    fn a_held_action_is_one_press() {
        let mut latch = InputLatch::default();
        latch.press(1, Control::Action);
        assert_eq!(
            latch.take(),
            Input {
                held: true,
                ..Input::TAP
            }
        );
        assert_eq!(
            latch.take(),
            Input {
                held: true,
                ..Input::IDLE
            }
        );
    }

    #[test]
    fn a_control_stays_down_until_every_source_lets_go() {
        let mut latch = InputLatch::default();
        latch.press(1, Control::Right);
        latch.press(2, Control::Right);
        latch.take();
        latch.release(1);
        assert!(latch.take().right);
        latch.release(2);
        assert!(!latch.take().right);
    }

    #[test]
    fn presses_in_one_tick_are_counted_up_to_the_limit() {
        let mut latch = InputLatch::default();
        (0..300).for_each(|source| latch.press(source, Control::Action));
        assert_eq!(latch.take().presses, Input::MAX_PRESSES);
    }
}

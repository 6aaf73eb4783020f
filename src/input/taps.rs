//! Tells the tail of a double click from a new press.

/// The usual default of desktop systems.
const DOUBLE_CLICK_MS: f64 = 500.0;
/// How far a finger lands from its last tap, in CSS pixels.
const DOUBLE_CLICK_REACH: f64 = 28.0;

/// When and where a pointer acted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub ms: f64,
    pub x: f64,
    pub y: f64,
}

/// Lets a gesture act only on the control that it began on, and never on what that control put
/// under the pointer. A `C` identifies a control.
#[derive(Debug)]
pub struct Taps<C> {
    last_click: Option<(Spot, C)>,
    pressed: Option<C>,
    is_tail: bool,
}

impl<C> Default for Taps<C> {
    fn default() -> Self {
        Self {
            last_click: None,
            pressed: None,
            is_tail: false,
        }
    }
}

impl<C: PartialEq> Taps<C> {
    /// A pointer went down, on `control` if on any. Returns whether that counts.
    pub fn press(&mut self, spot: Spot, control: Option<C>) -> bool {
        self.is_tail = self.last_click.as_ref().is_some_and(|(last, clicked)| {
            (0.0..DOUBLE_CLICK_MS).contains(&(spot.ms - last.ms))
                && (spot.x - last.x).hypot(spot.y - last.y) < DOUBLE_CLICK_REACH
                && control.as_ref() != Some(clicked)
        });
        self.pressed = control;
        !self.is_tail
    }

    /// The player pressed a key or scrolled, so whatever the pointer does next is a new gesture.
    pub fn interrupt(&mut self) {
        self.last_click = None;
    }

    /// The last press became a click. Returns whether that counts.
    pub fn click(&mut self, spot: Spot, control: Option<C>) -> bool {
        let counts = !self.is_tail && (self.pressed.is_none() || self.pressed == control);
        if counts {
            self.last_click = control.map(|control| (spot, control));
        }
        counts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether each of these taps counts, given as its time, place and control.
    fn count<const N: usize>(taps: [(f64, f64, Option<&str>); N]) -> [bool; N] {
        let mut guard = Taps::default();
        taps.map(|(ms, x, control)| {
            let spot = Spot { ms, x, y: 0.0 };
            let pressed = guard.press(spot, control);
            assert_eq!(guard.click(spot, control), pressed);
            pressed
        })
    }

    #[test]
    fn a_second_click_does_not_reach_what_the_first_one_opened() {
        let (erase, yes) = (Some("Erase"), Some("Yes"));
        let taps = [
            (0.0, 0.0, erase),
            (150.0, 9.0, yes),
            (300.0, 0.0, None),
            (600.0, 0.0, yes),
        ];
        assert_eq!(count(taps), [true, false, false, true]);
    }

    #[test]
    fn the_same_control_another_place_and_taps_on_the_game_all_count() {
        let (mute, pause) = (Some("Mute"), Some("Pause"));
        assert_eq!(
            count([(0.0, 0.0, mute), (90.0, 0.0, mute), (180.0, 50.0, pause)]),
            [true; 3]
        );
        assert_eq!(
            count([(0.0, 0.0, None), (90.0, 0.0, None), (180.0, 0.0, pause)]),
            [true; 3]
        );
    }

    #[test]
    fn letting_go_of_a_held_button_does_not_click_what_has_replaced_it() {
        let (mut guard, spot) = (
            Taps::default(),
            Spot {
                ms: 0.0,
                x: 0.0,
                y: 0.0,
            },
        );
        assert!(guard.press(spot, Some("Next")));
        assert!(!guard.click(Spot { ms: 900.0, ..spot }, Some("Start")));
    }
}

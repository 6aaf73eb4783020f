//! Whose a key or button is, and who can play at once.

use super::{Hands, Party, SEATS};
use crate::engine::Control;
use crate::games::GameKind;
use crate::input::PadButton;
use crate::input::keymap::Key;

/// Left, jump and right, for the keyboard's left-hand player and for its right-hand one.
const KEY_SETS: [[&str; 3]; 2] = [["A", "W", "D"], ["ArrowLeft", "ArrowUp", "ArrowRight"]];
const CONTROLS: [Control; 3] = [Control::Left, Control::Action, Control::Right];
const KEYBOARD_ROWS: [&str; 4] = ["1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
const MIDDLE_COLUMN: usize = 5;

/// On-screen keyboards give no place, so there the name stands in.
pub(super) fn code_of(key: &Key) -> &str {
    if key.code.is_empty() {
        &key.name
    } else {
        &key.code
    }
}

/// Menus and the browser keep the others.
pub(super) fn can_be_a_players(key: &Key) -> bool {
    key.is_identified() && (key.is_character() || key.name.starts_with("Arrow"))
}

/// How far to the right a key lies.
fn column(code: &str) -> usize {
    let letter = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
    let in_rows = letter.and_then(|letter| KEYBOARD_ROWS.iter().find_map(|row| row.find(letter)));
    in_rows.unwrap_or(if code == "Space" {
        MIDDLE_COLUMN - 1
    } else {
        2 * MIDDLE_COLUMN
    })
}

/// The seats in the order that a newcomer is offered them: on their key's side of the screen first.
pub(super) fn seats_for(hands: &Hands) -> [usize; SEATS] {
    match hands {
        Hands::Key { code, .. } if column(code) < MIDDLE_COLUMN => [0, 2, 1, 3],
        Hands::Key { .. } => [1, 3, 0, 2],
        _ => [0, 1, 2, 3],
    }
}

/// Any of the four face buttons will do.
pub(super) fn pad_control(button: PadButton) -> Option<Control> {
    match button {
        PadButton::A | PadButton::B | PadButton::X | PadButton::Y => Some(Control::Action),
        PadButton::Left => Some(Control::Left),
        PadButton::Right => Some(Control::Right),
        _ => None,
    }
}

impl Party {
    pub(super) fn hands(&self, seat: usize) -> Option<&Hands> {
        Some(&self.kept.seats[seat].as_ref()?.hands)
    }

    pub(super) fn seat_of_key(&self, key: &Key) -> Option<usize> {
        (0..SEATS).find(|&seat| matches!(self.hands(seat), Some(Hands::Key { code, .. }) if code == code_of(key)))
    }

    /// The people who play `game` next: all who have yet to, as far as there are controls for them.
    /// Leaders go first, so that the others know what to beat.
    pub(super) fn next_turn(&self, game: GameKind) -> Vec<usize> {
        let table = self.kept.contest.iter().flat_map(|contest| contest.table());
        let (mut keys, mut corners) = (0, 0);
        let has_controls = |&seat: &usize| {
            let (taken, most) = match self.hands(seat) {
                None | Some(Hands::Bot(_)) => return false,
                _ if self.kept.have_played[seat] => return false,
                Some(Hands::Key { .. }) if !game.is_tap_only() => (&mut keys, KEY_SETS.len()),
                Some(Hands::Corner) if !game.is_tap_only() && !self.is_roomy => (&mut corners, 1),
                _ => return true,
            };
            *taken += 1;
            *taken <= most
        };
        table
            .map(|standing| standing.seat)
            .filter(has_controls)
            .collect()
    }

    /// Who has each of the [`KEY_SETS`] in a round that needs them. One player alone has both, and
    /// so has one who plays by mouse.
    fn key_set_owners(&self) -> Option<[usize; 2]> {
        let turn = &self
            .heat
            .as_ref()
            .filter(|heat| !heat.course.kind().is_tap_only())?
            .turn;
        let typists = || {
            turn.iter().filter_map(|&seat| match self.hands(seat)? {
                Hands::Key { code, .. } => Some((column(code), seat)),
                _ => None,
            })
        };
        let corner = || {
            turn.iter()
                .copied()
                .find(|&seat| self.hands(seat) == Some(&Hands::Corner))
        };
        let ends = typists().min().zip(typists().max());
        ends.map(|(left, right)| [left.1, right.1])
            .or_else(|| Some([corner()?; 2]))
    }

    /// What `key` does, and for whom. As in a keymap, the letter typed wins over its place.
    pub(super) fn key_control(&self, key: &Key) -> Option<(usize, Control)> {
        let in_a_set = |name: &str| {
            let mut sets = KEY_SETS.iter().zip(self.key_set_owners()?);
            sets.find_map(|(set, seat)| {
                Some((seat, CONTROLS[set.iter().position(|it| *it == name)?]))
            })
        };
        let by_place = || in_a_set(key.code.strip_prefix("Key")?);
        let own_key = || Some((self.seat_of_key(key)?, Control::Action));
        in_a_set(&key.name).or_else(by_place).or_else(own_key)
    }

    /// The keys or buttons that `seat` plays with just now. A corner needs none.
    pub(super) fn caps(&self, seat: usize) -> Vec<String> {
        let steers = self
            .heat
            .as_ref()
            .is_some_and(|heat| !heat.course.kind().is_tap_only());
        let names: &[&str] = match self.hands(seat) {
            Some(Hands::Key { code, label }) => match self.key_set_owners() {
                Some([left, right]) if left == right && left == seat => {
                    &KEY_SETS[usize::from(column(code) >= MIDDLE_COLUMN)]
                }
                Some([left, _]) if left == seat => &KEY_SETS[0],
                Some([_, right]) if right == seat => &KEY_SETS[1],
                _ => return vec![label.clone()],
            },
            Some(Hands::Pad(_)) if steers => &["ArrowLeft", "A", "ArrowRight"],
            Some(Hands::Pad(_)) => &["A"],
            _ => &[],
        };
        Vec::from_iter(names.iter().map(|name| Key::new(name, "").label()))
    }

    /// A seat whose gamepad is unplugged.
    pub(super) fn waiting_seat(&self) -> Option<usize> {
        (0..SEATS).find(|&seat| self.is_unplugged(seat))
    }

    pub(super) fn is_unplugged(&self, seat: usize) -> bool {
        matches!(self.hands(seat), Some(Hands::Pad(slot)) if !self.pads.contains(slot))
    }

    /// Whether a key that is pressed now is the party's, so that nothing else may act on it.
    pub fn claims_key(&self, key: &str, code: &str, is_on_control: bool) -> bool {
        let key = Key::new(key, code);
        let is_for_menus = is_on_control && key.name == "Space" && !self.is_guarded();
        can_be_a_players(&key) && (self.key_control(&key).is_some() || !is_for_menus)
    }

    /// Whether a key is some player's, whatever else it is bound to.
    pub fn has_key(&self, key: &str, code: &str) -> bool {
        self.key_control(&Key::new(key, code)).is_some()
    }
}

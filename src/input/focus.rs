//! Which keys the focused control keeps for itself, so that one press never does two things.

use crate::input::keymap::Action;

/// The kind of control that has focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Text,
    /// A slider or a radio button, which arrows change.
    Range,
    /// A button, link, checkbox or fold.
    Button,
    None,
}

impl Focus {
    /// Whether `key`, a `KeyboardEvent.key`, may also stand for `action`. A game's own controls
    /// nearly always may, since the game takes them from the browser only in play.
    pub fn allows(self, key: &str, action: Action) -> bool {
        let is_kept = match self {
            Focus::Text => return false,
            Focus::Range => {
                key.starts_with("Arrow")
                    || matches!(key, " " | "Home" | "End" | "PageUp" | "PageDown")
            }
            // A hold button takes its key only while it is on screen, and Enter still presses any other.
            Focus::Button => {
                key == " " && !matches!(action, Action::Start | Action::Restart | Action::EndRun)
            }
            Focus::None => false,
        };
        !is_kept || !action.is_shortcut()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_gives_way_to_the_focused_control() {
        for (focus, key, action, is_allowed) in [
            (Focus::Range, "ArrowDown", Action::Mute, false),
            (Focus::Range, "End", Action::Pause, false),
            (Focus::Range, "m", Action::Mute, true),
            (Focus::Button, " ", Action::Mute, false),
            (Focus::Button, " ", Action::Act, true),
            (Focus::Button, " ", Action::Restart, true),
            (Focus::Button, "ArrowDown", Action::Mute, true),
            (Focus::Text, "a", Action::Left, false),
            (Focus::None, "ArrowDown", Action::Mute, true),
        ] {
            assert_eq!(focus.allows(key, action), is_allowed, "{focus:?} {key}");
        }
    }
}

//! One setting in a player's words, for saying what an import did.

use std::fmt;

use crate::settings::{Motion, Settings};

#[derive(Debug, PartialEq)]
pub struct Choice {
    pub title: &'static str,
    value: Value,
}

#[derive(Debug, PartialEq)]
enum Value {
    Shown(String),
    /// Only compared, since it would mean nothing to a player.
    Hidden(String),
}

impl Choice {
    /// Those that a player sets, rather than those that the arcade remembers.
    pub fn all(of: &Settings) -> Vec<Choice> {
        let motion = match of.motion {
            Motion::System => "as the system",
            Motion::Reduced => "reduced",
            Motion::Full => "full",
        };
        vec![
            Choice::switch("sound", !of.muted),
            Choice::percent("music volume", of.music_volume),
            Choice::percent("effects volume", of.effects_volume),
            Choice::new("motion", motion),
            Choice::percent("speed", of.speed.percent()),
            Choice::switch("vibration", of.vibration),
            Choice::switch("shortcuts", of.shortcuts),
            Choice::title_only("look", of.look),
            Choice::title_only("flight trail", of.wake),
            Choice::new("name", &of.name),
            Choice::title_only("Reflex mode", of.reflex),
            Choice::title_only("keys", &of.keymap),
            Choice::switch("whole-stage view", of.whole_stage),
            Choice::switch("left-handed controls", of.left_handed),
        ]
    }

    fn new(title: &'static str, value: impl Into<String>) -> Choice {
        let value = Value::Shown(value.into());
        Choice { title, value }
    }

    fn switch(title: &'static str, is_on: bool) -> Choice {
        Choice::new(title, if is_on { "on" } else { "off" })
    }

    fn percent(title: &'static str, percent: impl fmt::Display) -> Choice {
        Choice::new(title, format!("{percent}%"))
    }

    /// One that is named without its value.
    fn title_only(title: &'static str, value: impl fmt::Debug) -> Choice {
        let value = Value::Hidden(format!("{value:?}"));
        Choice { title, value }
    }
}

/// As `speed (50%)`.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.value {
            Value::Shown(value) => write!(f, "{} ({value})", self.title),
            Value::Hidden(_) => f.write_str(self.title),
        }
    }
}

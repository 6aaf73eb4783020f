//! The parts of a game's description.
//!
//! Pages are built from it, and know no game by name.

use crate::engine::course::Kit;
use crate::games::reflex::Face;
use crate::games::{Mode, World};
use crate::input::keymap::Action;
use crate::scene::{Art, Staging};

/// All that the arcade says about one game. Its functions are given only that game's modes and worlds.
pub struct Description {
    pub title: &'static str,
    /// Its slug is also its route, its name in stored data, and its picture `art/card-SLUG.svg`.
    pub kit: &'static Kit,
    pub staging: &'static Staging,
    /// The game in one line.
    pub pitch: &'static str,
    /// The CSS colour of its card.
    pub accent: &'static str,
    /// The mode that its page opens in, unless the player has picked another.
    pub first_mode: Mode,
    pub surface: Surface,
    pub controls: &'static [Hint],
    /// What the HUD shows besides the score.
    pub counters: &'static [Counter],
    pub meters: &'static [Meter],
    /// Each level's name, from level 1.
    pub levels: &'static [&'static str],
    /// A mode's rules in a few words.
    pub rules: fn(Mode) -> &'static str,
    /// For a mode, or with `None` for a designed course.
    pub instructions: fn(Option<Mode>) -> &'static [Instruction],
    /// What a first run teaches. Of those that are due, the first is shown.
    pub lessons: &'static [Lesson],
    /// Why the rules ended a run.
    pub ending: fn(&World) -> &'static str,
    /// The scores for bronze, silver and gold.
    pub medals: fn(Mode) -> [i32; 3],
}

/// Where a game is shown, and how a finger plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// One large button.
    Button,
    /// A canvas, with a thumb pad for each control.
    CanvasWithPads,
    /// A canvas, where a tap anywhere is the action.
    CanvasToTap,
}

/// What to press, and what that does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Each action, with the icon that stands for it on a touch screen.
    pub presses: &'static [(Action, &'static str)],
    pub text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    TimeLeft,
    TimePlayed,
    Level,
    Lives,
}

/// A bar in the HUD.
#[derive(Clone, Copy)]
pub struct Meter {
    pub label: &'static str,
    pub badge: Badge,
    /// How full it is, or `None` while it does not apply.
    pub percent: fn(&World) -> Option<i32>,
}

#[derive(Clone, Copy)]
pub enum Badge {
    Sprite(Art),
    Words(&'static str),
}

/// One pictured line of "How to play".
#[derive(Clone, Copy)]
pub struct Instruction {
    pub figure: Figure,
    pub name: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Copy)]
pub enum Figure {
    Sprite(Art),
    Face(Face),
}

impl Figure {
    pub(super) const fn means(self, name: &'static str, text: &'static str) -> Instruction {
        Instruction {
            figure: self,
            name,
            text,
        }
    }
}

/// A prompt that shows whenever it is due, until the player has once done what it asks.
pub struct Lesson {
    /// Its name in stored data.
    pub key: &'static str,
    pub hint: Hint,
    pub is_due: fn(&World) -> bool,
    pub is_done: fn(&World) -> bool,
}

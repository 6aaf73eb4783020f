//! The four seats: who is in each, and how each looks.

use serde::{Deserialize, Serialize};

use crate::games::bots::Skill;
use crate::scene::{Art, SEAT_SHEETS};

pub const SEATS: usize = SEAT_SHEETS.len();
/// In points.
pub const HEAD_STARTS: [i32; 5] = [0, 3, 6, 9, 12];

/// Seats go bottom left, bottom right, top left, top right.
const COLOURS: [&str; SEATS] = ["Red", "Blue", "Green", "Gold"];

/// What a player plays with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hands {
    /// `code` is its place on the keyboard.
    Key {
        code: String,
        label: String,
    },
    /// Their seat's corner of the screen.
    Corner,
    /// The gamepad in this slot.
    Pad(u32),
    Bot(Skill),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub hands: Hands,
    /// Empty if they gave none.
    pub name: String,
    /// For the next match.
    pub head_start: i32,
    /// Matches won since they sat down.
    pub wins: u32,
}

impl Seat {
    pub(super) fn new(hands: Hands) -> Seat {
        Seat {
            hands,
            name: String::new(),
            head_start: 0,
            wins: 0,
        }
    }

    pub fn is_bot(&self) -> bool {
        matches!(self.hands, Hands::Bot(_))
    }

    /// What the player in seat `number` is called. A bot is always called one.
    pub fn title(&self, number: usize) -> String {
        match (self.is_bot(), self.name.as_str()) {
            (true, _) => format!("{} bot", COLOURS[number]),
            (false, "") => COLOURS[number].into(),
            (false, name) => name.into(),
        }
    }

    pub(super) fn next_head_start(&self) -> Option<i32> {
        HEAD_STARTS.into_iter().find(|&it| it > self.head_start)
    }
}

/// The raccoon of seat `number`, in `pose`.
pub fn dressed(pose: Art, number: usize) -> Art {
    Art {
        sheet: SEAT_SHEETS[number],
        ..pose
    }
}

pub fn skill_title(skill: Skill) -> &'static str {
    ["Slow", "Steady", "Quick"][skill as usize]
}

//! What the engine asks of a game's rules.

use super::course::Land;
use super::{Checksum, Event, Input};

/// One game's rules. Its `new` takes a seed and options; after that only `step` changes it.
pub trait Game {
    /// Advances one tick, appending what happened to `events`. Does nothing once the game is over.
    fn step(&mut self, input: Input, events: &mut Vec<Event>);

    /// The numbers a player sees. Once the game is over, they are its outcome.
    fn status(&self) -> Status;

    /// Whether the rules have ended the game.
    fn is_over(&self) -> bool;

    /// Adds the state that play depends on, so that two simulations can be compared.
    fn add_to(&self, checksum: &mut Checksum);

    /// `None` on a seeded course.
    fn journey(&self) -> Option<Journey> {
        None
    }
}

/// The numbers on a game's HUD. A game leaves at zero those that it does not have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub score: i32,
    /// Seconds left (rounded up) where a clock runs down, otherwise whole seconds played.
    pub seconds: u32,
    pub lives: u8,
    pub level: u8,
}

/// How a run on a designed course stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    pub land: Land,
    /// How much of the course has passed.
    pub percent: u8,
    /// The score that clears it, or 0 where reaching the finish does.
    pub goal: u32,
    /// Whether it has ended at the finish, with the goal reached.
    pub is_cleared: bool,
    /// Whether the magpie can be caught on it.
    pub is_showdown: bool,
}

impl Journey {
    /// How near a run with `score` has come to a clear, in percent. Where there is a goal, whichever
    /// lags counts: the course or the score.
    pub fn reach(self, score: i32) -> u8 {
        let of_goal = (100 * score.max(0) as u32).checked_div(self.goal);
        let most = if self.is_cleared { 100 } else { 99 };
        of_goal.unwrap_or(most).min(most).min(self.percent.into()) as u8
    }
}

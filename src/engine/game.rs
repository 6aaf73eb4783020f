//! What the engine asks of a game's rules.

use super::{Checksum, Cue, Event, Input, Journey};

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

    /// What the last tick had to report beyond its events.
    fn cues(&self) -> &[Cue] {
        &[]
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

//! Players made of code. They tune the games, and play behind the ready screens.

mod random;
mod runner;
mod watcher;

pub(crate) use random::Random;
pub use runner::{BotRun, Entrant, MAX_PRESSES_PER_SECOND, most_presses_in_a_second};
pub(super) use watcher::Tactics;
use watcher::Watcher;

use super::roster::tactics;

use crate::engine::units::millis;
use crate::engine::{Input, Rng};
use crate::games::{GameKind, World};

/// Something that plays a game, one tick at a time.
pub trait Bot {
    /// The input for the next tick.
    fn play(&mut self, world: &World) -> Input;
}

/// How quickly a bot answers what it sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    Slow,
    Steady,
    Quick,
}

impl Skill {
    pub const ALL: [Skill; 3] = [Skill::Slow, Skill::Steady, Skill::Quick];

    pub(super) fn reaction_ms(self) -> u32 {
        [350, 250, 150][self as usize]
    }

    pub(super) fn reaction_ticks(self) -> u32 {
        millis(self.reaction_ms())
    }
}

/// A bot that never touches the controls.
struct Idle;

impl Bot for Idle {
    fn play(&mut self, _: &World) -> Input {
        Input::IDLE
    }
}

/// A bot that plays `game` with `skill`. `seed` decides its slips, not the course.
pub fn skilled(game: GameKind, skill: Skill, seed: u64) -> Box<dyn Bot> {
    Box::new(Watcher::new(tactics(game, skill, seed), None))
}

/// `ticks`, give or take a quarter: no hand keeps perfect time.
pub(super) fn jittered(ticks: u32, rng: &mut Rng) -> u32 {
    ticks - ticks / 4 + rng.below(ticks / 4 * 2 + 1)
}

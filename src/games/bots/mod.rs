//! Players made of code. They tune the games, and play behind the ready screens.

mod attempt;
mod coin_rush;
mod path_finder;
mod raccoon;
mod random;
mod reflex;
mod trial;
mod watcher;

pub use attempt::{Attempt, MAX_PRESSES_PER_SECOND, most_presses_in_a_second};
pub use path_finder::{Finding, Margins, PathFinder, flown_line};
pub use random::Random;
pub use trial::{Entrant, Trial};
use watcher::{Player, Watcher};

use crate::engine::units::millis;
use crate::engine::{Input, Rng};
use crate::games::{GameKind, World};

/// Something that plays a game, one tick at a time.
pub trait Bot {
    /// The input for the next tick.
    fn play(&mut self, world: &World) -> Input;
}

/// How quickly a bot answers what it sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Slow,
    Steady,
    Quick,
}

impl Skill {
    pub const ALL: [Skill; 3] = [Skill::Slow, Skill::Steady, Skill::Quick];

    pub fn reaction_ms(self) -> u32 {
        [350, 250, 150][self as usize]
    }

    fn reaction_ticks(self) -> u32 {
        millis(self.reaction_ms())
    }
}

/// A bot that never touches the controls.
pub struct Idle;

impl Bot for Idle {
    fn play(&mut self, _: &World) -> Input {
        Input::IDLE
    }
}

/// A bot that plays `game` with `skill`. `seed` decides its slips, not the course.
pub fn skilled(game: GameKind, skill: Skill, seed: u64) -> Box<dyn Bot> {
    Box::new(Watcher::new(player(game, skill, seed), None))
}

fn player(game: GameKind, skill: Skill, seed: u64) -> Box<dyn Player> {
    match game {
        GameKind::Reflex => Box::new(reflex::ReflexBot::new(skill, seed)),
        GameKind::CoinRush => Box::new(coin_rush::CoinRushBot::new(skill, seed)),
        GameKind::Raccoon => Box::new(raccoon::RaccoonBot::new(skill, seed)),
    }
}

/// `ticks`, give or take a quarter: no hand keeps perfect time.
fn jittered(ticks: u32, rng: &mut Rng) -> u32 {
    ticks - ticks / 4 + rng.below(ticks / 4 * 2 + 1)
}

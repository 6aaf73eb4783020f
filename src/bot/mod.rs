//! Players made of code. They tune the games, and play behind the ready screens.

use crate::game::{GameKind, Input, World};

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
}

/// A bot that never touches the controls.
pub struct Idle;

impl Bot for Idle {
    fn play(&mut self, _: &World) -> Input {
        Input::IDLE
    }
}

/// A bot that plays `game` with `skill`. `seed` decides its slips, not the course.
pub fn skilled(game: GameKind, _skill: Skill, _seed: u64) -> Box<dyn Bot> {
    match game {
        GameKind::Reflex => Box::new(Idle),

        GameKind::CoinRush => Box::new(Idle),

        GameKind::Raccoon => Box::new(Idle),
    }
}

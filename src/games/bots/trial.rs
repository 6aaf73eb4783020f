//! Has bots play whole runs, for the balance table and its tests.

use super::{Bot, Idle, Random, Skill, Watcher, player};
use crate::engine::units::seconds;
use crate::engine::{Event, Game};
use crate::games::reflex::ReflexMode;
use crate::games::{Mode, Setup, World};
use crate::scene::Viewport;

/// Classic has no end of its own, so a trial ends it.
const CLASSIC_TICKS: u32 = seconds(60);
/// Nor has Endless for a player who never presses.
const LONGEST_TICKS: u32 = seconds(600);

/// Who plays a trial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrant {
    Idle,
    Random,
    Skilled(Skill),
}

/// How one run went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub score: i32,
    pub time_bonuses: i32,
    pub level: u8,
    pub ticks: u32,
}

impl Entrant {
    /// Plays `mode` to its end. `seed` decides both the course and the bot's slips.
    pub fn trial(self, mode: Mode, seed: u64) -> Trial {
        self.play(mode, seed, None)
    }

    /// The same, knowing only what the camera shows on `viewport`.
    pub fn trial_on(self, viewport: Viewport, mode: Mode, seed: u64) -> Trial {
        self.play(mode, seed, Some(viewport))
    }

    fn play(self, mode: Mode, seed: u64, viewport: Option<Viewport>) -> Trial {
        let mut bot: Box<dyn Bot> = match self {
            Entrant::Idle => Box::new(Idle),
            Entrant::Random => Box::new(Random::new(seed)),
            Entrant::Skilled(skill) => {
                Box::new(Watcher::new(player(mode.game(), skill, seed), viewport))
            }
        };
        let limit = match mode {
            Mode::Reflex(ReflexMode::Classic) => CLASSIC_TICKS,
            _ => LONGEST_TICKS,
        };
        let mut world = World::new(Setup::new(mode, seed));
        let (mut events, mut ticks) = (Vec::new(), 0);
        while !world.is_over() && ticks < limit {
            world.step(bot.play(&world), &mut events);
            ticks += 1;
        }
        let is_bonus = |event: &&Event| matches!(event, Event::TimeBonus { .. });
        Trial {
            score: world.status().score,
            time_bonuses: events.iter().filter(is_bonus).count() as i32,
            level: world.status().level,
            ticks,
        }
    }
}

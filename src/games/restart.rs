//! Taking over a course part of the way along.

use super::reflex::Face;
use super::{Track, World, raccoon};
use crate::engine::Game;
use crate::engine::units::millis;

/// A player who is handed the controls has this long to take them.
const GRACE_TICKS: u32 = millis(400);

impl Track {
    /// The world once `ticks` of the course have passed with nobody on it.
    pub fn world_after(&self, ticks: u32) -> World {
        let mut world = self.world();
        world.skip(ticks);
        world
    }
}

impl World {
    /// Lets `ticks` of the course pass with nobody on it.
    pub(crate) fn skip(&mut self, ticks: u32) {
        match self {
            World::Reflex(game) => game.skip(ticks),
            World::CoinRush(game) => game.skip(ticks),
            World::Raccoon(game) => game.skip(ticks),
        }
    }

    /// This course, which nobody is on, for a player who has been out and now comes back.
    pub(crate) fn rejoined(&self) -> World {
        let mut world = self.clone();
        match &mut world {
            World::Reflex(game) => game.rejoin(),
            World::CoinRush(_) => {}
            World::Raccoon(game) => game.rejoin(),
        }
        world
    }

    /// Whether a slip has ended the run before its time: a fall, the last life, or a press on red.
    pub fn has_fallen(&self) -> bool {
        match self {
            World::Reflex(game) => game.has_hit_red(),
            World::CoinRush(_) => false,
            World::Raccoon(game) => game.is_over() && !game.is_cleared(),
        }
    }

    /// Whether a player who takes over here is safe for a moment, and can then last `ticks`.
    pub fn is_fair_start(&self, ticks: u32) -> bool {
        !self.is_over()
            && match self {
                World::Reflex(game) => game.face() != Face::Red,
                World::CoinRush(game) => !game.runner.is_paralysed(),
                World::Raccoon(game) => raccoon::is_fair_start(game, GRACE_TICKS, ticks),
            }
    }
}

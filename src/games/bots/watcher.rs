//! Puts a screen between a skilled bot and the world.

use super::Bot;
use crate::engine::Input;
use crate::games::World;
use crate::scene::{Operator, Sight, Viewport};

/// A skilled bot's way of playing one game.
pub(crate) trait Tactics {
    /// The input for the next tick. It may use only those things of `world` that are in `sight`.
    fn play(&mut self, world: &World, sight: &Sight) -> Input;
}

pub(super) struct Watcher {
    tactics: Box<dyn Tactics>,
    operator: Option<Operator>,
}

impl Watcher {
    /// With no `viewport`, it sees the whole stage.
    pub fn new(tactics: Box<dyn Tactics>, viewport: Option<Viewport>) -> Self {
        Self {
            tactics,
            operator: viewport.map(Operator::new),
        }
    }
}

impl Bot for Watcher {
    fn play(&mut self, world: &World) -> Input {
        let sight = match &mut self.operator {
            Some(operator) => operator.watch(world.scene()),
            None => Sight::EVERYTHING,
        };
        self.tactics.play(world, &sight)
    }
}

//! Puts a screen between a skilled bot and the world.

use super::Bot;
use crate::engine::Input;
use crate::games::World;
use crate::scene::{Operator, Sight, Viewport};

/// A skilled bot's way of playing one game.
pub(super) trait Player {
    /// The input for the next tick. It may use only those things of `world` that are in `sight`.
    fn play(&mut self, world: &World, sight: &Sight) -> Input;
}

pub(super) struct Watcher {
    player: Box<dyn Player>,
    operator: Option<Operator>,
}

impl Watcher {
    /// With no `viewport`, it sees the whole stage.
    pub fn new(player: Box<dyn Player>, viewport: Option<Viewport>) -> Self {
        Self {
            player,
            operator: viewport.map(Operator::new),
        }
    }
}

impl Bot for Watcher {
    fn play(&mut self, world: &World) -> Input {
        let sight = match &mut self.operator {
            Some(operator) => operator.watch(world),
            None => Sight::EVERYTHING,
        };
        self.player.play(world, &sight)
    }
}

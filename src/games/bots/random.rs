//! A player who never looks at the screen: the score that luck alone earns.

use super::Bot;
use crate::engine::units::millis;
use crate::engine::{Input, Rng, Stream};
use crate::games::World;

/// The average ticks between changes of direction, and between presses or releases.
const TURN_TICKS: u32 = millis(500);
const TOGGLE_TICKS: u32 = millis(200);

/// A bot that wanders and presses at random, about 2.5 times a second.
pub struct Random {
    rng: Rng,
    input: Input,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed, Stream::Bot),
            input: Input::IDLE,
        }
    }
}

impl Bot for Random {
    fn play(&mut self, _: &World) -> Input {
        if self.rng.below(TURN_TICKS) == 0 {
            self.input.left = self.rng.chance(50);
            self.input.right = !self.input.left;
        }
        let toggles = self.rng.below(TOGGLE_TICKS) == 0;
        self.input.held ^= toggles;
        self.input.presses = (toggles && self.input.held).into();
        self.input
    }
}

//! Any of the games behind one type, so that nothing above the rules needs to be generic.

use super::coin_rush::CoinRush;
use super::raccoon::Raccoon;
use super::reflex::Reflex;
use super::{Checksum, Event, Game, Input, Mode, Rules, Setup, Status};

#[derive(Clone, Debug)]
pub enum World {
    Reflex(Box<Reflex>),
    CoinRush(Box<CoinRush>),
    Raccoon(Box<Raccoon>),
}

impl World {
    pub fn new(setup: Setup) -> Self {
        let Setup {
            rules: Rules::V1,
            mode,
            seed,
            ..
        } = setup;
        match mode {
            Mode::Reflex(mode) => World::Reflex(Box::new(Reflex::new(seed, mode))),
            Mode::CoinRush => World::CoinRush(Box::new(CoinRush::new(seed))),
            Mode::Raccoon => World::Raccoon(Box::new(Raccoon::new(seed))),
        }
    }

    /// A digest of the whole state. Equal runs give equal digests on every machine.
    pub fn checksum(&self) -> u32 {
        let mut checksum = Checksum::default();
        self.add_to(&mut checksum);
        checksum.value()
    }

    /// Whether the course stands still until the player presses.
    pub fn awaits_first_press(&self) -> bool {
        matches!(self, World::Raccoon(game) if game.is_hovering())
    }

    fn game(&self) -> &dyn Game {
        match self {
            World::Reflex(game) => game.as_ref(),
            World::CoinRush(game) => game.as_ref(),
            World::Raccoon(game) => game.as_ref(),
        }
    }
}

impl Game for World {
    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        match self {
            World::Reflex(game) => game.step(input, events),
            World::CoinRush(game) => game.step(input, events),
            World::Raccoon(game) => game.step(input, events),
        }
    }

    fn status(&self) -> Status {
        self.game().status()
    }

    fn is_over(&self) -> bool {
        self.game().is_over()
    }

    fn add_to(&self, checksum: &mut Checksum) {
        self.game().add_to(checksum);
    }
}

//! The games that there are: their kinds, their modes, and their state behind one type.

use super::Description;
use super::bots::{Skill, Tactics};
use super::coin_rush::{self, CoinRush};
use super::editing::Editable;
use super::raccoon::{self, Raccoon};
use super::reflex::{self, Length, Order, Reflex, ReflexMode};
use crate::engine::course::Design;
use crate::engine::{Checksum, Event, Game, Input, Journey, Status};
use crate::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Reflex,
    CoinRush,
    Raccoon,
}

impl GameKind {
    pub const ALL: [GameKind; 3] = [GameKind::Reflex, GameKind::CoinRush, GameKind::Raccoon];

    /// Whether it is played by presses alone, with no moving and no holding.
    pub fn is_tap_only(self) -> bool {
        match self {
            GameKind::Reflex | GameKind::Raccoon => true,
            GameKind::CoinRush => false,
        }
    }
}

pub fn describe(game: GameKind) -> &'static Description {
    match game {
        GameKind::Reflex => &reflex::DESCRIPTION,
        GameKind::CoinRush => &coin_rush::DESCRIPTION,
        GameKind::Raccoon => &raccoon::DESCRIPTION,
    }
}

/// No part of the description, so that only the Maker loads it.
pub fn editable(game: GameKind) -> &'static dyn Editable {
    match game {
        GameKind::Reflex => &reflex::Editing,
        GameKind::CoinRush => &coin_rush::Editing,
        GameKind::Raccoon => &raccoon::Editing,
    }
}

/// No part of the description, so that a page which only names a game need not load its bot.
pub(super) fn tactics(game: GameKind, skill: Skill, seed: u64) -> Box<dyn Tactics> {
    match game {
        GameKind::Reflex => Box::new(reflex::ReflexBot::new(skill, seed)),
        GameKind::CoinRush => Box::new(coin_rush::CoinRushBot::new(skill, seed)),
        GameKind::Raccoon => Box::new(raccoon::RaccoonBot::new(skill, seed)),
    }
}

/// A game with its options. Each mode keeps its own records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Mode {
    Reflex(ReflexMode),
    CoinRush,
    Raccoon,
}

impl Mode {
    /// Links store a mode as its place in this list, so new modes go at the end.
    pub const ALL: [Mode; 11] = [
        Mode::Reflex(ReflexMode::Classic),
        Mode::Reflex(ReflexMode::Endless(Order::Cycle)),
        Mode::Reflex(ReflexMode::Endless(Order::Random)),
        Mode::Reflex(ReflexMode::HighScore(Length::Short, Order::Cycle)),
        Mode::Reflex(ReflexMode::HighScore(Length::Short, Order::Random)),
        Mode::Reflex(ReflexMode::HighScore(Length::Medium, Order::Cycle)),
        Mode::Reflex(ReflexMode::HighScore(Length::Medium, Order::Random)),
        Mode::Reflex(ReflexMode::HighScore(Length::Long, Order::Cycle)),
        Mode::Reflex(ReflexMode::HighScore(Length::Long, Order::Random)),
        Mode::CoinRush,
        Mode::Raccoon,
    ];

    pub fn game(self) -> GameKind {
        match self {
            Mode::Reflex(_) => GameKind::Reflex,
            Mode::CoinRush => GameKind::CoinRush,
            Mode::Raccoon => GameKind::Raccoon,
        }
    }

    /// Whether only the player can end it.
    pub fn is_open_ended(self) -> bool {
        self == Mode::Reflex(ReflexMode::Classic)
    }
}

/// Any of the games, so that nothing above the rules needs to be generic.
#[derive(Clone, Debug)]
pub enum World {
    Reflex(Box<Reflex>),
    CoinRush(Box<CoinRush>),
    Raccoon(Box<Raccoon>),
}

impl World {
    pub(super) fn seeded(mode: Mode, seed: u64) -> Self {
        match mode {
            Mode::Reflex(mode) => World::Reflex(Box::new(Reflex::new(seed, mode))),
            Mode::CoinRush => World::CoinRush(Box::new(CoinRush::new(seed))),
            Mode::Raccoon => World::Raccoon(Box::new(Raccoon::new(seed))),
        }
    }

    /// `design` must be within the limits.
    pub(super) fn designed(design: &Design) -> Self {
        match design.game() {
            GameKind::Reflex => World::Reflex(Box::new(Reflex::designed(design))),
            GameKind::CoinRush => World::CoinRush(Box::new(CoinRush::designed(design))),
            GameKind::Raccoon => World::Raccoon(Box::new(Raccoon::designed(design))),
        }
    }

    pub fn kind(&self) -> GameKind {
        match self {
            World::Reflex(_) => GameKind::Reflex,
            World::CoinRush(_) => GameKind::CoinRush,
            World::Raccoon(_) => GameKind::Raccoon,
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

    /// The world as something to draw.
    pub fn scene(&self) -> &dyn Scene {
        match self {
            World::Reflex(game) => game.as_ref(),
            World::CoinRush(game) => game.as_ref(),
            World::Raccoon(game) => game.as_ref(),
        }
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

    fn journey(&self) -> Option<Journey> {
        self.game().journey()
    }
}

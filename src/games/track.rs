//! What a run is played on: a seeded course or a designed one.

use std::sync::Arc;

use super::reflex::{Length, Order, ReflexMode};
use super::{GameKind, Mode, Setup, World};
use crate::engine::Speed;
use crate::engine::course::{Design, Fault};

/// A track and a tape of inputs decide a run completely. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Track {
    setup: Setup,
    design: Option<Arc<Design>>,
}

/// Designed courses are told apart by their fingerprints, which is quick.
impl PartialEq for Track {
    fn eq(&self, other: &Self) -> bool {
        (self.setup, self.fingerprint()) == (other.setup, other.fingerprint())
    }
}

impl Eq for Track {}

impl From<Setup> for Track {
    fn from(setup: Setup) -> Self {
        Self {
            setup,
            design: None,
        }
    }
}

impl Track {
    /// `design` at normal speed, if it is within the limits.
    pub fn designed(design: Design) -> Result<Self, Fault> {
        design.check()?;
        let mode = match design.game() {
            GameKind::Reflex => Mode::Reflex(ReflexMode::HighScore(Length::Short, Order::Cycle)),
            GameKind::CoinRush => Mode::CoinRush,
            GameKind::Raccoon => Mode::Raccoon,
        };
        Ok(Self {
            setup: Setup::new(mode, design.fingerprint()),
            design: Some(Arc::new(design)),
        })
    }

    pub fn at_speed(mut self, speed: Speed) -> Self {
        self.setup.speed = speed;
        self
    }

    /// The same course, under the name of its `maker`.
    pub fn made_by(mut self, maker: &str) -> Self {
        if let Some(design) = &mut self.design {
            Arc::make_mut(design).maker = maker.into();
        }
        self
    }

    /// A designed course has its fingerprint for a seed, and the mode whose rules it shares.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn game(&self) -> GameKind {
        self.setup.mode.game()
    }

    pub fn design(&self) -> Option<&Design> {
        self.design.as_deref()
    }

    /// Of a designed course.
    pub fn fingerprint(&self) -> Option<u64> {
        self.design.as_ref().map(|_| self.setup.seed)
    }

    /// The world at the start line.
    pub fn world(&self) -> World {
        match self.design() {
            Some(design) => World::designed(design),
            None => World::new(self.setup),
        }
    }
}

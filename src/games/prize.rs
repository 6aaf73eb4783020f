//! The things that there are to take.

use super::World;
use crate::engine::units::{Fixed, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PrizeKind {
    Coin,
    Star,
    Ring,
    Mushroom,
}

/// Names one prize for its whole life, in every run on its course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PrizeId(pub(super) PrizeKind, pub(super) i64, pub(super) i32);

impl PrizeId {
    pub fn kind(self) -> PrizeKind {
        self.0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Prize {
    pub id: PrizeId,
    pub at: Point,
    /// How far it moved in the last tick.
    pub velocity: Point,
    /// Of its picture.
    pub radius: Fixed,
}

impl World {
    /// Replaces `prizes` by those that can still be taken.
    pub fn list_prizes(&self, prizes: &mut Vec<Prize>) {
        prizes.clear();
        match self {
            World::Reflex(_) => {}
            World::CoinRush(game) => prizes.extend(game.prizes()),
            World::Raccoon(game) => prizes.extend(game.prizes()),
        }
    }
}

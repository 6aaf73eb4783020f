//! Which music a run has. It is no part of a game's description, which loads with the first screen.

use super::{GameKind, Phase, World, coin_rush, raccoon, reflex};
use crate::engine::Game;
use crate::sound::{Music, Score};

impl GameKind {
    /// Its music that loops.
    pub fn scores(self) -> &'static [&'static Score] {
        match self {
            GameKind::Reflex => reflex::music::SCORES,
            GameKind::CoinRush => coin_rush::music::SCORES,
            GameKind::Raccoon => raccoon::music::SCORES,
        }
    }
}

impl World {
    /// `fraction` is how far the next tick has come, and `pace` is game time for each unit of real
    /// time, unless it stands still.
    pub fn music(&self, phase: Phase, fraction: f32, pace: Option<f64>) -> Option<Music> {
        match (phase, self.journey()) {
            (Phase::Ready, _) => Some(Music::SPLASH),
            (Phase::Playing, Some(journey)) if journey.is_showdown => Some(Music::SHOWDOWN),
            (Phase::Playing, _) => match self.kind() {
                GameKind::Reflex => reflex::music::music(self, fraction, pace),
                GameKind::CoinRush => coin_rush::music::music(self),
                GameKind::Raccoon => raccoon::music::music(self),
            },
            (Phase::Paused, _) => None,
            (Phase::Over, Some(journey)) if journey.is_cleared => Some(Music::CLEARED),
            (Phase::Over, _) => Some(Music::GAME_OVER),
        }
    }
}

//! Which music a run has.

use super::{Phase, World, describe};
use crate::engine::Game;
use crate::sound::Music;

impl World {
    /// `fraction` is how far the next tick has come, and `pace` is game time for each unit of real
    /// time, unless it stands still.
    pub fn music(&self, phase: Phase, fraction: f32, pace: Option<f64>) -> Option<Music> {
        match (phase, self.journey()) {
            (Phase::Ready, _) => Some(Music::SPLASH),
            (Phase::Playing, Some(journey)) if journey.is_showdown => Some(Music::SHOWDOWN),
            (Phase::Playing, _) => (describe(self.kind()).music)(self, fraction, pace),
            (Phase::Paused, _) => None,
            (Phase::Over, Some(journey)) if journey.is_cleared => Some(Music::CLEARED),
            (Phase::Over, _) => Some(Music::GAME_OVER),
        }
    }
}

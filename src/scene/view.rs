//! What drawing needs to know besides the game's state.

use crate::engine::Event;
use crate::engine::units::{Fixed, to_pixels};

/// How much of its stretch a player loses each second.
const STRETCH_RECOVERY: f32 = 9.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    /// How far this frame lies from the previous tick (0) to the latest one (1).
    pub fraction: f32,
    /// Game time in seconds, for looping animations.
    pub seconds: f32,
    /// The player's stretch: above 0 tall and thin, below 0 squashed, within ±0.3.
    pub stretch: f32,
    /// The player asked for less motion.
    pub calm: bool,
}

impl View {
    /// The stretch that `event` gives the player, if any.
    pub(crate) fn stretch_after(event: Event) -> Option<f32> {
        match event {
            Event::Jumped { .. } | Event::Grew { .. } => Some(0.25),
            Event::Sprang { .. } => Some(0.35),
            Event::Flapped { .. } => Some(0.16),
            Event::Landed { .. } => Some(-0.25),
            _ => None,
        }
    }

    /// What is left of `stretch` after `seconds`.
    pub(crate) fn relaxed(stretch: f32, seconds: f32) -> f32 {
        stretch * (1.0 - STRETCH_RECOVERY * seconds).max(0.0)
    }

    /// Where to draw something that is at `position` after moving by `velocity` in the last tick.
    pub fn between(&self, position: Fixed, velocity: Fixed) -> f32 {
        to_pixels(position) - to_pixels(velocity) * (1.0 - self.fraction)
    }

    /// A counter for an animation that runs at `per_second` frames a second.
    pub fn frame(&self, per_second: f32) -> u32 {
        (self.seconds * per_second) as u32
    }
}

/// A sine wave with period 1, by Bhaskara's formula: near enough for decoration, in far less code.
pub(crate) fn wave(phase: f32) -> f32 {
    let halves = 2.0 * (phase - phase.floor());
    let arch = halves.fract() * (1.0 - halves.fract());
    (16.0 * arch / (5.0 - 4.0 * arch)).copysign(1.0 - halves)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_wave_is_within_two_thousandths_of_a_sine() {
        for phase in (-300..300).map(|step| step as f32 / 128.0) {
            let error = super::wave(phase) - (phase * std::f32::consts::TAU).sin();
            assert!(error.abs() < 0.002, "{phase}");
        }
    }
}

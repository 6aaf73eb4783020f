//! Turns frames of any length into whole ticks.

use super::units::TICKS_PER_SECOND;

/// A longer frame is cut to this, so that a stall slows the game instead of skipping it.
const MAX_CATCH_UP_MS: f64 = 200.0;

/// The fixed-step accumulator. It decides when ticks happen, never what they do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// Time not yet spent, in ticks.
    remainder: f64,
}

impl Clock {
    /// How many ticks are due after `elapsed_ms` of real time, at `rate` times normal speed.
    pub fn advance(&mut self, elapsed_ms: f64, rate: f64) -> u32 {
        let elapsed_seconds = elapsed_ms.clamp(0.0, MAX_CATCH_UP_MS) / 1000.0;
        self.remainder += elapsed_seconds * rate * f64::from(TICKS_PER_SECOND);
        let due = self.remainder as u32;
        self.remainder -= f64::from(due);
        due
    }

    /// How far the next tick has come, from 0 to 1, for drawing between ticks.
    pub fn fraction(self) -> f32 {
        self.remainder as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_the_same_ticks_at_any_frame_rate() {
        for hertz in [30, 60, 144] {
            let mut clock = Clock::default();
            let frame_ms = 1000.0 / f64::from(hertz);
            let ticks: u32 = (0..hertz * 10).map(|_| clock.advance(frame_ms, 1.0)).sum();
            assert_eq!(ticks + clock.advance(1.0, 1.0), 1200, "at {hertz} Hz");
        }
    }

    #[test]
    fn catch_up_is_capped() {
        assert_eq!(Clock::default().advance(20_000.0, 1.0), 24);
    }

    #[test]
    fn speed_scales_the_tick_rate() {
        assert_eq!(Clock::default().advance(100.0, 0.5), 6);
    }
}

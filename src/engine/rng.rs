//! The only source of randomness. Its values are pinned by tests, because links depend on them.

use rand::Rng as _;
use rand_pcg::Pcg32;

/// Independent sequences from one seed, so that drawing from one never shifts another.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// What the player meets. It must never depend on what the player does.
    Course = 1,
    /// Particles and other decoration.
    Cosmetics = 2,
    /// A bot's slips of the finger.
    Bot = 3,
}

/// A seeded, portable generator.
///
/// Ranges and shuffles are derived here from raw PCG output: rand may change its own sampling in
/// any minor version, which would change every course.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64, stream: Stream) -> Self {
        // PCG's first outputs are alike for neighbouring states, and players pick seeds 1, 2, 3.
        let spread = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(Pcg32::new(spread, stream as u64))
    }

    /// A number in `0..limit`. The bias is below `limit` in 2³².
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(limit)) >> 32) as u32
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        debug_assert!(low <= high);
        low + self.below(high.abs_diff(low) + 1) as i32
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_pinned() {
        let mut rng = Rng::new(1, Stream::Course);
        let mut cards = [1, 2, 3, 4, 5];
        let drawn = (rng.below(1000), rng.between(-50, 50), rng.chance(50));
        rng.shuffle(&mut cards);
        assert_eq!((drawn, cards), ((952, -12, true), [1, 5, 4, 2, 3]));
    }

    #[test]
    fn streams_of_one_seed_differ() {
        let first = |stream| Rng::new(7, stream).below(u32::MAX);
        assert_ne!(first(Stream::Course), first(Stream::Cosmetics));
    }

    #[test]
    fn between_reaches_both_ends_and_no_further() {
        let mut rng = Rng::new(3, Stream::Course);
        let seen: std::collections::BTreeSet<_> = (0..200).map(|_| rng.between(-1, 1)).collect();
        assert_eq!(Vec::from_iter(seen), [-1, 0, 1]);
    }
}

//! Medals, set from the bots' scores in `docs/balance.md`.
//!
//! The slow bot usually earns bronze, the steady one silver and the quick one gold.

use super::Mode;
use super::reflex::{Length, Order, ReflexMode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Medal; 3] = [Medal::Bronze, Medal::Silver, Medal::Gold];

    pub fn title(self) -> &'static str {
        ["Bronze", "Silver", "Gold"][self as usize]
    }

    /// The lowest score that earns this medal.
    pub fn threshold(self, mode: Mode) -> i32 {
        let thresholds = match mode {
            Mode::Reflex(mode) => reflex_scores(mode),
            Mode::CoinRush => [120, 230, 360],
            Mode::Raccoon => [25, 160, 340],
        };
        thresholds[self as usize]
    }

    /// The best medal that `score` earns.
    pub fn earned(mode: Mode, score: i32) -> Option<Medal> {
        Self::ALL
            .into_iter()
            .rfind(|medal| score >= medal.threshold(mode))
    }

    /// The next medal up, and how many more points it takes.
    pub fn next(mode: Mode, score: i32) -> Option<(Medal, i32)> {
        let medal = Self::ALL
            .into_iter()
            .find(|medal| score < medal.threshold(mode))?;
        Some((medal, medal.threshold(mode).saturating_sub(score)))
    }
}

fn reflex_scores(mode: ReflexMode) -> [i32; 3] {
    match mode {
        ReflexMode::Classic => [45, 95, 150],
        ReflexMode::Endless(Order::Cycle) => [30, 70, 170],
        ReflexMode::Endless(Order::Random) => [25, 55, 110],
        ReflexMode::HighScore(Length::Short, _) => [10, 25, 45],
        ReflexMode::HighScore(Length::Medium, Order::Cycle) => [40, 85, 140],
        ReflexMode::HighScore(Length::Medium, Order::Random) => [35, 75, 130],
        ReflexMode::HighScore(Length::Long, Order::Cycle) => [65, 150, 360],
        ReflexMode::HighScore(Length::Long, Order::Random) => [50, 110, 220],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_medal_is_earned_at_its_threshold_and_not_a_point_sooner() {
        for mode in Mode::ALL {
            let mut lesser = None;
            for medal in Medal::ALL {
                let score = medal.threshold(mode);
                assert_eq!(Medal::earned(mode, score - 1), lesser, "{mode:?}");
                assert_eq!(Medal::earned(mode, score), Some(medal), "{mode:?}");
                lesser = Some(medal);
            }
        }
    }

    #[test]
    fn next_gives_the_distance_to_the_next_medal_until_gold() {
        let mode = Mode::CoinRush;
        let [bronze, silver, gold] = Medal::ALL.map(|medal| medal.threshold(mode));
        let next = |score| Medal::next(mode, score);
        assert_eq!(next(-3), Some((Medal::Bronze, bronze + 3)));
        assert_eq!(next(bronze), Some((Medal::Silver, silver - bronze)));
        assert_eq!(next(gold - 1), Some((Medal::Gold, 1)));
        assert_eq!(next(gold), None);
        assert_eq!(next(i32::MIN), Some((Medal::Bronze, i32::MAX)));
    }
}

//! What a score earns. The thresholds come from the bots' scores in `docs/balance.md`: the slow bot
//! usually earns bronze, the steady one silver and the quick one gold.

use super::describe;
use crate::games::{Medal, Mode};

impl Medal {
    /// The lowest score that earns this medal.
    pub fn threshold(self, mode: Mode) -> i32 {
        (describe(mode.game()).medals)(mode)[self as usize]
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

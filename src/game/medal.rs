//! Medals, set from the bots' scores in `docs/balance.md`.

use super::Mode;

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
            Mode::Reflex(_) => [10, 20, 30],
            Mode::CoinRush => super::coin_rush::MEDAL_SCORES,
            Mode::Raccoon => super::raccoon::MEDAL_SCORES,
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

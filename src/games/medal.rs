//! Medals. A mode's description, or a course of the Trail, says which scores earn them.

use super::Mode;
use super::describe;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    /// Only the Trail has it.
    Ringtail,
}

impl Medal {
    pub const ALL: [Medal; 4] = [Medal::Bronze, Medal::Silver, Medal::Gold, Medal::Ringtail];

    pub fn title(self) -> &'static str {
        self.into()
    }

    /// The best that `score` earns, where `scores` are the lowest for each from bronze up.
    pub fn earned(scores: &[i32], score: i32) -> Option<Medal> {
        let mut medals = Medal::ALL.into_iter().zip(scores);
        Some(medals.rfind(|(_, least)| score >= **least)?.0)
    }

    /// The one above `held`, and the score that earns it.
    pub fn above(scores: &[i32], held: Option<Medal>) -> Option<(Medal, i32)> {
        let mut medals = Medal::ALL.into_iter().zip(scores.iter().copied());
        medals.find(|&(medal, _)| Some(medal) > held)
    }
}

impl Mode {
    /// For bronze, silver and gold. They come from the bots' scores in `docs/balance.md`: the slow
    /// bot usually earns bronze, the steady one silver and the quick one gold.
    pub fn medal_scores(self) -> [i32; 3] {
        (describe(self.game()).medals)(self)
    }

    pub fn medal(self, score: i32) -> Option<Medal> {
        Medal::earned(&self.medal_scores(), score)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_medal_begins_exactly_at_its_score_and_leads_to_the_next() {
        for mode in Mode::ALL {
            let (scores, mut held) = (mode.medal_scores(), None);
            assert!(
                0 < scores[0] && scores.is_sorted_by(|a, b| a < b),
                "{mode:?}"
            );
            for (medal, least) in Medal::ALL.into_iter().zip(scores) {
                assert_eq!(mode.medal(least - 1), held);
                assert_eq!(Medal::above(&scores, held), Some((medal, least)));
                held = mode.medal(least);
                assert_eq!(held, Some(medal));
            }
            assert_eq!(mode.medal(i32::MIN), None);
            assert_eq!(mode.medal(i32::MAX), Some(Medal::Gold));
            assert_eq!(Medal::above(&scores, held), None);
        }
    }
}

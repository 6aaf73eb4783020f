//! The Trail's four medals.

use super::Stop;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TrailMedal {
    Bronze,
    Silver,
    Gold,
    Ringtail,
}

impl TrailMedal {
    pub const ALL: [TrailMedal; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Ringtail];

    pub fn title(self) -> &'static str {
        ["Bronze", "Silver", "Gold", "Ringtail"][self as usize]
    }
}

impl Stop {
    /// The best medal that a run earns by clearing it with `score`.
    pub fn medal(&self, score: i32) -> Option<TrailMedal> {
        let mut medals = TrailMedal::ALL.into_iter();
        medals.rfind(|&medal| score >= self.medals[medal as usize])
    }

    /// The medal above `held`, and the score that earns it.
    pub fn next_medal(&self, held: Option<TrailMedal>) -> Option<(TrailMedal, i32)> {
        let mut medals = TrailMedal::ALL.into_iter().zip(self.medals);
        medals.find(|&(medal, _)| Some(medal) > held)
    }
}

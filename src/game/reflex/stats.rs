//! How well a Reflex run was played, beyond its score.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub(super) presses: u32,
    pub(super) good_presses: u32,
    pub(super) reactions: Vec<u32>,
}

impl Stats {
    /// The share of presses that scored, in percent; `None` without a press.
    pub fn accuracy(&self) -> Option<u32> {
        (self.good_presses * 100 + self.presses / 2).checked_div(self.presses)
    }

    /// For each scoring face that was hit, the ticks until its first hit.
    pub fn reactions(&self) -> &[u32] {
        &self.reactions
    }

    pub fn best_reaction(&self) -> Option<u32> {
        self.reactions.iter().copied().min()
    }

    /// The middle reaction, or the lower of the middle two.
    pub fn median_reaction(&self) -> Option<u32> {
        // No reaction outlasts a face, so counting is quick, and std's sort is kilobytes of wasm.
        let half = self.reactions.len().div_ceil(2);
        let at_most = |ticks| {
            self.reactions
                .iter()
                .filter(|&&other| other <= ticks)
                .count()
        };
        (self.best_reaction()?..).find(|&ticks| at_most(ticks) >= half)
    }
}

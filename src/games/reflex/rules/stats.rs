//! How well a Reflex run was played, beyond its score.

use crate::engine::sort;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub(super) presses: u32,
    pub(super) good_presses: u32,
    /// Scoring faces that were hit at least once.
    pub(super) faces_hit: u32,
    pub(super) reactions: Vec<u32>,
}

impl Stats {
    /// The share of presses that scored, in percent; `None` without a press.
    pub fn accuracy(&self) -> Option<u32> {
        (self.good_presses * 100 + self.presses / 2).checked_div(self.presses)
    }

    /// For each scoring face that was hit, the ticks until its first hit. A designed course has none.
    pub fn reactions(&self) -> &[u32] {
        &self.reactions
    }

    pub fn best_reaction(&self) -> Option<u32> {
        self.reactions.iter().copied().min()
    }

    pub(crate) fn has_scored(&self) -> bool {
        self.faces_hit > 0
    }

    /// Whether any face has scored twice.
    pub(crate) fn has_repeated_a_hit(&self) -> bool {
        self.good_presses > self.faces_hit
    }
}

/// The middle value, or halfway between the middle two, rounded.
pub(crate) fn median(mut values: Vec<u32>) -> Option<u32> {
    sort::by(&mut values, Ord::cmp);
    let upper = values.get(values.len() / 2)?;
    Some((values[(values.len() - 1) / 2] + upper).div_ceil(2))
}

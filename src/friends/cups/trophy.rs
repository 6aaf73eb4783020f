//! What the player keeps of a cup that has ended, whatever becomes of the cup.

use serde::{Deserialize, Serialize};

use super::{CupId, Season};
use crate::engine::clean_name;
use crate::store::{Range, Store, Table, descending};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trophy {
    pub cup: CupId,
    pub season: Season,
    pub name: String,
    pub group: String,
    /// The player's, from 1.
    pub place: usize,
    pub players: usize,
    /// Everyone's points together. Results that come late raise it, and so correct the place.
    pub(super) points_in_all: u32,
}

impl Trophy {
    /// Latest first.
    pub fn latest(count: u32) -> Range {
        Range::under::<Trophy>("").first(count)
    }

    pub fn list(store: &Store, range: &Range) -> Vec<Trophy> {
        store.list(range)
    }

    pub(crate) fn is_sound(&self) -> bool {
        (1..=self.players).contains(&self.place)
            && [&self.name, &self.group]
                .iter()
                .all(|it| clean_name(it) == **it)
    }
}

impl Table for Trophy {
    const NAME: &str = "trophies";

    fn key(&self) -> String {
        format!(
            "{}:{}",
            descending(self.season.last.day_number().into()),
            self.cup
        )
    }

    fn merge(self, other: Self) -> Self {
        let claim = |it: &Trophy| (it.points_in_all, it.players, it.place, it.group.clone());
        std::cmp::max_by_key(self, other, claim)
    }
}

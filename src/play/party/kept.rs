//! What outlives the page. Nothing else of a party is ever stored.

use serde::{Deserialize, Serialize};

use super::contest::Contest;
use super::{SEATS, Seat};
use crate::friends::Round;
use crate::store::{Schema, Store, Table};

/// After this long, whoever comes is another party.
const STALE_MS: u64 = 6 * 60 * 60 * 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Kept {
    pub seats: [Option<Seat>; SEATS],
    /// The courses that the address asked for, if any.
    pub chosen: Vec<Round>,
    /// None in the lobby.
    pub contest: Option<Contest>,
    /// Whether the last round's table, or the podium, has yet to be left.
    pub is_at_table: bool,
    /// Of the round in progress: whose turn is over, and each person's tape so far, as a link code.
    pub have_played: [bool; SEATS],
    pub tapes: [Option<String>; SEATS],
}

/// The one party: when it was saved, in Unix time, and its JSON. That stays text here, so that one
/// which another release left is dropped, and not reported as damage.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SavedParty(pub(crate) u64, pub(crate) String);

impl Table for SavedParty {
    const NAME: &str = "party";
    const IS_LOCAL: bool = true;

    fn key(&self) -> String {
        String::new()
    }

    fn merge(self, other: Self) -> Self {
        self.max(other)
    }
}

impl SavedParty {
    pub(super) fn of(store: &Store) -> Option<SavedParty> {
        // It is not among the first tables, and a row of an unknown table does not show.
        store.learn(&[Schema::of::<SavedParty>()]);
        store.get("")
    }

    pub(super) fn read(&self, unix_ms: u64) -> Option<Kept> {
        let kept = serde_json::from_str::<Kept>(&self.1).ok()?;
        let fits_seats = |contest: &Contest| {
            (0..SEATS).all(|seat| contest.has(seat) == kept.seats[seat].is_some())
                && kept.can_start()
                && !contest.rounds.is_empty()
                && contest.scores.len() <= contest.rounds.len()
        };
        (unix_ms < self.0.saturating_add(STALE_MS) && kept.contest.as_ref().is_none_or(fits_seats))
            .then_some(kept)
    }
}

impl Kept {
    /// A match takes two, and one of them a person.
    pub fn can_start(&self) -> bool {
        let seated = || self.seats.iter().flatten();
        seated().count() >= 2 && !seated().all(Seat::is_bot)
    }
}

//! Who the player is, on this device and on their others.

use serde::{Deserialize, Serialize};

use crate::engine::{Player, Tag, sort};
use crate::settings::Settings;
use crate::store::{Range, Store, Table};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    /// What their links carry.
    pub(crate) signs_with: Tag,
    /// Of two tags the one with the greater rank signs: the one taken on last, or else the oldest.
    /// It is the Unix time of taking it on, or minus that of drawing it.
    pub(crate) rank: i64,
    /// The tags that they have signed with before, on any device.
    pub(crate) earlier: Vec<Tag>,
}

impl Identity {
    pub(crate) fn range() -> Range {
        Range::key::<Identity>("")
    }

    pub(crate) fn of(store: &Store) -> Option<Identity> {
        store.get("")
    }

    pub(crate) fn draw(store: &Store) -> Identity {
        Identity {
            signs_with: u64::from(store.platform().random()).into(),
            rank: -(store.platform().unix_ms() as i64),
            earlier: Vec::new(),
        }
    }

    /// The player as their links name them.
    pub fn player(store: &Store) -> Player {
        Player {
            name: Settings::of(store).name,
            tag: Identity::of(store).map(|identity| identity.signs_with),
        }
    }

    pub(crate) fn has(&self, tag: Tag) -> bool {
        self.signs_with == tag || self.earlier.contains(&tag)
    }
}

impl Table for Identity {
    const NAME: &str = "identity";

    fn key(&self) -> String {
        String::new()
    }

    fn merge(self, other: Self) -> Self {
        let (rank, signs_with) = (self.rank, self.signs_with).max((other.rank, other.signs_with));
        let mut earlier = [
            self.earlier,
            other.earlier,
            vec![self.signs_with, other.signs_with],
        ]
        .concat();
        earlier.retain(|&tag| tag != signs_with);
        sort::by(&mut earlier, Ord::cmp);
        earlier.dedup();
        Identity {
            signs_with,
            rank,
            earlier,
        }
    }
}

//! What takes the room, and letting the player free it.

use super::export::for_each_row;
use crate::friends::{Board, Entry};
use crate::maker::{Deleted, Draft};
use crate::progress::Record;
use crate::store::{Batch, Range, Store, Table};

/// The parts of a save that grow with play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    OwnRuns,
    FriendsRuns,
    Drafts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usage {
    pub share: Share,
    pub count: usize,
    pub bytes: usize,
}

impl Usage {
    pub async fn measure(store: &Store) -> Vec<Usage> {
        let tables = [
            (Share::OwnRuns, Record::NAME),
            (Share::FriendsRuns, Entry::NAME),
            (Share::Drafts, Draft::NAME),
        ];
        let mut all = Vec::new();
        for (share, table) in tables {
            let (mut count, mut bytes) = (0, 0);
            for_each_row(store, table, &mut |row| {
                (count, bytes) = (count + 1, bytes + row.key.len() + row.value.len())
            })
            .await;
            all.push(Usage {
                share,
                count,
                bytes,
            });
        }
        all
    }
}

impl Share {
    /// Bests, medals, Daily totals and the names of friends stay.
    pub fn delete(self, store: &Store) {
        let mut batch = Batch::default();
        match self {
            Share::OwnRuns => batch.remove_range(Range::under::<Record>("")),
            Share::Drafts => {
                batch.remove_range(Range::under::<Draft>(""));
                batch.remove_range(Range::under::<Deleted>(""));
            }
            Share::FriendsRuns => {
                batch.remove_range(Range::under::<Entry>(""));
                batch.remove_range(Range::under::<Board>(""));
            }
        }
        store.write(batch);
    }
}

//! Typed tables behind one writer. It knows no feature; `docs/save-format.md` lists the tables.
//!
//! A write merges a value into its key, so doing one twice, or in another order, changes nothing.
//! That is what makes retries, other tabs, imports and a tab killed in mid-write safe.
//!
//! Reading is immediate, from the rows that were [held](Store::hold) or written on this visit.

mod batch;
pub mod fake;
mod platform;
mod range;
mod reader;
mod table;
mod tables;
#[cfg(test)]
mod tests;
mod writer;

pub use batch::Batch;
pub use platform::{Commit, Platform, StoreError};
pub use range::Range;
pub(crate) use table::{DAMAGED, Table, descending};
pub use table::{Row, Schema};
pub use tables::AllTables;
pub(crate) use writer::NOTES;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use futures::lock::Mutex;

use tables::Tables;
use writer::Waiting;

/// The start of every key of ours in local storage.
pub(crate) const LOCAL_PREFIX: &str = "ringtail:";

/// A player's data, as one tab sees it. Clones share it. Storage trouble never fails a call: the
/// write waits, and [`Store::trouble`] says why.
#[derive(Clone)]
pub struct Store {
    platform: Rc<dyn Platform>,
    tables: Rc<RefCell<Tables>>,
    all_tables: AllTables,
    state: Rc<RefCell<State>>,
    writer: Rc<Mutex<()>>,
}

#[derive(Default)]
struct State {
    /// What the database had, with the waiting writes merged in.
    rows: BTreeMap<String, Row>,
    /// Each range that is kept up to date, and the part of it that its limit reached.
    held: Vec<(Range, Range)>,
    /// Oldest first.
    waiting: Vec<Waiting>,
    writes: u32,
    /// The number of the write that moves an older save in.
    move_number: Option<u32>,
    write_trouble: Option<StoreError>,
    read_trouble: Option<StoreError>,
    has_met_damage: bool,
}

impl Store {
    /// Takes up the writes that earlier visits left unconfirmed, after those of `first`.
    pub(crate) fn new(
        platform: Rc<dyn Platform>,
        tables: &[Schema],
        all_tables: AllTables,
        first: Batch,
    ) -> Self {
        let store = Store {
            platform,
            tables: Rc::default(),
            all_tables,
            state: Rc::default(),
            writer: Rc::default(),
        };
        store.learn(tables);
        store.learn(&first.tables);
        store.state.borrow_mut().move_number = (!first.is_empty()).then_some(1);
        store.enqueue(first, None);
        store.follow_notes();
        store
    }

    pub(crate) fn platform(&self) -> &dyn Platform {
        &*self.platform
    }

    /// Why the database is refusing a write or a read, while it is.
    pub fn trouble(&self) -> Option<StoreError> {
        let state = self.state.borrow();
        let is_waiting = !state.waiting.is_empty();
        (state.write_trouble.filter(|_| is_waiting)).or(state.read_trouble)
    }

    /// Whether a value has turned out to be unreadable on this visit. It is never overwritten.
    pub fn has_met_damage(&self) -> bool {
        self.state.borrow().has_met_damage
    }

    pub(crate) fn note_damage(&self) {
        self.state.borrow_mut().has_met_damage = true;
    }
}

//! Which tables a store can merge.
//!
//! Merging a table takes its code, and most of that loads after the first screen. So a store starts
//! with a few tables, learns each that is written, and waits for the whole list only if another
//! visit has left it a row of some other.

use futures::future::LocalBoxFuture;

use super::{DAMAGED, Row, Schema, State, Store};

/// Gives every table, once the code of all has come.
pub type AllTables = fn() -> LocalBoxFuture<'static, &'static [Schema]>;

#[derive(Default)]
pub(super) struct Tables {
    known: Vec<Schema>,
    are_all_known: bool,
}

impl Store {
    pub(super) fn schema(&self, row: &Row) -> Option<Schema> {
        let known = &self.tables.borrow().known;
        known.iter().find(|it| it.name == row.table()).copied()
    }

    /// Until it can, a waiting row is kept but does not show.
    pub(super) fn can_merge(&self, row: &Row) -> bool {
        self.tables.borrow().are_all_known || row.table() == DAMAGED || self.schema(row).is_some()
    }

    /// `None` if `old` cannot be read.
    pub(crate) fn merged(&self, old: Option<&Row>, new: &Row) -> Option<Row> {
        match (old, self.schema(new)) {
            (Some(old), Some(schema)) if old != new => (schema.merge)(&old.value, &new.value),
            _ => Some(new.clone()),
        }
    }

    pub(crate) fn learn(&self, tables: &[Schema]) {
        for table in tables {
            if self.tables.borrow().known.contains(table) {
                continue;
            }
            self.tables.borrow_mut().known.push(*table);
            let State { rows, waiting, .. } = &mut *self.state.borrow_mut();
            for row in waiting.iter().flat_map(|it| &it.batch.merged) {
                if row.table() == table.name {
                    self.merge_into(rows, row);
                }
            }
        }
    }

    /// Returns once every waiting row that `is_needed` can be merged.
    pub(super) async fn learn_for(&self, is_needed: &dyn Fn(&Row) -> bool) {
        let is_new = |row: &Row| is_needed(row) && !self.can_merge(row);
        let has_new =
            (self.state.borrow().waiting.iter()).any(|it| it.batch.merged.iter().any(is_new));
        if has_new {
            self.learn((self.all_tables)().await);
            self.tables.borrow_mut().are_all_known = true;
            self.platform.notify();
        }
    }
}

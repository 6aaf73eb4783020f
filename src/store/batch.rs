//! Changes that are stored together or not at all.

use serde::{Deserialize, Serialize};

use super::{LOCAL_PREFIX, Range, Row, Schema, Table};

/// Its removals come before its merges.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub(super) removed: Vec<Range>,
    pub(super) merged: Vec<Row>,
    /// Keys of local storage, which go only once the rest is safe.
    pub(super) released: Vec<String>,
    /// Those of the values that it was given, for the store to learn.
    #[serde(skip)]
    pub(super) tables: Vec<Schema>,
}

impl Batch {
    pub(crate) fn of<T: Table>(value: &T) -> Batch {
        let mut batch = Batch::default();
        batch.merge(value);
        batch
    }

    pub(crate) fn merge<T: Table>(&mut self, value: &T) {
        if !self.tables.iter().any(|table| table.name == T::NAME) {
            self.tables.push(Schema::of::<T>());
        }
        self.merge_row(Row::of(value));
    }

    /// The store must have learnt its table, or the row will not show at once.
    pub(crate) fn merge_row(&mut self, row: Row) {
        self.merged.push(row);
    }

    pub(crate) fn remove<T: Table>(&mut self, key: &str) {
        self.remove_range(Range::key::<T>(key));
        if T::IS_LOCAL {
            self.release(format!("{LOCAL_PREFIX}{}:{key}", T::NAME));
        }
    }

    /// `range` goes by key, and has no limit.
    pub(crate) fn remove_range(&mut self, range: Range) {
        self.merged.retain(|row| !range.covers(row));
        self.removed.push(range);
    }

    pub(crate) fn release(&mut self, local_key: String) {
        self.released.push(local_key);
    }

    pub(crate) fn rows(&self) -> &[Row] {
        &self.merged
    }

    #[cfg(test)]
    pub(crate) fn removed(&self) -> &[Range] {
        &self.removed
    }

    pub(crate) fn into_rows(self) -> Vec<Row> {
        self.merged
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.removed.is_empty() && self.merged.is_empty() && self.released.is_empty()
    }
}

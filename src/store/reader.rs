//! Reading: at once from what is held, or from the database.

use std::collections::BTreeMap;

use super::{LOCAL_PREFIX, Range, Row, Store, StoreError, Table};

impl Store {
    pub(crate) fn get<T: Table>(&self, key: &str) -> Option<T> {
        self.list(&Range::key::<T>(key)).pop()
    }

    /// It is complete if `range` is held.
    pub(crate) fn list<T: Table>(&self, range: &Range) -> Vec<T> {
        let rows = match T::IS_LOCAL {
            true => self.local_rows(range),
            false => self.rows_in(range),
        };
        let values = Vec::from_iter(rows.iter().filter_map(Row::read));
        if values.len() < rows.len() {
            self.note_damage();
        }
        values
    }

    /// Reads `ranges` from the database, and keeps them up to date from then on.
    pub async fn hold(&self, mut ranges: Vec<Range>) {
        ranges.retain(|range| !self.is_holding(range));
        self.load(ranges).await;
    }

    /// It is certain if `range` is held.
    pub(crate) fn has_rows(&self, range: &Range) -> bool {
        !self.rows_in(range).is_empty()
    }

    pub fn is_holding(&self, range: &Range) -> bool {
        let held = &self.state.borrow().held;
        held.iter().any(|(other, _)| other == range)
    }

    /// Catches up with what other tabs have stored.
    pub async fn reload(&self) {
        self.follow_notes();
        let held = self.state.borrow().held.clone();
        self.load(held.into_iter().map(|(range, _)| range).collect())
            .await;
    }

    /// The rows of `range`, waiting writes included, without holding them. If the database cannot
    /// be read, the error comes with those that this visit knows.
    pub(crate) async fn fetch(&self, range: &Range) -> (Vec<Row>, Option<StoreError>) {
        let mut range = range.clone();
        self.learn_for(&|row| range.covers(row)).await;
        let (stored, reach) = loop {
            let stored = match self.platform.read(std::slice::from_ref(&range)).await {
                Ok(mut found) => found.swap_remove(0),
                Err(error) => return (self.rows_in(&range), Some(error)),
            };
            let reach = range.reached_by(&stored);
            let stored = self.with_waiting(&reach, stored);
            // No rows must mean that there are no more, even if a removal of these is waiting.
            if !stored.is_empty() || reach == range {
                break (stored, reach);
            }
            range = range.after(&reach.to);
        };
        (reach.select_in(&stored), None)
    }

    pub(crate) async fn fetch_values<T: Table>(&self, range: &Range) -> Vec<T> {
        let (rows, _) = self.fetch(range).await;
        rows.iter().filter_map(Row::read).collect()
    }

    /// Reads again each held first page that a removal has left short.
    pub(super) async fn refill(&self) {
        let held = self.state.borrow().held.clone();
        let is_short = |(range, reach): &(Range, Range)| {
            range != reach && Some(self.rows_in(reach).len() as u32) < range.limit
        };
        self.load(
            held.into_iter()
                .filter(is_short)
                .map(|(range, _)| range)
                .collect(),
        )
        .await;
    }

    async fn load(&self, ranges: Vec<Range>) {
        if ranges.is_empty() {
            return;
        }
        (self.learn_for(&|row| ranges.iter().any(|range| range.covers(row)))).await;
        let found = self.platform.read(&ranges).await;
        let is_read = |(held, _): &(Range, Range)| ranges.contains(held);
        let is_whole = self.state.borrow().held.iter().all(is_read);
        if found.is_err() || is_whole {
            self.state.borrow_mut().read_trouble = found.as_ref().err().copied();
        }
        let mut found = found.into_iter().flatten();
        for range in ranges {
            let stored = found.next();
            let reach = range.reached_by(stored.as_deref().unwrap_or_default());
            let rows = stored.map(|stored| self.with_waiting(&reach, stored));
            let mut state = self.state.borrow_mut();
            if let Some(rows) = rows {
                reach.remove_from(&mut state.rows);
                state.rows.extend(rows);
            }
            state.held.retain(|(other, _)| *other != range);
            state.held.push((range, reach));
        }
        self.platform.notify();
    }

    fn with_waiting(&self, range: &Range, stored: Vec<Row>) -> BTreeMap<String, Row> {
        let mut rows = BTreeMap::new();
        rows.extend(stored.into_iter().map(|row| (row.key.clone(), row)));
        for waiting in &self.state.borrow().waiting {
            for removed in &waiting.batch.removed {
                removed.remove_from(&mut rows);
            }
            for new in &waiting.batch.merged {
                if range.covers(new) || rows.contains_key(&new.key) {
                    self.merge_into(&mut rows, new);
                }
            }
        }
        rows
    }

    pub(super) fn merge_into(&self, rows: &mut BTreeMap<String, Row>, new: &Row) {
        if self.can_merge(new) {
            let merged = self.merged(rows.get(&new.key), new);
            rows.insert(new.key.clone(), merged.unwrap_or_else(|| new.clone()));
        }
    }

    fn rows_in(&self, range: &Range) -> Vec<Row> {
        range.select_in(&self.state.borrow().rows)
    }

    /// Local storage is read afresh, so that what another tab has just done there counts.
    fn local_rows(&self, range: &Range) -> Vec<Row> {
        self.follow_notes();
        let mut rows = BTreeMap::new();
        for row in self.rows_in(range) {
            self.merge_into(&mut rows, &row);
        }
        for local_key in self.platform.local_keys().unwrap_or_default() {
            let mut row = Row {
                key: local_key.strip_prefix(LOCAL_PREFIX).unwrap_or("").into(),
                index: None,
                value: String::new(),
            };
            if range.covers(&row)
                && !self.is_releasing(&local_key)
                && let Some(value) = self.platform.get_local(&local_key)
            {
                row.value = value;
                self.merge_into(&mut rows, &row);
            }
        }
        rows.into_values().collect()
    }
}

//! Which rows to read or remove.

use std::collections::BTreeMap;
use std::ops::Bound;

use serde::{Deserialize, Serialize};

use super::{Row, Table};
use crate::engine::sort;

/// Sorts after every character of a key.
const LAST: char = '\u{7f}';

/// The rows from `from` to `to`, both included, in ascending order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Range {
    /// Whether it goes by [`Row::index`], and then by key.
    pub is_by_index: bool,
    pub from: String,
    pub to: String,
    pub limit: Option<u32>,
}

impl Range {
    pub(crate) fn key<T: Table>(key: &str) -> Range {
        Range::between::<T>(key, key)
    }

    pub(crate) fn between<T: Table>(from: &str, to: &str) -> Range {
        Range::of(format!("{}:{from}", T::NAME), format!("{}:{to}", T::NAME))
    }

    /// The rows of `T` whose keys start with `start`.
    pub(crate) fn under<T: Table>(start: &str) -> Range {
        Range::starting(&format!("{}:{start}", T::NAME))
    }

    pub(crate) fn starting(start: &str) -> Range {
        Range::of(start.into(), format!("{start}{LAST}"))
    }

    pub(crate) fn of(from: String, to: String) -> Range {
        Range {
            is_by_index: false,
            from,
            to,
            limit: None,
        }
    }

    pub(crate) fn by_index(mut self) -> Range {
        self.is_by_index = true;
        self
    }

    pub(crate) fn first(mut self, count: u32) -> Range {
        self.limit = Some(count);
        self
    }

    /// The same, but beginning after `key`.
    pub(crate) fn after(mut self, key: &str) -> Range {
        self.from = format!("{key}\0");
        self
    }

    /// Whatever its limit.
    pub(super) fn covers(&self, row: &Row) -> bool {
        self.place_of(row)
            .is_some_and(|place| (&self.from..=&self.to).contains(&place))
    }

    /// The part that was read, if reading it gave `rows`.
    pub(super) fn reached_by(&self, rows: &[Row]) -> Range {
        let last = rows
            .last()
            .filter(|_| self.limit == Some(rows.len() as u32));
        let to = last.and_then(|row| self.place_of(row)).unwrap_or(&self.to);
        Range {
            to: to.clone(),
            ..self.clone()
        }
    }

    /// Those of `rows`, which are under their keys, that it selects.
    pub(super) fn select_in(&self, rows: &BTreeMap<String, Row>) -> Vec<Row> {
        let limit = self.limit.map_or(usize::MAX, |limit| limit as usize);
        if !self.is_by_index {
            return self.covered_in(rows).take(limit).cloned().collect();
        }
        let mut rows = Vec::from_iter(self.covered_in(rows));
        sort::by(&mut rows, |a, b| a.index.cmp(&b.index));
        rows.into_iter().take(limit).cloned().collect()
    }

    /// Whatever its limit.
    pub(super) fn remove_from(&self, rows: &mut BTreeMap<String, Row>) {
        for key in Vec::from_iter(self.covered_in(rows).map(|row| row.key.clone())) {
            rows.remove(&key);
        }
    }

    /// In the order of their keys. It looks at no other table's.
    fn covered_in<'a>(&self, rows: &'a BTreeMap<String, Row>) -> impl Iterator<Item = &'a Row> {
        let keys = match self.is_by_index {
            true => Range::starting(self.from.split_inclusive(':').next().unwrap_or_default()),
            false => self.clone(),
        };
        let rows = rows.range::<str, _>((Bound::Included(&*keys.from), Bound::Unbounded));
        let rows = rows
            .map(|(_, row)| row)
            .take_while(move |row| keys.covers(row));
        rows.filter(|row| self.covers(row))
    }

    fn place_of<'a>(&self, row: &'a Row) -> Option<&'a String> {
        match self.is_by_index {
            true => row.index.as_ref(),
            false => Some(&row.key),
        }
    }
}

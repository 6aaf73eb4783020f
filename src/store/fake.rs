//! A browser's storage, in memory, for native tests and examples.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use futures::FutureExt;
use futures::future::{LocalBoxFuture, ready};

use super::{Commit, Platform, Range, Row, StoreError};
use crate::engine::Unicode;

type Normalise = fn(&str) -> String;

/// What its tabs share.
#[derive(Default)]
pub struct FakeBrowser {
    pub rows: RefCell<BTreeMap<String, Row>>,
    pub local: RefCell<BTreeMap<String, String>>,
    /// The bytes that the database, and local storage, may grow to.
    pub quota: Cell<Option<usize>>,
    pub local_quota: Cell<Option<usize>>,
    pub is_database_gone: Cell<bool>,
    pub is_local_blocked: Cell<bool>,
    /// Writes of either kind so far, refused ones included.
    pub writes: Cell<usize>,
    /// This write, counted from 0, is refused.
    pub failing_write: Cell<Option<usize>>,
    /// From this write on none happens, as if the tab had been killed.
    pub killed_at_write: Cell<Option<usize>>,
    pub rows_read: Cell<usize>,
    /// It moves on by one at each look.
    pub unix_ms: Cell<u64>,
    pub draws: Cell<u32>,
    /// Unicode's tables are no part of the library. Without this, text stays as it is.
    pub normalise: Cell<Option<Normalise>>,
}

/// Runs `future`, which with a fake never has to wait.
pub fn now<T>(future: impl Future<Output = T>) -> T {
    future.now_or_never().expect("a fake answers at once")
}

impl FakeBrowser {
    /// Browsers with different `seed`s draw different tags.
    pub fn new(seed: u32) -> Rc<FakeBrowser> {
        let browser = FakeBrowser::default();
        browser.draws.set(seed * 1000);
        browser.unix_ms.set(1_798_000_000_000);
        #[cfg(test)]
        browser.normalise.set(Some(|text| {
            unicode_normalization::UnicodeNormalization::nfkd(text).collect()
        }));
        Rc::new(browser)
    }

    /// From now on the database takes only this many more bytes.
    pub fn leave_room_for(&self, bytes: usize) {
        self.quota.set(Some(size_of(&self.rows.borrow()) + bytes));
    }

    fn begin_write(&self) -> Result<(), StoreError> {
        let number = self.writes.replace(self.writes.get() + 1);
        let is_killed = self.killed_at_write.get().is_some_and(|at| number >= at);
        match is_killed || self.failing_write.get() == Some(number) {
            true => Err(StoreError::Unavailable),
            false => Ok(()),
        }
    }

    fn transact(&self, commit: Commit) -> Result<(), StoreError> {
        self.begin_write()?;
        available(!self.is_database_gone.get())?;
        let rows = &mut *self.rows.borrow_mut();
        let before = self.quota.get().map(|quota| (quota, rows.clone()));
        for range in commit.removed {
            range.remove_from(rows);
        }
        let old = Vec::from_iter(commit.keys.iter().map(|key| rows.get(key).cloned()));
        let new = (commit.update)(old).into_iter();
        rows.extend(new.map(|row| (row.key.clone(), row)));
        match before {
            Some((quota, before)) if size_of(rows) > quota.max(size_of(&before)) => {
                *rows = before;
                Err(StoreError::Full)
            }
            _ => Ok(()),
        }
    }
}

impl Platform for FakeBrowser {
    fn read<'a>(
        &'a self,
        ranges: &'a [Range],
    ) -> LocalBoxFuture<'a, Result<Vec<Vec<Row>>, StoreError>> {
        let read = |range: &Range| {
            let rows = self.rows.borrow();
            let found = range.select_in(&rows);
            self.rows_read.set(self.rows_read.get() + found.len());
            found
        };
        let is_there = available(!self.is_database_gone.get());
        ready(is_there.map(|()| ranges.iter().map(read).collect())).boxed_local()
    }

    fn commit<'a>(&'a self, commit: Commit<'a>) -> LocalBoxFuture<'a, Result<(), StoreError>> {
        ready(self.transact(commit)).boxed_local()
    }

    fn local_keys(&self) -> Result<Vec<String>, StoreError> {
        available(!self.is_local_blocked.get())?;
        Ok(self.local.borrow().keys().rev().cloned().collect())
    }

    fn get_local(&self, key: &str) -> Option<String> {
        available(!self.is_local_blocked.get()).ok()?;
        self.local.borrow().get(key).cloned()
    }

    fn set_local(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.begin_write()?;
        available(!self.is_local_blocked.get())?;
        let mut local = self.local.borrow_mut();
        let others = local.iter().filter(|(other, _)| *other != key);
        let used: usize = others.map(|(key, value)| key.len() + value.len()).sum();
        if (self.local_quota.get()).is_some_and(|quota| used + key.len() + value.len() > quota) {
            return Err(StoreError::Full);
        }
        local.insert(key.into(), value.into());
        Ok(())
    }

    fn remove_local(&self, key: &str) {
        if self.begin_write().is_ok() && !self.is_local_blocked.get() {
            self.local.borrow_mut().remove(key);
        }
    }

    fn notify(&self) {}

    fn breathe(&self) -> LocalBoxFuture<'_, ()> {
        ready(()).boxed_local()
    }

    fn unix_ms(&self) -> u64 {
        self.unix_ms.replace(self.unix_ms.get() + 1)
    }

    fn random(&self) -> u32 {
        self.draws.replace(self.draws.get() + 1)
    }

    fn unicode(&self) -> Unicode {
        Unicode::native(self.normalise.get().unwrap_or(str::to_owned))
    }

    fn site_file(&self, path: String) -> LocalBoxFuture<'_, Option<String>> {
        ready(std::fs::read_to_string(format!("public/{path}")).ok()).boxed_local()
    }
}

fn available(is_there: bool) -> Result<(), StoreError> {
    is_there.then_some(()).ok_or(StoreError::Unavailable)
}

fn size_of(rows: &BTreeMap<String, Row>) -> usize {
    let size = |row: &Row| row.key.len() + row.value.len();
    rows.values().map(size).sum()
}

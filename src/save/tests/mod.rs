//! The save as a whole, through the doors that the app uses.

use std::rc::Rc;

use super::{Import, ImportError};
use crate::engine::Date;
use crate::games::VerifiedRun;
use crate::progress::Record;
use crate::store::fake::{FakeBrowser, now};
use crate::store::{Batch, Range, Store, Table};

pub fn today() -> Date {
    Date::new(2026, 12, 25).unwrap()
}

/// Starts the arcade in a new tab of `browser`.
pub fn tab(browser: &Rc<FakeBrowser>) -> Store {
    tab_on(browser, today())
}

pub fn tab_on(browser: &Rc<FakeBrowser>, today: Date) -> Store {
    let store = now(super::open(
        browser.clone(),
        super::older_save(&**browser),
        today,
    ));
    now(store.flush());
    store
}

/// A new player's only tab. Different `seed`s make different players.
pub fn fresh(seed: u32) -> Store {
    tab(&FakeBrowser::new(seed))
}

/// Writes `batch` as a page does.
pub fn keep(store: &Store, batch: Batch) {
    store.write(batch);
    now(store.flush());
}

/// Records `run` as the player's own.
pub fn finish(store: &Store, run: &VerifiedRun) {
    let mut batch = Batch::default();
    Record::new(run, today(), store.platform().unix_ms()).add_to(&mut batch);
    keep(store, batch);
}

/// The whole table, stored or waiting.
pub fn all<T: Table>(store: &Store) -> Vec<T> {
    now(store.fetch_values(&Range::under::<T>("")))
}

/// The player's runs, oldest first.
pub fn history(store: &Store) -> Vec<Record> {
    let mut runs = all::<Record>(store);
    runs.sort_by_key(|run| run.finished_ms);
    runs
}

pub fn exported(store: &Store) -> String {
    let mut file = String::new();
    now(super::export(store, &mut |piece| file += piece));
    file
}

/// Imports `file` as a player who answers that it is theirs.
pub fn import(store: &Store, file: &str) -> Result<String, ImportError> {
    let import = now(Import::read(store, file, &|_| {}))?;
    Ok(now(import.merge(store, &|_| {})))
}

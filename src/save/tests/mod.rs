//! The save as a whole, through the doors that the app uses.

mod cases;
mod cost;
mod failures;
mod files;
mod fixtures;
mod imports;
mod merges;

pub use failures::with_each_write_failing;

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Import, ImportError};
use crate::engine::{Date, Speed};
use crate::games::{Mode, VerifiedRun};
use crate::maker::Draft;
use crate::progress::daily::{Day, Leg};
use crate::progress::{Attainment, Category, Record};
use crate::settings::Settings;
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
        || Box::pin(async { super::TABLES }),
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
    add_runs(
        store,
        [Record::new(run, today(), store.platform().unix_ms())],
    );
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

pub fn add_runs(store: &Store, runs: impl IntoIterator<Item = Record>) {
    let mut batch = Batch::default();
    runs.into_iter().for_each(|run| run.add_to(&mut batch));
    keep(store, batch);
}

/// Makes `score` the player's try at `leg`.
pub fn play_leg(store: &Store, date: Date, leg: usize, score: i32) {
    now(store.hold(vec![Day::range(date, date)]));
    let result = Leg {
        score,
        speed: Speed::Normal,
        finished_ms: store.platform().unix_ms(),
    };
    let mut batch = Batch::default();
    (Day::new(date).with_leg(leg, result)).add_to(Day::of(store, date), &mut batch);
    keep(store, batch);
}

pub fn finish_daily(store: &Store, date: Date) {
    (0..3).for_each(|leg| play_leg(store, date, leg, 10));
}

/// Day 0 is 1 December 2026.
pub fn day(number: usize) -> Date {
    Date::all_from(2026).nth(334 + number).unwrap()
}

/// Of Raccoon, with a code that does not play.
fn run(finished_ms: u64, score: i32) -> Record {
    Record {
        category: Category::Mode(Mode::Raccoon, Speed::Normal),
        score,
        state: Attainment::Tried,
        date: day(0),
        finished_ms,
        track: None,
        code: Some("r".repeat(100)),
    }
}

fn scores(store: &Store) -> Vec<i32> {
    history(store).iter().map(|run| run.score).collect()
}

fn draft(id: u64, title: &str) -> Draft {
    let head = "ringtail-course 1\ngame raccoon\nworld hills\nseconds 10\npace 200\n";
    Draft {
        original: None,
        id,
        saved_ms: 100,
        course: format!("{head}title {title}"),
        clears: Vec::new(),
    }
}

/// Those of all drafts, in alphabetical order.
fn titles(store: &Store) -> Vec<String> {
    let title = |draft: &Draft| draft.course.rsplit(' ').next().map(String::from);
    let mut titles = Vec::from_iter(all::<Draft>(store).iter().filter_map(title));
    titles.sort();
    titles
}

fn set(store: &Store, change: impl Fn(&mut Settings)) {
    Settings::change(store, &change);
    now(store.flush());
}

/// The database, without the times at which settings and a tag were taken on.
fn contents(browser: &FakeBrowser) -> BTreeMap<String, serde_json::Value> {
    let mut contents = BTreeMap::new();
    for (key, row) in &*browser.rows.borrow() {
        let mut value: serde_json::Value = row.value.parse().unwrap();
        match row.table() {
            "settings" => value = value["value"].take(),
            "identity" => value = value["signs_with"].take(),
            _ => {}
        }
        contents.insert(key.clone(), value);
    }
    contents
}

/// Neither the database nor local storage takes another byte.
fn fill(browser: &FakeBrowser) {
    browser.leave_room_for(0);
    browser.local_quota.set(Some(0));
}

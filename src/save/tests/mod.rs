//! Tests of [`Save`] as the pages use it, over a stand-in for a browser's storage.

mod dailies;
mod files;
mod fixtures;
mod records;
mod storage;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;

type Contents = BTreeMap<String, String>;

/// One browser's storage. Clones share it, as tabs do.
#[derive(Clone, Default)]
struct Browser {
    contents: Rc<RefCell<Contents>>,
    quota: Rc<Cell<Option<usize>>>,
    blocked: Rc<Cell<bool>>,
}

impl Browser {
    fn tab(&self) -> Save {
        Save::open(Box::new(self.clone()))
    }

    fn contents(&self) -> Contents {
        self.contents.borrow().clone()
    }

    fn plant(&self, key: &str, value: &str) {
        self.contents.borrow_mut().insert(key.into(), value.into());
    }

    fn used(&self) -> usize {
        let contents = self.contents.borrow();
        contents.iter().map(|(k, v)| k.len() + v.len()).sum()
    }

    fn leave_room_for(&self, bytes: usize) {
        self.quota.set(Some(self.used() + bytes));
    }
}

impl Store for Browser {
    fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        if self.blocked.get() {
            return Err(StoreError::Blocked);
        }
        Ok(self.contents.borrow().get(key).cloned())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        let freed = self.get(key)?.map_or(0, |old| key.len() + old.len());
        let needed = self.used() - freed + key.len() + value.len();
        if self.quota.get().is_some_and(|quota| needed > quota) {
            return Err(StoreError::Full);
        }
        self.plant(key, value);
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        if !self.blocked.get() {
            self.contents.borrow_mut().remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        if self.blocked.get() {
            return Vec::new();
        }
        self.contents.borrow().keys().rev().cloned().collect()
    }
}

fn fresh_save() -> Save {
    Browser::default().tab()
}

/// Day 0 is 1 December 2026.
fn day(number: usize) -> Date {
    Date::all_from(2026).nth(334 + number).unwrap()
}

fn run(finished_ms: u64, score: i32) -> Record {
    Record {
        mode: Mode::Raccoon,
        speed: Speed::Normal,
        score,
        date: day(0),
        finished_ms,
        replay: None,
    }
}

fn run_with_replay(finished_ms: u64, score: i32, bytes: usize) -> Record {
    Record {
        replay: Some("r".repeat(bytes)),
        ..run(finished_ms, score)
    }
}

fn leg(score: i32) -> Leg {
    let speed = Speed::Normal;
    Leg { score, speed }
}

fn finish_daily(save: &mut Save, date: Date) {
    for index in 0..3 {
        assert!(save.add_daily_leg(date, index, leg(10)));
    }
}

fn scores(save: &Save) -> Vec<i32> {
    save.history().iter().map(|run| run.score).collect()
}

/// An export of these runs with no trimming, which spares a test from adding each in turn.
fn file_of(runs: &[Record]) -> Vec<u8> {
    let mut data = Data::default();
    runs.iter().for_each(|run| data.runs.add(run.clone()));
    file::write(&data).into_bytes()
}

#[track_caller]
fn assert_one_notice(save: &mut Save, cause: &str) {
    let notices = save.take_notices();
    assert!(
        notices.len() == 1 && notices[0].contains(cause),
        "{notices:?}"
    );
}

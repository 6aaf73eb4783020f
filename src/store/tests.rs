//! The store by itself, with a small table of its own.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::fake::{FakeBrowser, now};
use super::*;
use crate::engine::testing::seeded;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Bag(u8, BTreeSet<u32>);

impl Table for Bag {
    const NAME: &str = "bags";

    fn key(&self) -> String {
        self.0.to_string()
    }

    fn index(&self) -> Option<String> {
        Some(descending((*self.1.last()?).into()))
    }

    fn merge(self, other: Self) -> Self {
        Bag(self.0, &self.1 | &other.1)
    }
}

const TABLES: &[Schema] = &[Schema::of::<Bag>()];

/// It knows no table until it needs one.
fn new_store(browser: &Rc<FakeBrowser>) -> Store {
    Store::new(
        browser.clone(),
        &[],
        || Box::pin(async { TABLES }),
        Batch::default(),
    )
}

fn tab(browser: &Rc<FakeBrowser>) -> Store {
    let store = new_store(browser);
    store.learn(TABLES);
    now(store.hold(vec![Range::under::<Bag>("")]));
    store
}

fn put(store: &Store, bag: u8, things: impl IntoIterator<Item = u32>) {
    store.write(Batch::of(&Bag(bag, things.into_iter().collect())));
}

fn remove(store: &Store, bag: u8) {
    let mut batch = Batch::default();
    batch.remove::<Bag>(&bag.to_string());
    store.write(batch);
}

fn bags(store: &Store) -> Vec<Bag> {
    store.list(&Range::under::<Bag>(""))
}

#[test]
fn a_note_of_a_table_whose_code_is_to_come_is_merged_and_never_replaces() {
    type Step = fn(&Store);
    let steps: [Step; 3] = [
        |store| now(store.flush()),
        |store| now(store.hold(vec![Range::under::<Bag>("")])),
        |store| put(store, 2, [9]),
    ];
    for first_step in steps {
        let browser = FakeBrowser::new(1);
        let killed = tab(&browser);
        put(&killed, 1, [1]);
        now(killed.flush());
        put(&killed, 1, [2]);

        let store = new_store(&browser);
        first_step(&store);
        now(store.hold(vec![Range::under::<Bag>("")]));
        let whole = Bag(1, [1, 2].into());
        assert_eq!(bags(&store)[0], whole);
        now(store.flush());
        assert_eq!(bags(&tab(&browser))[0], whole);
    }
}

#[test]
fn a_visit_that_finds_no_note_never_asks_for_the_list_of_tables() {
    let browser = FakeBrowser::new(1);
    let store = Store::new(browser.clone(), &[], || unreachable!(), Batch::default());
    put(&store, 1, [1]);
    put(&store, 1, [2]);
    now(store.flush());
    assert_eq!(bags(&tab(&browser)), [Bag(1, [1, 2].into())]);
}

#[test]
fn a_first_page_fills_up_again_after_a_removal() {
    let browser = FakeBrowser::new(1);
    let store = tab(&browser);
    (1..=5).for_each(|bag| put(&store, bag, [bag.into()]));
    now(store.flush());
    let store = new_store(&browser);
    let page = Range::under::<Bag>("").by_index().first(2);
    now(store.hold(vec![page.clone()]));
    remove(&store, 5);
    now(store.flush());
    assert_eq!(
        Vec::from_iter(store.list::<Bag>(&page).iter().map(|bag| bag.0)),
        [4, 3]
    );
}

#[test]
fn a_removal_that_fails_once_does_not_take_what_was_written_after_it() {
    let browser = FakeBrowser::new(1);
    let store = tab(&browser);
    browser.leave_room_for(50);
    put(&store, 1, 0..100);
    remove(&store, 2);
    put(&store, 2, [7]);
    // All together are refused, then the first alone, and then the removal fails.
    browser.failing_write.set(Some(browser.writes.get() + 2));
    now(store.flush());
    now(store.flush());
    assert_eq!(bags(&tab(&browser))[1], Bag(2, [7].into()));
}

#[test]
fn a_tab_that_slept_does_not_bring_back_a_refused_row_that_another_removed() {
    let browser = FakeBrowser::new(1);
    let (asleep, awake) = (tab(&browser), tab(&browser));
    browser.leave_room_for(0);
    let mut batch = Batch::of(&Bag(1, [1].into()));
    batch.merge(&Bag(2, [2].into()));
    asleep.write(batch);
    remove(&awake, 1);
    now(awake.flush());
    browser.quota.set(None);
    now(asleep.flush());
    assert_eq!(bags(&tab(&browser)), [Bag(2, [2].into())]);
}

#[test]
fn a_value_that_changes_often_takes_one_note() {
    let browser = FakeBrowser::new(1);
    let store = tab(&browser);
    (1..50).for_each(|count| put(&store, 1, 0..count));
    assert_eq!(browser.local.borrow().len(), 1);
}

#[derive(Clone, Copy, Debug)]
enum Act {
    Put(u8),
    Remove(u8),
    Flush,
    Reload,
    Kill,
    Room(Option<usize>),
    Database(bool),
}

fn acts() -> impl Strategy<Value = Vec<(usize, Act)>> {
    let act = prop_oneof![
        6 => (0..3u8).prop_map(Act::Put),
        2 => (0..3u8).prop_map(Act::Remove),
        4 => Just(Act::Flush),
        1 => Just(Act::Reload),
        1 => Just(Act::Kill),
        2 => prop::option::of(0..20usize).prop_map(Act::Room),
        1 => any::<bool>().prop_map(Act::Database),
    ];
    prop::collection::vec((0..2usize, act), 0..40)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn two_tabs_refusals_and_reloads_end_in_the_rows_that_one_faultless_tab_would_have(acts in acts()) {
        let (browser, faultless) = (FakeBrowser::new(1), tab(&FakeBrowser::new(2)));
        let mut tabs = [tab(&browser), tab(&browser)];
        for (thing, (index, act)) in (0..).zip(acts) {
            let both = [&tabs[index], &faultless];
            match act {
                Act::Put(bag) => both.iter().for_each(|store| put(store, bag, [thing])),
                Act::Remove(bag) => both.iter().for_each(|store| remove(store, bag)),
                Act::Flush => now(tabs[index].flush()),
                Act::Reload => now(tabs[index].reload()),
                Act::Kill => tabs[index] = tab(&browser),
                Act::Room(Some(bytes)) => browser.leave_room_for(bytes),
                Act::Room(None) => browser.quota.set(None),
                Act::Database(is_there) => browser.is_database_gone.set(!is_there),
            }
        }
        browser.quota.set(None);
        browser.is_database_gone.set(false);
        for store in &tabs {
            now(store.flush());
            now(store.reload());
            prop_assert_eq!((bags(store), store.trouble()), (bags(&faultless), None));
        }
        prop_assert!(browser.local.borrow().is_empty());
        prop_assert_eq!(bags(&tab(&browser)), bags(&faultless));
    }
}

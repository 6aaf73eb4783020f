//! Storage that refuses, goes away, or is cut off in mid-write.

use super::fixtures::{EXPORT_1, EXPORT_2, LATER_STORAGE, STORAGE_1, left_with};
use super::*;
use crate::friends::Identity;
use crate::friends::tests::{board, link, paste};
use crate::progress::daily::Streaks;
use crate::save::{Share, Usage};
use crate::store::StoreError;

/// Runs `work` with each of its writes refused in turn, and then with the tab killed at each.
/// `check` gets the browser once it works again, and whether the tab was killed.
pub fn with_each_write_failing<T>(
    prepare: impl Fn() -> (Rc<FakeBrowser>, T),
    work: impl Fn(&Rc<FakeBrowser>, T),
    check: impl Fn(&Rc<FakeBrowser>, bool),
) {
    let (browser, prepared) = prepare();
    let first = browser.writes.get();
    work(&browser, prepared);
    assert!(browser.writes.get() > first + 2);
    for write in first..=browser.writes.get() {
        for is_killed in [false, true] {
            println!("write {}, killed: {is_killed}", write - first);
            let (browser, prepared) = prepare();
            let switch = if is_killed {
                &browser.killed_at_write
            } else {
                &browser.failing_write
            };
            switch.set(Some(write));
            work(&browser, prepared);
            switch.set(None);
            check(&browser, is_killed);
        }
    }
}

#[test]
fn whichever_write_of_the_move_fails_the_next_start_has_everything_once() {
    let old = || left_with(&[STORAGE_1, LATER_STORAGE]);
    let whole = old();
    tab(&whole);
    with_each_write_failing(
        || (old(), ()),
        |browser, ()| _ = tab(browser),
        |browser, _| {
            tab(browser);
            assert!(contents(browser) == contents(&whole));
            assert!(browser.local.borrow().is_empty());
        },
    );
}

#[test]
fn whichever_write_of_an_import_fails_nothing_is_lost_and_doing_it_again_doubles_nothing() {
    let prepare = || {
        let browser = FakeBrowser::new(1);
        let store = tab(&browser);
        set(&store, |it| it.name = "Al".into());
        keep(&store, Batch::of(&draft(7, "Ours")));
        add_runs(&store, [run(1, 7)]);
        (browser, store)
    };
    for file in [EXPORT_1, EXPORT_2] {
        let (whole, store) = prepare();
        let before = contents(&whole);
        import(&store, file).unwrap();
        let work = |_: &Rc<FakeBrowser>, store: Store| {
            import(&store, file).unwrap();
            // As the page does after a while.
            now(store.flush());
        };
        with_each_write_failing(prepare, work, |browser, is_killed| {
            let store = tab(browser);
            let rows = contents(browser);
            assert!(before.keys().all(|key| rows.contains_key(key)));
            if is_killed {
                import(&store, file).unwrap();
            }
            assert_eq!(contents(browser), contents(&whole));
        });
    }
}

#[test]
fn a_draft_that_is_deleted_while_the_move_waits_for_room_stays_deleted() {
    let browser = left_with(&[LATER_STORAGE]);
    browser.leave_room_for(500);
    let store = tab(&browser);
    all::<Draft>(&store)[0].delete(&store);
    now(store.flush());
    assert!(all::<Draft>(&tab(&browser)).is_empty());
    browser.quota.set(None);
    assert!(all::<Draft>(&tab(&browser)).is_empty() && browser.local.borrow().is_empty());
}

#[test]
fn a_refused_write_waits_is_exported_blocks_no_deletion_and_is_tried_again() {
    let browser = FakeBrowser::new(1);
    let store = tab(&browser);
    keep(&store, Batch::of(&draft(1, "Spare")));
    fill(&browser);
    add_runs(&store, (0..20).map(|time| run(time, 1)));
    assert_eq!(
        (store.trouble(), scores(&store).len()),
        (Some(StoreError::Full), 20)
    );
    assert_eq!(
        import(&fresh(2), &exported(&store)).unwrap(),
        "Imported 20 runs and 1 draft."
    );
    let counts = now(Usage::measure(&store)).into_iter().map(|it| it.count);
    assert_eq!(Vec::from_iter(counts), [20, 0, 1]);

    Share::Drafts.delete(&store);
    now(store.flush());
    assert_eq!(
        (store.trouble(), titles(&tab(&browser))),
        (Some(StoreError::Full), vec![])
    );
    browser.quota.set(None);
    now(store.flush());
    assert_eq!((store.trouble(), scores(&tab(&browser)).len()), (None, 20));
}

#[test]
fn with_no_storage_at_all_everything_lasts_the_visit_and_is_exported() {
    let browser = FakeBrowser::new(1);
    browser.is_database_gone.set(true);
    browser.is_local_blocked.set(true);
    let store = tab(&browser);
    paste(&store, &link(1, "Ada", 5));
    add_runs(&store, (0..600).map(|time| run(time, 1)));
    assert!(
        import(&store, EXPORT_1)
            .unwrap()
            .contains("not saving anything")
    );
    assert_eq!(
        (store.trouble(), board(&store, 1)),
        (Some(StoreError::Unavailable), vec!["1 Ada 5".into()])
    );
    let mut file = String::new();
    assert_eq!(
        now(crate::save::export(&store, &mut |piece| file += piece)),
        Some(StoreError::Unavailable)
    );
    assert!(
        import(&fresh(2), &file)
            .unwrap()
            .starts_with("Imported settings, 604 runs, 2 Daily results and 1 board result.")
    );
}

#[test]
fn a_visit_while_the_database_is_away_overwrites_nothing_and_is_the_same_player() {
    let browser = FakeBrowser::new(1);
    let store = tab(&browser);
    set(&store, |it| {
        (it.look, it.lessons_learnt) = (2, ["flap".into()].into())
    });
    add_runs(&store, [run(1, 50)]);
    (0..2).for_each(|leg| play_leg(&store, today(), leg, 5));

    browser.is_database_gone.set(true);
    let blind = tab(&browser);
    set(&blind, |it| {
        (it.muted, it.lessons_learnt) = (true, ["jump".into()].into())
    });
    add_runs(&blind, [run(2, 1)]);
    (1..3).for_each(|leg| play_leg(&blind, today(), leg, 9));
    browser.is_database_gone.set(false);

    let back = tab(&browser);
    let settings = Settings::of(&back);
    assert_eq!(
        (settings.look, settings.muted, settings.lessons_learnt.len()),
        (2, true, 2)
    );
    assert_eq!(Record::best(&back, run(0, 0).category), Some(run(1, 50)));
    let legs = Vec::from_iter(
        Day::of(&back, today())
            .legs()
            .map(|(_, leg)| leg.unwrap().score),
    );
    assert_eq!(
        (legs, Streaks::of(&back).current(today())),
        (vec![5, 5, 9], 1)
    );
    assert_eq!(Identity::player(&back), Identity::player(&store));
    now(blind.reload());
    now(blind.flush());
    assert_eq!((blind.trouble(), Settings::of(&blind)), (None, settings));
}

#[test]
fn a_damaged_row_is_set_aside_and_does_not_spoil_an_export() {
    let browser = FakeBrowser::new(1);
    add_runs(&tab(&browser), [run(1, 50)]);
    for row in browser
        .rows
        .borrow_mut()
        .values_mut()
        .filter(|row| row.table() != "identity")
    {
        row.value = "{\"cut".into();
    }
    let store = tab(&browser);
    add_runs(&store, [run(2, 1)]);
    assert_eq!(Record::best(&store, run(0, 0).category), Some(run(2, 1)));
    let file = exported(&store);
    assert_eq!(file.matches("cut").count(), 2);
    assert_eq!(import(&fresh(2), &file).unwrap(), "Imported 1 run.");
}

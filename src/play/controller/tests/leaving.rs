//! A run outlives its page, and only one tab can end it.

use super::Command::*;
use super::*;

#[test]
fn coming_back_finds_the_run_paused_where_it_was_in_every_mode() {
    for mode in Mode::ALL {
        let store = MemoryStore::default();
        let mut left = Tab::scoring(&store, Offer::new(mode, None), 3);
        left.pass(400).send(Away);
        let back = Tab::open(&store, Offer::new(mode, None));
        assert_eq!(back.screen(), Screen::Paused);
        let checksum = |tab: &Tab| tab.controller.frame().world.checksum();
        assert_eq!(checksum(&back), checksum(&left), "{mode:?}");
        assert!(recorded(&store).is_empty());
    }
}

#[test]
fn giving_a_run_up_records_its_score_so_far() {
    let store = MemoryStore::default();
    Tab::scoring(&store, classic(), 3).end();
    Tab::scoring(&store, classic(), 20).send(Away);
    assert_eq!(left_in(CLASSIC.game(), &store.tab()).unwrap().1, 20);
    let mut back = Tab::open(&store, classic());
    assert_eq!(back.send(Restart).state(), (Screen::Playing, 0));
    assert_eq!(
        (recorded(&store), back.view().best),
        (vec![3, 20], Some(20))
    );
    back.pass(100).send(Pause).send(Restart);
    assert_eq!(
        recorded(&store),
        [3, 20],
        "an untouched run is not worth a record"
    );
}

#[test]
fn a_killed_tab_loses_at_most_three_seconds_and_the_daily_try_goes_on() {
    let store = MemoryStore::default();
    Tab::scoring(&store, daily(1), 0);
    let mut back = Tab::open(&store, daily(1));
    assert_eq!(back.screen(), Screen::Paused, "from its first moment");
    back.send(Resume).wait().pass(8000);
    let mut back = Tab::open(&store, daily(1));
    assert_eq!(back.controller.readout().status.seconds, 24);
    assert_eq!(store.tab().daily(today())[1], None);
    let score = back.end().score;
    assert_eq!(store.tab().daily(today())[1].unwrap().score, score);
}

#[test]
fn a_run_is_found_only_where_it_belongs() {
    let store = MemoryStore::default();
    Tab::scoring(&store, Offer::new(CLASSIC, Some(5)), 1).send(Away);
    Tab::scoring(&store, daily(0), 1).send(Away);
    for (offer, is_found) in [
        (classic(), true),
        (Offer::new(CLASSIC, Some(5)), true),
        (Offer::new(CLASSIC, Some(6)), false),
        (Offer::new(crate::progress::daily::LEGS[0], None), false),
        (Offer::race(vec![friend("Ada", 1)]), false),
        (daily(0), true),
        (daily(1), false),
    ] {
        assert_eq!(offer.is_under_way(&store.tab()), is_found, "{offer:?}");
    }
}

#[test]
fn two_tabs_cannot_both_finish_one_run() {
    let store = MemoryStore::default();
    let mut first = Tab::scoring(&store, classic(), 2);
    first.send(Away);
    let mut second = Tab::open(&store, classic());
    second.send(Resume).wait().hit(3).send(Away);
    assert_eq!(
        first.send(End).state(),
        (Screen::Paused, 5),
        "it follows the other tab"
    );
    assert_eq!(first.end().score, 5);
    assert_eq!(second.send(End).screen(), Screen::Ready);
    assert!(
        second
            .requests
            .iter()
            .any(|it| matches!(it, Request::Notify(_)))
    );
    assert_eq!(recorded(&store), [5]);
}

#[test]
fn a_second_tab_cannot_begin_the_try_that_the_first_has_begun() {
    let store = MemoryStore::default();
    let mut second = Tab::open(&store, daily(0));
    Tab::scoring(&store, daily(0), 4).send(Away);
    assert_eq!(second.send(Start).state(), (Screen::Paused, 4));
}

#[test]
fn with_storage_blocked_a_run_still_plays_and_ends() {
    let store = MemoryStore::default();
    store.blocked.set(true);
    let mut tab = Tab::scoring(&store, classic(), 2);
    assert_eq!(
        tab.pass(7000).send(Pause).send(Resume).wait().end().score,
        2
    );
    assert_eq!(tab.save.history().len(), 1);
}

#[test]
fn the_oldest_of_too_many_unfinished_runs_is_recorded() {
    let store = MemoryStore::default();
    for seed in 1..=10 {
        Tab::scoring(&store, Offer::new(CLASSIC, Some(seed)), seed as i32).send(Away);
    }
    assert_eq!(
        (recorded(&store), store.tab().unfinished_runs().len()),
        (vec![1, 2], 8)
    );
}

#[test]
fn a_try_at_a_daily_that_has_closed_is_recorded_on_its_own_date() {
    let (store, date) = (MemoryStore::default(), today().previous().previous());
    let old = Offer::daily(DailyLeg {
        date,
        leg: 0,
        is_practice: false,
    });
    Tab::scoring(&store, old, 4).send(Away);
    Tab::scoring(&store, classic(), 1).send(Away);
    assert_eq!(store.tab().daily(date)[0].unwrap().score, 4);
}

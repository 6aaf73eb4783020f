//! A run outlives its page, and only one tab can end it.

use super::Command::*;
use super::*;

#[test]
fn coming_back_finds_the_run_paused_where_it_was_in_every_mode() {
    for mode in Mode::ALL {
        let browser = new_browser();
        let mut left = Tab::scoring(&browser, Offer::new(mode, None), 3);
        left.pass(400).send(Away);
        let back = Tab::open(&browser, Offer::new(mode, None));
        assert_eq!(back.screen(), Screen::Paused);
        let checksum = |tab: &Tab| tab.controller.frame().world.checksum();
        assert_eq!(checksum(&back), checksum(&left), "{mode:?}");
        assert!(recorded(&browser).is_empty());
    }
}

#[test]
fn giving_a_run_up_records_its_score_so_far() {
    let browser = new_browser();
    Tab::scoring(&browser, classic(), 3).end();
    Tab::scoring(&browser, classic(), 20).send(Away);
    assert_eq!(
        UnfinishedRun::left_in(CLASSIC.game(), &stored(&browser))
            .unwrap()
            .score,
        20
    );
    let mut back = Tab::open(&browser, classic());
    assert_eq!(back.send(Restart).state(), (Screen::Playing, 0));
    assert_eq!(
        (recorded(&browser), back.view().best),
        (vec![3, 20], Some(20))
    );
    back.pass(100).send(Pause).send(Restart);
    assert_eq!(
        recorded(&browser),
        [3, 20],
        "an untouched run is not worth a record"
    );
}

#[test]
fn a_killed_tab_loses_at_most_three_seconds_and_the_daily_try_goes_on() {
    let browser = new_browser();
    Tab::scoring(&browser, daily(1), 0);
    let mut back = Tab::open(&browser, daily(1));
    assert_eq!(back.screen(), Screen::Paused, "from its first moment");
    back.send(Resume).wait().pass(8000);
    let mut back = Tab::open(&browser, daily(1));
    assert_eq!(back.controller.readout().status.seconds, 24);
    assert_eq!(counted(&browser, today(), 1), None);
    let score = back.end().run.score();
    assert_eq!(counted(&browser, today(), 1), Some(score));
}

#[test]
fn a_run_is_found_only_where_it_belongs() {
    let browser = new_browser();
    Tab::scoring(&browser, Offer::new(CLASSIC, Some(5)), 1).send(Away);
    Tab::scoring(&browser, daily(0), 1).send(Away);
    for (offer, is_found) in [
        (classic(), true),
        (Offer::new(CLASSIC, Some(5)), true),
        (Offer::new(CLASSIC, Some(6)), false),
        (Offer::new(daily(0).mode().unwrap(), None), false),
        (race(vec![friend("Ada", 1)]), false),
        (daily(0), true),
        (daily(1), false),
    ] {
        assert_eq!(offer.is_under_way(&stored(&browser)), is_found, "{offer:?}");
    }
}

#[test]
fn two_tabs_cannot_both_finish_one_run() {
    let browser = new_browser();
    let mut first = Tab::scoring(&browser, classic(), 2);
    first.send(Away);
    let mut second = Tab::open(&browser, classic());
    second.send(Resume).wait().hit(3).send(Away);
    assert_eq!(
        first.send(End).state(),
        (Screen::Paused, 5),
        "it follows the other tab"
    );
    assert_eq!(first.end().run.score(), 5);
    assert_eq!(second.send(End).screen(), Screen::Ready);
    assert!(
        second
            .requests
            .iter()
            .any(|it| matches!(it, Request::Notify(_)))
    );
    assert_eq!(recorded(&browser), [5]);
}

#[test]
fn a_second_tab_cannot_begin_the_try_that_the_first_has_begun() {
    let browser = new_browser();
    let mut second = Tab::open(&browser, daily(0));
    Tab::scoring(&browser, daily(0), 4).send(Away);
    assert_eq!(second.send(Start).state(), (Screen::Paused, 4));
}

#[test]
fn with_storage_blocked_a_run_still_plays_and_ends() {
    let browser = new_browser();
    browser.is_database_gone.set(true);
    browser.is_local_blocked.set(true);
    let mut tab = Tab::scoring(&browser, classic(), 2);
    assert_eq!(
        tab.pass(7000)
            .send(Pause)
            .send(Resume)
            .wait()
            .end()
            .run
            .score(),
        2
    );
    assert_eq!(history(&tab.store).len(), 1);
}

#[test]
fn the_oldest_of_too_many_unfinished_runs_is_recorded() {
    let browser = new_browser();
    for seed in 1..=10 {
        Tab::scoring(&browser, Offer::new(CLASSIC, Some(seed)), seed as i32).send(Away);
    }
    assert_eq!(
        (
            recorded(&browser),
            UnfinishedRun::all(&stored(&browser)).len()
        ),
        (vec![1, 2], 8)
    );
}

#[test]
fn a_try_at_a_daily_that_has_closed_is_recorded_on_its_own_date() {
    let (browser, date) = (new_browser(), today().previous().previous());
    let old = Offer::daily(DailyLeg {
        date,
        leg: 0,
        is_practice: false,
    });
    Tab::scoring(&browser, old, 4).send(Away);
    Tab::scoring(&browser, classic(), 1).send(Away);
    assert_eq!(counted(&browser, date, 0), Some(4));
}

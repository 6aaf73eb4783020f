//! A finished run is safe from Game Over on, and counts once.

use super::Command::*;
use super::*;
use crate::progress::daily::Streaks;
use crate::save::tests::{play_leg, with_each_write_failing};

#[test]
fn whichever_write_of_a_finished_try_fails_it_is_either_recorded_once_or_still_there_to_end() {
    let prepare = || {
        let browser = new_browser();
        let mut tab = Tab::scoring(&browser, daily(0), 4);
        tab.send(Pause);
        (browser, tab)
    };
    let unwritten = std::cell::Cell::new(0);
    let end = |_: &Rc<FakeBrowser>, mut tab: Tab| _ = tab.end();
    with_each_write_failing(prepare, end, |browser, _| {
        if daily(0).is_under_way(&stored(browser)) {
            unwritten.set(unwritten.get() + 1);
            Tab::open(browser, daily(0)).end();
        }
        assert_eq!(
            (recorded(browser), counted(browser, today(), 0)),
            (vec![4], Some(4))
        );
        assert!(browser.local.borrow().is_empty());
    });
    assert_eq!(
        unwritten.get(),
        1,
        "only a tab that is killed before its first write"
    );
}

#[test]
fn when_nearly_full_a_run_that_was_ended_is_there_after_a_reload() {
    let browser = new_browser();
    let mut tab = Tab::scoring(&browser, classic(), 4);
    browser.leave_room_for(20);
    tab.end();
    assert_eq!(recorded(&browser), [4]);
    assert_eq!(Tab::open(&browser, classic()).view().best, Some(4));
}

#[test]
fn with_the_database_away_two_tabs_can_neither_both_end_one_run_nor_both_spend_one_try() {
    let browser = new_browser();
    let mut first = Tab::scoring(&browser, daily(0), 2);
    first.send(Away);
    let mut second = Tab::open(&browser, daily(0));
    browser.is_database_gone.set(true);
    first.end();
    assert_eq!(second.send(End).screen(), Screen::Ready);
    assert_eq!(
        second.send(Start).wait().hit(9).end().stakes,
        crate::play::Stakes::Practice
    );
    browser.is_database_gone.set(false);
    assert_eq!(
        (recorded(&browser), counted(&browser, today(), 0)),
        (vec![2, 9], Some(2))
    );
}

#[test]
fn a_last_leg_that_was_left_days_ago_finishes_its_day_for_the_streak() {
    let (browser, date) = (new_browser(), today().and_earlier().nth(5).unwrap());
    (1..3).for_each(|leg| play_leg(&stored(&browser), date, leg, 1));
    Tab::scoring(
        &browser,
        Offer::daily(DailyLeg {
            date,
            leg: 0,
            is_practice: false,
        }),
        4,
    )
    .send(Away);
    Tab::scoring(&browser, classic(), 1).send(Away);
    assert_eq!(Streaks::of(&stored(&browser)).current(date), 1);
}

//! What is read does not grow with history.

use super::*;
use crate::friends::tests::{daily_link, link, paste, play, shown, topic};
use crate::friends::{Board, Topic};
use crate::progress::daily::Calendar;

const PAGE: u32 = 20;

/// A browser after `days` days of play, up to today.
fn after(days: usize) -> Rc<FakeBrowser> {
    let browser = FakeBrowser::new(1);
    let store = tab(&browser);
    for (number, date) in (0..).zip(today().and_earlier().take(days)) {
        add_runs(&store, [run(number, 1)]);
        play(&store, 0, 1);
        finish_daily(&store, date);
        draft(number, "Mine").keep(&store);
        paste(
            &store,
            &(daily_link(date, "Ada", 1) + &link(number + 1, "Bo", 1)),
        );
    }
    browser
}

#[test]
fn starting_finishing_a_run_and_each_lists_first_page_read_as_much_after_ten_times_the_play() {
    let reads = [30, 300].map(|days| {
        let browser = after(days);
        browser.rows_read.set(0);
        let store = tab(&browser);
        let mut reads = vec![browser.rows_read.take()];
        play(&store, 0, 2);
        reads.push(browser.rows_read.take());
        for range in [
            Record::latest(Mode::Raccoon.game(), PAGE),
            Draft::latest(PAGE),
            Board::latest(PAGE),
            Calendar::range(today(), 30),
        ] {
            now(store.hold(vec![range]));
            reads.push(browser.rows_read.take());
        }
        for topic in [Topic::Day(today()), topic(0), topic(1)] {
            assert!(!shown(&store, topic).is_empty());
            reads.push(browser.rows_read.take());
        }
        reads
    });
    assert_eq!(reads[0], reads[1]);
    assert_eq!(reads[0][1..6], [0, 20, 20, 20, 30]);
}

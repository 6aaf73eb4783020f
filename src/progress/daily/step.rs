//! Where a player is in the Daily. It is worked out from the store, so it survives a reload, follows
//! other tabs, and is not moved by midnight.

use super::Day;
use crate::engine::Date;
use crate::games::daily;
use crate::store::Store;

const FRESH_MS: u64 = 15 * 60 * 1000;

/// The date whose Daily is next to play: yesterday, if that was begun and not finished and today's
/// has not been begun.
pub fn day_in_play(store: &Store, today: Date) -> Date {
    let yesterday = Day::of(store, today.previous());
    let goes_on = yesterday.has_begun() && yesterday.next_leg().is_some();
    match goes_on && !Day::of(store, today).has_begun() {
        true => yesterday.date,
        false => today,
    }
}

/// What the Daily's page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub date: Date,
    /// The game to play, or `None` for the day's result.
    pub leg: Option<usize>,
    pub is_practice: bool,
}

impl Step {
    /// Where a visit begins. A date that was `asked` for is practice, unless it is today.
    pub fn first(store: &Store, today: Date, asked: Option<Date>) -> Step {
        match asked {
            Some(date) if date < today => Step::practice(date),
            Some(_) => Step::next_on(today, store),
            None => Step::next_on(day_in_play(store, today), store),
        }
    }

    pub fn practice(date: Date) -> Step {
        Step {
            date,
            leg: Some(0),
            is_practice: true,
        }
    }

    pub fn result(date: Date) -> Step {
        Step {
            date,
            leg: None,
            is_practice: false,
        }
    }

    /// Whether it is the result of a day that was finished so lately that midnight should leave it.
    pub fn is_fresh_result(self, store: &Store) -> bool {
        let day = Day::of(store, self.date);
        let finished = day
            .legs()
            .filter_map(|(_, leg)| Some(leg?.finished_ms))
            .max();
        let is_fresh = |ms: u64| store.platform().unix_ms().abs_diff(ms) < FRESH_MS;
        self.leg.is_none() && finished.is_some_and(is_fresh)
    }

    /// The step after a leg has ended.
    pub fn next(self, store: &Store) -> Step {
        if !self.is_practice {
            return Step::next_on(self.date, store);
        }
        let leg = self
            .leg
            .map(|leg| leg + 1)
            .filter(|&leg| leg < daily::legs(self.date).len());
        Step {
            leg,
            is_practice: leg.is_some(),
            ..self
        }
    }

    /// Where a page that is not in mid-run goes when another tab has played.
    pub fn following(self, store: &Store) -> Step {
        if self.is_practice || self.leg.is_none() {
            self
        } else {
            Step::next_on(self.date, store)
        }
    }

    fn next_on(date: Date, store: &Store) -> Step {
        Step {
            date,
            leg: Day::of(store, date).next_leg(),
            is_practice: false,
        }
    }
}

//! A year of Daily totals in one entry. The legs that make them are kept for 30 days only.

use serde::{Deserialize, Serialize};

use crate::engine::{Date, Speed};
use crate::progress::daily::{self, Calendar, Total};
use crate::save::dailies::{DAYS_KEPT, Dailies};
use crate::save::{Save, fields, format};

const SLUG: &str = "totals";

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Totals {
    best_streak: u32,
    days: Vec<Day>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Day {
    date: Date,
    #[serde(with = "fields::speed")]
    speed: Speed,
    #[serde(deserialize_with = "fields::daily_total")]
    total: i32,
}

impl Totals {
    fn of(calendar: &Calendar) -> Totals {
        let day = |(date, Total { points, speed })| Day {
            date,
            speed,
            total: points,
        };
        Totals {
            best_streak: calendar.best_streak(),
            days: calendar.days().map(day).collect(),
        }
    }

    fn add_to(&self, calendar: &mut Calendar) {
        calendar.add_streak(self.best_streak);
        for &Day { date, speed, total } in &self.days {
            calendar.add(
                date,
                Total {
                    points: total,
                    speed,
                },
            );
        }
    }
}

impl Save {
    /// The totals of the latest 366 days played, and the best streak.
    pub fn calendar(&self) -> Calendar {
        self.calendar_with(&self.data.dailies)
    }

    fn calendar_with(&self, dailies: &Dailies) -> Calendar {
        let mut calendar = Calendar::default();
        for (date, legs) in &dailies.days {
            if let Some(total) = daily::total(legs) {
                calendar.add(*date, total);
            }
        }
        for streak in &dailies.streaks {
            calendar.add_streak(streak.last.day_number().abs_diff(streak.first.day_number()) + 1);
        }
        self.totals().unwrap_or_default().add_to(&mut calendar);
        calendar
    }

    pub(super) fn totals(&self) -> Option<Totals> {
        self.read_side(&format::key(SLUG))?.ok()
    }

    /// Stores the totals of `dailies`, before those days lose their legs.
    pub(in crate::save) fn keep_totals(&mut self, dailies: &Dailies) {
        // Well ahead of need, since a tab running release 1 drops days without keeping totals.
        if dailies.days.len() > DAYS_KEPT / 2 {
            self.put_totals(&self.calendar_with(dailies));
        }
    }

    /// Returns how many days were new.
    pub(super) fn import_totals(&mut self, theirs: &Totals) -> usize {
        let before = self.calendar();
        let mut merged = before.clone();
        theirs.add_to(&mut merged);
        // A full year here would lose its oldest days to the file's.
        if before.days().any(|(date, _)| merged.total(date).is_none()) {
            merged = before.clone();
            merged.add_streak(theirs.best_streak);
        }
        self.put_totals(&merged);
        merged.days().count() - before.days().count()
    }

    fn put_totals(&mut self, calendar: &Calendar) {
        let totals = Totals::of(calendar);
        if totals != self.totals().unwrap_or_default() {
            self.put_single(SLUG, "calendar", &totals);
        }
    }
}

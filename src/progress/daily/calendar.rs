//! The player's totals, a month at a time.

use super::{Day, Total};
use crate::engine::Date;
use crate::store::{Range, Store};

/// The days that have a total, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Calendar(Vec<(Date, Total)>);

impl Calendar {
    /// The `days` days that end with `last`.
    pub fn range(last: Date, days: usize) -> Range {
        Day::range(last.and_earlier().take(days).last().unwrap_or(last), last)
    }

    pub fn of(store: &Store, range: &Range) -> Calendar {
        let days = store.list::<Day>(range).into_iter();
        Calendar(
            days.filter_map(|day| Some((day.date, day.total()?)))
                .collect(),
        )
    }

    pub fn total(&self, date: Date) -> Option<Total> {
        Some(self.0.iter().find(|(day, _)| *day == date)?.1)
    }

    /// The mean of its totals.
    pub fn average(&self) -> Option<i32> {
        let sum: f64 = self
            .0
            .iter()
            .map(|(_, total)| f64::from(total.points))
            .sum();
        (!self.0.is_empty()).then(|| (sum / self.0.len() as f64).round() as i32)
    }
}

/// A page of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    first: Date,
}

impl Month {
    pub fn of(date: Date) -> Month {
        let (year, month, _) = date.parts();
        Month {
            first: Date::new(year, month, 1).unwrap_or(date),
        }
    }

    pub fn range(self) -> Range {
        Day::range(self.first, self.next().first.previous().max(self.first))
    }

    pub fn previous(self) -> Month {
        Month::of(self.first.previous())
    }

    pub fn next(self) -> Month {
        Month::of(self.days().last().unwrap_or(self.first).next())
    }

    /// As `Dec 2026`.
    pub fn title(self) -> String {
        self.first.title().trim_start_matches("1 ").into()
    }

    /// How many days of its first week, from Monday, belong to the month before.
    pub fn lead_in(self) -> u32 {
        self.first.weekday().num_days_from_monday()
    }

    pub fn days(self) -> impl Iterator<Item = Date> {
        let (year, month, _) = self.first.parts();
        (1..).map_while(move |day| Date::new(year, month, day))
    }
}

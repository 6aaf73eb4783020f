//! A player's own year of Dailies.

use std::collections::BTreeMap;

use super::{Total, days_back_from};
use crate::engine::Date;

/// How many of the latest days played keep their totals.
pub(super) const DAYS_KEPT: usize = 366;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Calendar {
    totals: BTreeMap<Date, Total>,
    best_streak: u32,
}

impl Calendar {
    /// A day keeps the first total that it was given.
    pub(crate) fn add(&mut self, date: Date, total: Total) {
        self.totals.entry(date).or_insert(total);
        if self.totals.len() > DAYS_KEPT {
            self.totals.pop_first();
        }
    }

    pub(crate) fn add_streak(&mut self, days: u32) {
        self.best_streak = self.best_streak.max(days);
    }

    pub fn total(&self, date: Date) -> Option<Total> {
        self.totals.get(&date).copied()
    }

    /// Oldest first.
    pub fn days(&self) -> impl Iterator<Item = (Date, Total)> {
        self.totals.iter().map(|(&date, &total)| (date, total))
    }

    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }

    /// The mean total of those played among the `days` days that end with `last`.
    pub fn average(&self, last: Date, days: usize) -> Option<i32> {
        let played = days_back_from(last)
            .take(days)
            .filter_map(|date| self.total(date));
        let points = Vec::from_iter(played.map(|total| f64::from(total.points)));
        let mean = points.iter().sum::<f64>() / points.len() as f64;
        (!points.is_empty()).then_some(mean.round() as i32)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Speed;

    fn total(points: i32) -> Total {
        Total {
            points,
            speed: Speed::Normal,
        }
    }

    #[test]
    fn it_keeps_a_year_and_each_days_first_total() {
        let mut calendar = Calendar::default();
        let dates = Vec::from_iter(Date::all_from(2026).take(400));
        for points in [1, 2] {
            dates
                .iter()
                .for_each(|&date| calendar.add(date, total(points)));
        }
        assert!(
            calendar
                .days()
                .eq(dates[34..].iter().map(|&date| (date, total(1))))
        );
    }

    #[test]
    fn an_average_is_of_the_days_played_in_its_span() {
        let day = |day| Date::new(2026, 12, day).unwrap();
        let mut calendar = Calendar::default();
        for (date, points) in [(18, 900), (19, 100), (25, 201), (26, 900)] {
            calendar.add(day(date), total(points));
        }
        assert_eq!(calendar.average(day(25), 7), Some(151));
        assert_eq!(calendar.average(day(17), 7), None);
    }

    #[test]
    fn a_month_knows_its_shape_and_its_neighbours() {
        let february = Month::of(Date::new(2028, 2, 29).unwrap());
        assert_eq!((february.lead_in(), february.days().count()), (1, 29));
        assert_eq!(february.previous().previous().title(), "Dec 2027");
        assert_eq!(february.next().title(), "Mar 2028");
    }
}

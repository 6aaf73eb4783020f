//! A day of the calendar.

use std::fmt;

use chrono::{Datelike, Month, NaiveDate};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The player's local calendar date. It has no time and no zone, so a clock change cannot move it.
/// The default is 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(NaiveDate);

impl Date {
    pub const LAST: Date = Date(NaiveDate::from_ymd_opt(9999, 12, 31).unwrap());

    /// A Gregorian date in the years 1 to 9999. Months and days count from 1.
    pub fn new(year: i32, month: u32, day: u32) -> Option<Date> {
        NaiveDate::from_ymd_opt(year, month, day).and_then(Date::in_range)
    }

    /// The date in Greenwich at a Unix time, for where the player's own was not kept.
    pub fn in_utc(unix_ms: u64) -> Date {
        let days = chrono::Days::new(unix_ms / 86_400_000);
        let date = Date::default().0.checked_add_days(days);
        date.and_then(Date::in_range).unwrap_or(Date::LAST)
    }

    /// Reads what `Display` writes, and nothing looser: `26-12-25` would be a guess.
    pub fn parse(text: &str) -> Option<Date> {
        let number = |digits| {
            text.get(digits)
                .and_then(|digits: &str| digits.parse::<u32>().ok())
        };
        let date = Date::new(number(0..4)? as i32, number(5..7)?, number(8..10)?)?;
        (date.to_string() == text).then_some(date)
    }

    /// The day before, or the same day at the start of the calendar.
    pub fn previous(self) -> Date {
        self.0.pred_opt().and_then(Date::in_range).unwrap_or(self)
    }

    /// The day after, or the same day at the end of the calendar.
    pub fn next(self) -> Date {
        self.0.succ_opt().and_then(Date::in_range).unwrap_or(self)
    }

    /// So many days later, or as far as the calendar goes.
    pub(crate) fn plus(self, days: u32) -> Date {
        let date = self.0.checked_add_days(chrono::Days::new(days.into()));
        date.and_then(Date::in_range).unwrap_or(Date::LAST)
    }

    /// This day, the one before it, and so on.
    pub fn and_earlier(self) -> impl Iterator<Item = Date> {
        std::iter::successors(Some(self), |date| Some(date.previous()))
    }

    /// It displays as `Fri`.
    pub fn weekday(self) -> chrono::Weekday {
        self.0.weekday()
    }

    /// Its name for players, such as `25 Dec 2026`.
    pub fn title(self) -> String {
        let month = Month::try_from(self.0.month() as u8).expect("a date has a real month");
        format!("{} {:.3} {}", self.0.day(), month.name(), self.0.year())
    }

    /// What [`Date::new`] takes.
    pub fn parts(self) -> (i32, u32, u32) {
        (self.0.year(), self.0.month(), self.0.day())
    }

    /// Days since 1 January 1970.
    pub(crate) fn day_number(self) -> i32 {
        self.0.num_days_from_ce() - Date::default().0.num_days_from_ce()
    }

    pub(crate) fn from_day_number(number: i32) -> Option<Date> {
        let days = number.checked_add(Date::default().0.num_days_from_ce())?;
        NaiveDate::from_num_days_from_ce_opt(days).and_then(Date::in_range)
    }

    /// Only these years are written with four digits.
    fn in_range(date: NaiveDate) -> Option<Date> {
        (1..=9999).contains(&date.year()).then_some(Date(date))
    }
}

/// As `2026-12-25`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Date, D::Error> {
        let text = String::deserialize(deserializer)?;
        Date::parse(&text).ok_or_else(|| D::Error::custom("expected a date such as 2026-12-25"))
    }
}

#[cfg(test)]
impl Date {
    /// Every date from the first day of `year` on.
    pub(crate) fn all_from(year: i32) -> impl Iterator<Item = Date> {
        (year..=9999).flat_map(|year| {
            (1..=12).flat_map(move |month| (1..=31).filter_map(move |d| Date::new(year, month, d)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_dates_exist() {
        let leap_days = [2024, 2026, 2000, 2100].map(|year| Date::new(year, 2, 29).is_some());
        assert_eq!(leap_days, [true, false, true, false]);
        for (year, month, day) in [(2026, 0, 1), (2026, 13, 1), (2026, 4, 31), (0, 1, 1)] {
            assert_eq!(Date::new(year, month, day), None);
        }
    }

    #[test]
    fn each_day_is_numbered_one_after_the_last() {
        assert_eq!(Date::default().day_number(), 0);
        for (date, number) in Date::all_from(1970).zip(0..200_000) {
            assert_eq!(date.day_number(), number, "{date}");
        }
    }

    #[test]
    fn stepping_crosses_months_and_stops_at_the_ends_of_the_calendar() {
        for (day, next) in Date::all_from(2027)
            .zip(Date::all_from(2027).skip(1))
            .take(800)
        {
            assert_eq!((day.next(), next.previous()), (next, day));
        }
        let [first, last] = ["0001-01-01", "9999-12-31"].map(|text| Date::parse(text).unwrap());
        assert_eq!((first.previous(), last.next()), (first, last));
    }

    #[test]
    fn it_is_written_for_storage_and_for_players() {
        let date = Date::new(2027, 1, 5).unwrap();
        assert_eq!(date.to_string(), "2027-01-05");
        assert_eq!(date.title(), "5 Jan 2027");
        assert_eq!(date.weekday().to_string(), "Tue");
        assert_eq!(Date::parse("2027-01-05"), Some(date));
        for text in [
            "",
            "27-01-05",
            "2027-1-5",
            "0000-01-05",
            "2027/01/05",
            "2027-01-05T",
            "202é-01-05",
        ] {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }
}

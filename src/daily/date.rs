//! A day of the calendar.

use std::fmt;

const MONTHS: [&str; 12] = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
];

/// The player's local calendar date. It has no time and no zone, so a clock change cannot move it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// A Gregorian date in the years 1 to 9999. Months and days count from 1.
    pub fn new(year: i32, month: u32, day: u32) -> Option<Date> {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let days_in_month = match month {
            1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
            4 | 6 | 9 | 11 => 30,
            2 => 28 + u32::from(is_leap),
            _ => return None,
        };
        ((1..=9999).contains(&year) && (1..=days_in_month).contains(&day)).then_some(Date {
            year: year as u16,
            month: month as u8,
            day: day as u8,
        })
    }

    /// Its name for players, such as `25 Dec 2026`.
    pub fn title(self) -> String {
        let month = MONTHS[usize::from(self.month) - 1];
        format!("{} {month} {}", self.day, self.year)
    }

    /// Reads what `Display` writes, and nothing looser: `26-12-25` would be a guess.
    pub(crate) fn parse(text: &str) -> Option<Date> {
        let number = |digits| str::parse::<u32>(text.get(digits)?).ok();
        let date = Date::new(number(0..4)? as i32, number(5..7)?, number(8..10)?)?;
        (date.to_string() == text).then_some(date)
    }

    /// Days since 1 January 1970.
    pub(crate) fn day_number(self) -> i32 {
        const DAYS_BEFORE_1970: i32 = 719_469;
        // Counting years from March puts the leap day last.
        let year = i32::from(self.year) - i32::from(self.month < 3);
        let month = (i32::from(self.month) + 9) % 12;
        let before_year = year * 365 + year / 4 - year / 100 + year / 400;
        let before_month = (153 * month + 2) / 5;
        before_year + before_month + i32::from(self.day) - DAYS_BEFORE_1970
    }
}

impl Default for Date {
    fn default() -> Self {
        Date {
            year: 1970,
            month: 1,
            day: 1,
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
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
    fn it_is_written_for_storage_and_for_players() {
        let date = Date::new(2027, 1, 5).unwrap();
        assert_eq!(date.to_string(), "2027-01-05");
        assert_eq!(date.title(), "5 Jan 2027");
        assert_eq!(Date::parse("2027-01-05"), Some(date));
        for text in ["", "27-01-05", "2027/01/05", "2027-01-05T", "202é-01-05"] {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }
}

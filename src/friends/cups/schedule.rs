//! What a cup is played on, and when.

use serde::{Deserialize, Serialize};

use super::Round;
use crate::engine::Date;
use crate::progress::daily::Month;

pub const ROUNDS: std::ops::RangeInclusive<usize> = 2..=8;
pub const MAX_DAYS: usize = 62;
pub(super) const WEEK_DAYS: usize = 7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Schedule {
    /// They are open for a week.
    Courses {
        first: Date,
        rounds: Vec<Round>,
    },
    /// The Dailies from each Monday to Sunday.
    Weekly,
    Monthly,
    Dates(Season),
}

/// The days of one contest, both included. A cup that renews itself has one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Season {
    pub first: Date,
    pub last: Date,
}

impl Schedule {
    /// The one that `date` falls in, or else the only one.
    pub fn season(&self, date: Date) -> Season {
        let week_from = |first: Date| Season {
            first,
            last: first.plus(WEEK_DAYS as u32 - 1),
        };
        match self {
            Schedule::Courses { first, .. } => week_from(*first),
            Schedule::Weekly => {
                let since_monday = date.weekday().num_days_from_monday() as usize;
                week_from(date.and_earlier().nth(since_monday).unwrap_or(date))
            }
            Schedule::Monthly => Season {
                first: Month::of(date).days().next().unwrap_or(date),
                last: Month::of(date).days().last().unwrap_or(date),
            },
            Schedule::Dates(season) => *season,
        }
    }

    pub fn renews(&self) -> bool {
        matches!(self, Schedule::Weekly | Schedule::Monthly)
    }

    /// None in a cup of Dailies.
    pub fn rounds(&self) -> &[Round] {
        match self {
            Schedule::Courses { rounds, .. } => rounds,
            _ => &[],
        }
    }

    pub fn is_dailies(&self) -> bool {
        !matches!(self, Schedule::Courses { .. })
    }

    /// What keeps it from being a cup's, in words for its maker.
    pub fn fault(&self) -> Option<&'static str> {
        match self {
            Schedule::Courses { rounds, .. } if !ROUNDS.contains(&rounds.len()) => {
                Some("A cup has 2 to 8 courses.")
            }
            Schedule::Courses { rounds, .. } if !rounds.iter().all(Round::is_sound) => {
                Some("One of these courses cannot be in a cup.")
            }
            Schedule::Dates(season) if season.last <= season.first => {
                Some("The last day must come after the first.")
            }
            Schedule::Dates(season) if season.length() > MAX_DAYS => {
                Some("A cup lasts up to 62 days.")
            }
            _ => None,
        }
    }
}

impl Season {
    /// In days.
    pub fn length(self) -> usize {
        self.last.day_number().abs_diff(self.first.day_number()) as usize + 1
    }

    /// Which of its days `date` is, from 0.
    pub fn day_of(self, date: Date) -> Option<usize> {
        let day = || (date.day_number() - self.first.day_number()) as usize;
        (self.first..=self.last).contains(&date).then(day)
    }

    pub(super) fn date(self, day: usize) -> Date {
        self.first.plus(day as u32)
    }

    /// Its days in sevens, from the first.
    pub(super) fn weeks(self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let starts = (0..self.length()).step_by(WEEK_DAYS);
        starts.map(move |start| start..self.length().min(start + WEEK_DAYS))
    }

    /// As `10–16 Mar 2031`.
    pub fn title(self) -> String {
        let (year, month, day) = self.first.parts();
        match self.last.parts() {
            (y, m, _) if (y, m) == (year, month) => format!("{day}–{}", self.last.title()),
            _ => {
                let first = self.first.title();
                let first = first.rsplit_once(' ').map_or("", |(start, _)| start);
                format!("{first} – {}", self.last.title())
            }
        }
    }
}

//! Days in a row with a finished Daily.

use serde::{Deserialize, Serialize};

use super::Day;
use crate::engine::{Date, sort};
use crate::store::{Range, Store, Table};

/// Past streaks are kept too, so that a Daily played under a wrong clock ends nothing, and a day
/// from another device can join two.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Streaks {
    /// The first and the last day of each, oldest first.
    pub(crate) spans: Vec<(Date, Date)>,
    /// The length of a streak whose dates are not known.
    #[serde(default)]
    pub(crate) undated_best: u32,
}

impl Streaks {
    pub(crate) fn range() -> Range {
        Range::key::<Streaks>("")
    }

    pub fn of(store: &Store) -> Streaks {
        store.get("").unwrap_or_default()
    }

    pub(crate) fn from_to(first: Date, last: Date) -> Streaks {
        Streaks {
            spans: vec![(first, last)],
            undated_best: 0,
        }
    }

    /// Of those of `days` that are finished.
    pub(crate) fn of_days(days: &[Day]) -> Streaks {
        let finished = days.iter().filter(|day| day.total().is_some());
        let spans = finished.map(|day| (day.date, day.date)).collect();
        Streaks::default().merge(Streaks {
            spans,
            undated_best: 0,
        })
    }

    /// The length of the one that reaches `today` or the day before, not counting later days.
    pub fn current(&self, today: Date) -> u32 {
        let is_alive = |&&(first, last): &&(Date, Date)| first <= today && today <= last.next();
        let alive = self.spans.iter().find(is_alive);
        alive.map_or(0, |&(first, last)| length(first, last.min(today)))
    }

    pub fn best(&self) -> u32 {
        let lengths = self.spans.iter().map(|&(first, last)| length(first, last));
        lengths.fold(self.undated_best, u32::max)
    }
}

fn length(first: Date, last: Date) -> u32 {
    last.day_number().abs_diff(first.day_number()) + 1
}

impl Table for Streaks {
    const NAME: &str = "streaks";

    fn key(&self) -> String {
        String::new()
    }

    fn merge(self, other: Self) -> Self {
        let mut spans = [self.spans, other.spans].concat();
        sort::by(&mut spans, Ord::cmp);
        spans.dedup_by(|later, earlier| {
            let touches = later.0 <= earlier.1.next();
            if touches {
                earlier.1 = earlier.1.max(later.1);
            }
            touches
        });
        let undated_best = self.undated_best.max(other.undated_best);
        Streaks {
            spans,
            undated_best,
        }
    }
}

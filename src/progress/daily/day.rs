//! One day's first tries.

use serde::{Deserialize, Serialize};

use super::{Streaks, Total, points};
use crate::engine::{Date, Speed};
use crate::games::{Mode, VerifiedRun, daily};
use crate::store::{Batch, Range, Store, Table};

/// The result of the first try at one leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    pub score: i32,
    pub speed: Speed,
    /// Unix time. Of two tries, on two tabs or two devices, the earlier counts.
    pub finished_ms: u64,
}

impl Leg {
    /// The `finished_ms` of a try that came without its time. One that has a time outranks it.
    pub const UNTIMED: u64 = (1 << 53) - 1;

    pub fn of(run: &VerifiedRun, finished_ms: u64) -> Leg {
        Leg {
            score: run.score(),
            speed: run.track().speed,
            finished_ms,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Day {
    pub date: Date,
    /// In the order of [`daily::legs`]. Unplayed ones at the end may be left out.
    legs: Vec<Option<Leg>>,
    /// Where an older release, or a link from another device, gave the total alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bare_total: Option<Total>,
    /// Whether a try has begun, even if it has yet to end.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_begun: bool,
}

impl Day {
    pub fn new(date: Date) -> Day {
        Day {
            date,
            legs: Vec::new(),
            bare_total: None,
            is_begun: false,
        }
    }

    /// The day that `runs`, one for each leg, make.
    pub fn of_runs(date: Date, runs: &[VerifiedRun], finished_ms: u64) -> Day {
        let add = |day: Day, (leg, run)| day.with_leg(leg, Leg::of(run, finished_ms));
        runs.iter().enumerate().fold(Day::new(date), add)
    }

    pub(crate) fn of_total(date: Date, total: Total) -> Day {
        Day {
            bare_total: Some(total),
            ..Day::new(date)
        }
    }

    pub fn with_leg(mut self, leg: usize, result: Leg) -> Day {
        self.legs.resize(self.legs.len().max(leg + 1), None);
        self.legs[leg] = Some(result);
        self
    }

    /// The player's own.
    pub fn of(store: &Store, date: Date) -> Day {
        store.get(&date.to_string()).unwrap_or(Day::new(date))
    }

    /// Both days included.
    pub fn range(first: Date, last: Date) -> Range {
        Range::between::<Day>(&first.to_string(), &last.to_string())
    }

    /// Each leg's game, and its result if it has been played.
    pub fn legs(&self) -> impl Iterator<Item = (Mode, Option<Leg>)> + use<'_> {
        let modes = daily::legs(self.date).iter().enumerate();
        modes.map(|(leg, &mode)| (mode, self.leg(leg)))
    }

    pub fn leg(&self, leg: usize) -> Option<Leg> {
        *self.legs.get(leg)?
    }

    /// Whether any try has begun or ended.
    pub fn has_begun(&self) -> bool {
        self.is_begun || self.played() > 0
    }

    /// How many legs have a result.
    pub fn played(&self) -> usize {
        self.legs.iter().flatten().count()
    }

    /// The first that is still to be played.
    pub fn next_leg(&self) -> Option<usize> {
        self.legs().position(|(_, leg)| leg.is_none())
    }

    /// `None` until every leg is played.
    pub fn total(&self) -> Option<Total> {
        let played = || self.legs().filter_map(|(mode, leg)| Some((mode, leg?)));
        if self.next_leg().is_some() {
            return self.bare_total;
        }
        Some(Total {
            points: played().map(|(mode, leg)| points(mode, leg.score)).sum(),
            speed: played().map(|(_, leg)| leg.speed).min()?,
        })
    }

    /// Adds it to the player's days, and to their streak if that finishes the day. `known` is what
    /// they have of that date.
    pub(crate) fn add_to(self, known: Day, batch: &mut Batch) {
        batch.merge(&self);
        if known.merge(self.clone()).total().is_some() {
            batch.merge(&Streaks::from_to(self.date, self.date));
        }
    }
}

impl Table for Day {
    const NAME: &str = "days";

    fn key(&self) -> String {
        self.date.to_string()
    }

    fn merge(self, other: Self) -> Self {
        let first = |leg| {
            let tries = self.leg(leg).into_iter().chain(other.leg(leg));
            tries.min_by_key(|it| (it.finished_ms, it.score, it.speed))
        };
        let totals = self.bare_total.into_iter().chain(other.bare_total);
        let mut day = Day {
            date: self.date,
            legs: (0..self.legs.len().max(other.legs.len()))
                .map(first)
                .collect(),
            bare_total: totals.min_by_key(|total| (total.points, total.speed)),
            is_begun: self.is_begun || other.is_begun,
        };
        day.bare_total = day.bare_total.filter(|_| day.next_leg().is_some());
        day
    }
}

//! The results of recent Dailies, and streaks of any length.

use serde::{Deserialize, Serialize};

use super::{MAX_DROPPED_AT_ONCE, Record, fields};
use crate::engine::{Date, Speed};
use crate::progress::daily::{LEGS, Leg, Legs};

/// How many days keep their results, and how many streaks are remembered.
pub(super) const DAYS_KEPT: usize = 30;

/// The first try at one leg of one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct DailyResult {
    pub date: Date,
    #[serde(deserialize_with = "fields::leg")]
    pub leg: usize,
    #[serde(with = "fields::speed")]
    pub speed: Speed,
    pub score: i32,
}

/// Consecutive days with a finished Daily. Two dates hold it however long it grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Streak {
    pub first: Date,
    pub last: Date,
}

impl Streak {
    fn of_one_day(date: Date) -> Streak {
        Streak {
            first: date,
            last: date,
        }
    }

    /// Whether the two overlap or follow each other without a gap.
    fn touches(self, other: Streak) -> bool {
        self.first <= other.last.next() && other.first <= self.last.next()
    }
}

/// Both lists are oldest first. Past streaks are kept too, so that a Daily played under a wrong
/// clock ends nothing, and a day imported from another device can join two.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Dailies {
    pub days: Vec<(Date, Legs)>,
    pub streaks: Vec<Streak>,
}

impl Dailies {
    pub fn legs(&self, date: Date) -> Legs {
        let day = self.days.iter().find(|&&(day, _)| day == date);
        day.map_or(Legs::default(), |&(_, legs)| legs)
    }

    /// Whether `run` has the date, game, speed and score of a leg's result.
    pub fn has_counted(&self, run: &Record) -> bool {
        let result = Some(Leg {
            score: run.score,
            speed: run.speed,
        });
        LEGS.into_iter()
            .zip(self.legs(run.date))
            .any(|leg| leg == (run.mode, result))
    }

    pub fn results(&self) -> impl Iterator<Item = DailyResult> {
        self.days.iter().flat_map(|&(date, legs)| {
            legs.into_iter()
                .enumerate()
                .filter_map(move |(leg, result)| {
                    result.map(|Leg { score, speed }| DailyResult {
                        date,
                        leg,
                        speed,
                        score,
                    })
                })
        })
    }

    /// Returns false, and changes nothing, if that leg has a result or does not exist.
    pub fn add_result(&mut self, result: DailyResult) -> bool {
        let DailyResult {
            date,
            leg,
            speed,
            score,
        } = result;
        let mut legs = self.legs(date);
        let Some(unplayed @ None) = legs.get_mut(leg) else {
            return false;
        };
        *unplayed = Some(Leg { score, speed });
        self.days.retain(|&(day, _)| day != date);
        let place = self.days.partition_point(|&(day, _)| day < date);
        self.days.insert(place, (date, legs));
        if legs.iter().all(Option::is_some) {
            self.add_streak(Streak::of_one_day(date));
        }
        true
    }

    pub fn add_streak(&mut self, mut new: Streak) {
        self.streaks.retain(|&old| {
            let joins = old.touches(new);
            if joins {
                new.first = new.first.min(old.first);
                new.last = new.last.max(old.last);
            }
            !joins
        });
        let place = self.streaks.partition_point(|old| old.first < new.first);
        self.streaks.insert(place, new);
    }

    /// The length of the streak that reaches today or yesterday, not counting days after today.
    pub fn streak(&self, today: Date) -> u32 {
        let is_alive =
            |streak: &&Streak| streak.first <= today && streak.touches(Streak::of_one_day(today));
        self.streaks.iter().find(is_alive).map_or(0, |streak| {
            let last = streak.last.min(today);
            last.day_number().abs_diff(streak.first.day_number()) + 1
        })
    }

    /// Drops the days and streaks that are past the limit.
    pub fn trim(&mut self) {
        self.days.drain(..self.days.len().saturating_sub(DAYS_KEPT));
        self.streaks
            .drain(..self.streaks.len().saturating_sub(DAYS_KEPT));
    }

    /// Lets the oldest days and streaks give way to the day being played, but never its own: that
    /// day is the oldest when the clock has been put back.
    pub fn make_way_for(&mut self, playing: Date) {
        for _ in 0..MAX_DROPPED_AT_ONCE {
            if self.days.len() > DAYS_KEPT {
                let spare_oldest = self.days[0].0 == playing;
                self.days.remove(spare_oldest.into());
            }
            if self.streaks.len() > DAYS_KEPT {
                let spare_oldest = self.streaks[0].touches(Streak::of_one_day(playing));
                self.streaks.remove(spare_oldest.into());
            }
        }
    }
}

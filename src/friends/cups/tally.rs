//! One player's results in one season. They only grow, so any two copies merge in any order.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::round::MAX_SCORE;
use super::{CupId, MAX_DAYS, ROUNDS, Round, Season};
use crate::engine::{Date, Player, Speed, clean_name};
use crate::friends::group::seat_of;
use crate::progress::daily::Total;
use crate::store::{Range, Table};

/// No Daily gives more.
pub(super) const MAX_DAY_POINTS: i32 = 8000;
pub(super) const MAX_REVISION: u32 = 1000;

/// In a cup of courses `days` is empty, and in one of Dailies `bests` is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Results {
    /// For each round. Unplayed ones at the end may be left out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bests: Vec<Option<RoundBest>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub days: Option<Days>,
}

/// Of two, the greater stands: a later best, or else the one whose run was played here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct RoundBest {
    /// How often its player had bettered their score on this round.
    pub revision: u32,
    pub came_with_run: bool,
    pub score: i32,
}

/// A season's Dailies in short: each day's points would not fit in a message.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Days {
    /// With the worst days dropped.
    pub total: i32,
    /// Counted from 0.
    pub played: BTreeSet<usize>,
    /// The points of the last of them.
    pub latest: i32,
    /// The slowest.
    pub speed: Speed,
}

impl Results {
    pub fn best(&self, round: usize) -> Option<RoundBest> {
        *self.bests.get(round)?
    }

    pub fn with_best(mut self, round: usize, best: RoundBest) -> Results {
        self.bests.resize(self.bests.len().max(round + 1), None);
        self.bests[round] = Some(best);
        self
    }

    /// How many rounds or days.
    pub fn count(&self) -> usize {
        self.bests.iter().flatten().count() + self.days.as_ref().map_or(0, |it| it.played.len())
    }

    pub fn total(&self, rounds: &[Round]) -> i32 {
        let points =
            |(round, best): (&Round, &Option<RoundBest>)| Some(round.points((*best)?.score));
        let on_courses: i32 = rounds.iter().zip(&self.bests).filter_map(points).sum();
        on_courses + self.days.as_ref().map_or(0, |days| days.total)
    }

    /// Greater in each later post of one player's.
    pub fn progress(&self) -> u32 {
        self.count() as u32
            + self
                .bests
                .iter()
                .flatten()
                .map(|it| it.revision)
                .sum::<u32>()
    }

    fn merge(self, other: Results) -> Results {
        let rounds = 0..self.bests.len().max(other.bests.len());
        let fullness =
            |days: &Option<Days>| (days.as_ref().map(|it| it.played.len()), days.clone());
        Results {
            bests: rounds.map(|it| self.best(it).max(other.best(it))).collect(),
            days: std::cmp::max_by_key(self.days, other.days, fullness),
        }
    }
}

impl Days {
    /// From the days that are `known` one by one, and a `report` for any others. A week that has
    /// every day played, and more than one, loses its worst; a day missed is the worst already.
    pub fn of(
        season: Season,
        known: &BTreeMap<usize, Total>,
        report: Option<&Days>,
    ) -> Option<Days> {
        let report = report.filter(|it| !it.played.iter().all(|day| known.contains_key(day)));
        let reported = report.map(|it| it.played.clone()).unwrap_or_default();
        let played = &reported | &known.keys().copied().collect();
        let mut total = report.map_or(0, |it| it.total);
        for week in season.weeks() {
            let points = || known.range(week.clone());
            let new = points().filter(|(day, _)| !reported.contains(day));
            total += new.map(|(_, it)| it.points).sum::<i32>();
            let is_full = |days: &BTreeSet<usize>| days.range(week.clone()).count() == week.len();
            // If the worst is hidden in the report, this errs low until its player's next post.
            if week.len() > 1 && is_full(&played) && !is_full(&reported) {
                total -= points().map(|(_, it)| it.points).min().unwrap_or(0);
            }
        }
        let latest = known.get(played.last()?).map(|it| it.points);
        let speeds = known
            .values()
            .map(|it| it.speed)
            .chain(report.map(|it| it.speed));
        Some(Days {
            total,
            latest: latest.or(report.map(|it| it.latest))?,
            speed: speeds.min()?,
            played,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub cup: CupId,
    /// Of its season.
    pub first: Date,
    /// `None` is the player, whose tally no link writes.
    pub player: Option<Player>,
    /// The [progress](Results::progress) at which they had that name.
    pub named_at: u32,
    pub results: Results,
}

impl Tally {
    pub fn range(cup: CupId, season: Season) -> Range {
        Range::under::<Tally>(&format!("{cup}:{}:", season.first))
    }

    pub fn is_sound(&self) -> bool {
        let is_sound_best =
            |it: &RoundBest| (0..=MAX_SCORE).contains(&it.score) && it.revision <= MAX_REVISION;
        let are_sound_days = |it: &Days| {
            it.played.last().is_some_and(|&last| last < MAX_DAYS)
                && (0..=MAX_DAY_POINTS).contains(&it.latest)
                && (0..=MAX_DAY_POINTS * it.played.len() as i32).contains(&it.total)
        };
        self.player.iter().all(|it| clean_name(&it.name) == it.name)
            && self.results.bests.len() <= *ROUNDS.end()
            && self.results.bests.iter().flatten().all(is_sound_best)
            && self.results.days.iter().all(are_sound_days)
    }
}

impl Table for Tally {
    const NAME: &str = "tallies";

    fn key(&self) -> String {
        let seat = self.player.as_ref().map_or("me".into(), seat_of);
        format!("{}:{}:{seat}", self.cup, self.first)
    }

    fn merge(self, other: Self) -> Self {
        let naming = |it: &Tally| {
            let is_named = it.player.as_ref().is_some_and(|it| !it.name.is_empty());
            (is_named, it.named_at, it.player.clone())
        };
        let (_, named_at, player) = naming(&self).max(naming(&other));
        let results = match player {
            Some(_) => self.results.merge(other.results),
            // Two devices count revisions apart, and the best score must stand.
            None => {
                let rounds = 0..self.results.bests.len().max(other.results.bests.len());
                let best = |round| {
                    let both = [self.results.best(round), other.results.best(round)];
                    both.into_iter().flatten().reduce(|a, b| RoundBest {
                        revision: a.revision.max(b.revision),
                        came_with_run: a.came_with_run || b.came_with_run,
                        score: a.score.max(b.score),
                    })
                };
                let bests = rounds.map(best).collect();
                Results { bests, days: None }
            }
        };
        Tally {
            player,
            named_at,
            results,
            ..self
        }
    }
}

/// A friend's total for one Daily, which came without its runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReportedDay {
    pub date: Date,
    pub player: Player,
    pub total: Total,
}

impl ReportedDay {
    pub fn range(first: Date, last: Date) -> Range {
        Range::between::<ReportedDay>(&first.to_string(), &format!("{last};"))
    }

    pub fn is_sound(&self) -> bool {
        (0..=MAX_DAY_POINTS).contains(&self.total.points)
            && clean_name(&self.player.name) == self.player.name
    }
}

impl Table for ReportedDay {
    const NAME: &str = "reports";

    fn key(&self) -> String {
        format!("{}:{}", self.date, seat_of(&self.player))
    }

    /// The lower stands, as of two first tries.
    fn merge(self, other: Self) -> Self {
        ReportedDay {
            total: std::cmp::min_by_key(self.total, other.total, |it| (it.points, it.speed)),
            player: self.player.max(other.player),
            ..self
        }
    }
}

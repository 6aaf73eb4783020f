//! A name and its rounds, for one group.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::table::LATE_DAYS;
use super::{Round, Schedule, Season};
use crate::engine::{Checksum, Date, clean_name, fit_name};
use crate::friends::dated::Dated;
use crate::friends::{Group, GroupId};
use crate::games::CourseId;
use crate::store::{Batch, Range, Store, Table, descending};

/// A digest of all that defines a cup, so that no link can change one that is here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CupId(GroupId, u32);

impl CupId {
    pub fn group(self) -> GroupId {
        self.0
    }

    pub fn parse(text: &str) -> Option<CupId> {
        let (group, digest) = text.split_once('-')?;
        Some(CupId(GroupId::parse(group)?, digest.parse().ok()?))
    }
}

impl fmt::Display for CupId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{}", self.0, self.1)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cup {
    pub group: GroupId,
    pub name: String,
    pub schedule: Schedule,
    /// Tells a rematch from the cup before it.
    pub(super) edition: u8,
    /// Someone ended it before its last day.
    pub(super) is_closed: bool,
    /// Seasons that ended before this date owe the player no trophy.
    pub(super) settled: Date,
    pub(super) is_removed: Dated<bool>,
}

impl Cup {
    /// `schedule` must have no [fault](Schedule::fault).
    pub fn new(group: GroupId, name: &str, schedule: Schedule, today: Date) -> Cup {
        let name = Some(fit_name(name)).filter(|name| !name.is_empty());
        Cup {
            group,
            name: name.unwrap_or_else(|| Cup::usual_name(&schedule)),
            schedule,
            edition: 0,
            is_closed: false,
            settled: today,
            is_removed: Dated::default(),
        }
    }

    /// It is the same cup on every device of the group.
    pub fn weekly(group: GroupId, today: Date) -> Cup {
        Cup::new(group, "", Schedule::Weekly, today)
    }

    /// The week's cup among `cups` that is `group`'s, or else the one that it would have.
    pub fn week_of(group: GroupId, cups: &[Cup], today: Date) -> Cup {
        let is_its = |cup: &&Cup| cup.group == group && cup.schedule == Schedule::Weekly;
        cups.iter()
            .find(is_its)
            .cloned()
            .unwrap_or(Cup::weekly(group, today))
    }

    /// Those of `cups` that `date`'s Daily counts in, with the week's for any of `groups` that has none.
    pub fn counting(date: Date, cups: &[Cup], groups: &[Group]) -> Vec<Cup> {
        let counts = |cup: &&Cup| {
            cup.schedule.is_dailies()
                && !cup.is_closed
                && cup.schedule.season(date).day_of(date).is_some()
        };
        let of_group = |group: &Group| {
            let its = Vec::from_iter(
                cups.iter()
                    .filter(counts)
                    .filter(|it| it.group == group.id)
                    .cloned(),
            );
            if its.is_empty() {
                vec![Cup::weekly(group.id, date)]
            } else {
                its
            }
        };
        groups.iter().flat_map(of_group).collect()
    }

    /// Those of `cups` that are `group`'s, the one to lead with first: one that is on or has just
    /// ended, and of those one that was made on purpose.
    pub fn by_news(group: GroupId, mut cups: Vec<Cup>, today: Date) -> Vec<Cup> {
        cups.retain(|cup| cup.group == group);
        cups.sort_by_key(|cup| {
            let season = cup.schedule.season(today);
            let is_stale = today < season.first || today > season.last.plus(LATE_DAYS);
            let is_usual = cup.name == Cup::usual_name(&Schedule::Weekly);
            (
                is_stale,
                is_usual,
                cup.is_over(season, today),
                cup.schedule.renews(),
            )
        });
        cups
    }

    pub fn usual_name(schedule: &Schedule) -> String {
        match schedule {
            Schedule::Weekly => "Weekly Cup".into(),
            Schedule::Monthly => "Monthly Cup".into(),
            Schedule::Dates(_) => "Daily Cup".into(),
            Schedule::Courses { rounds, .. } => {
                let first = rounds.first().map(|round| round.title() + " Cup");
                first
                    .filter(|name| clean_name(name) == *name)
                    .unwrap_or("Course Cup".into())
            }
        }
    }

    pub fn id(&self) -> CupId {
        let when = match &self.schedule {
            Schedule::Courses { first, .. } => first.to_string(),
            Schedule::Weekly => "weekly".into(),
            Schedule::Monthly => "monthly".into(),
            Schedule::Dates(Season { first, last }) => format!("{first} {last}"),
        };
        let round = |round: &Round| format!(" {} {}", round.track, round.par);
        let rounds = String::from_iter(self.schedule.rounds().iter().map(round));
        let text = format!("{} {}\n{when}{rounds}", self.edition, self.name);
        CupId(self.group, Checksum::of_text(&text))
    }

    pub fn range(id: CupId) -> Range {
        Range::key::<Cup>(&id.to_string())
    }

    pub fn find(store: &Store, id: CupId) -> Option<Cup> {
        store.get(&id.to_string())
    }

    /// The `count` that end last, those that renew first.
    pub fn latest(count: u32) -> Range {
        Range::under::<Cup>("").by_index().first(count)
    }

    /// Those of groups that the player is in, so [`Group::range`] must be held too.
    pub fn list(store: &Store, range: &Range) -> Vec<Cup> {
        let (mut cups, groups) = (store.list::<Cup>(range), Group::joined(store));
        cups.retain(|cup| groups.iter().any(|group| group.id == cup.group));
        cups
    }

    /// Whether there are at least `count`, with those of groups that the player has left.
    pub fn fill(store: &Store, count: u32) -> bool {
        store.list::<Cup>(&Cup::latest(count)).len() == count as usize
    }

    /// Stores it for `group`, which may be new, and brings back either if it was put away.
    pub fn keep(&self, store: &Store, group: &Group) {
        let mut cup = Cup::find(store, self.id()).unwrap_or(self.clone());
        cup.is_removed.set(store, false);
        Group::find(store, group.id)
            .unwrap_or(group.clone())
            .set_left(store, false);
        store.write(Batch::of(&cup));
    }

    /// Ends it now, for everyone who opens a later post.
    pub fn close(mut self, store: &Store) {
        self.is_closed = !self.schedule.renews();
        store.write(Batch::of(&self));
    }

    /// Its trophies stay.
    pub fn remove(mut self, store: &Store) {
        self.is_removed.set(store, true);
        store.write(Batch::of(&self));
    }

    pub fn is_over(&self, season: Season, today: Date) -> bool {
        self.is_closed || today > season.last
    }

    /// The same again from today, on new seeds. Everyone who asks on one day gets the same cup.
    pub fn rematch(&self, today: Date) -> Cup {
        let again = |round: &Round| match round.track.course {
            CourseId::Seeded { mode, seed } => {
                Round::seeded(mode, Checksum::of_text(&seed.to_string()).into())
            }
            CourseId::Designed { .. } => Some(round.clone()),
        };
        let schedule = match &self.schedule {
            Schedule::Courses { rounds, .. } => Schedule::Courses {
                first: today,
                rounds: rounds.iter().filter_map(again).collect(),
            },
            Schedule::Dates(season) => Schedule::Dates(Season {
                first: today,
                last: today.plus(season.length() as u32 - 1),
            }),
            Schedule::Weekly | Schedule::Monthly => return self.clone(),
        };
        Cup {
            edition: self.edition.wrapping_add(1),
            ..Cup::new(self.group, &self.name, schedule, today)
        }
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.schedule.fault().is_none()
            && clean_name(&self.name) == self.name
            && !(self.is_closed && self.schedule.renews())
    }
}

impl Table for Cup {
    const NAME: &str = "cups";

    fn key(&self) -> String {
        self.id().to_string()
    }

    fn index(&self) -> Option<String> {
        let last = self.schedule.season(Date::LAST).last;
        (!self.is_removed.value).then(|| descending(last.day_number().into()))
    }

    fn merge(mut self, other: Self) -> Self {
        if let Schedule::Courses { rounds, .. } = &mut self.schedule {
            for (round, theirs) in rounds.iter_mut().zip(other.schedule.rounds()) {
                round.code = round.code.take().max(theirs.code.clone());
            }
        }
        Cup {
            is_closed: self.is_closed || other.is_closed,
            settled: self.settled.max(other.settled),
            is_removed: self.is_removed.max(other.is_removed),
            ..self
        }
    }
}

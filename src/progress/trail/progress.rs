//! How far along the Trail a player has come. It follows from their results, and is never stored.

use super::{REWARDS, Reward, STOPS, Stop, Unlock, stop_of};
use crate::engine::course::Land;
use crate::games::Medal;
use crate::progress::{Attainment, Best, Category, Record};
use crate::store::{Batch, Range, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Access {
    Locked,
    Open,
    Cleared,
}

impl Access {
    pub fn slug(self) -> &'static str {
        self.into()
    }
}

/// The state and the best score at each stop that has been tried.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress(Vec<Option<(Attainment, i32)>>);

/// What one run on a Trail course came to.
#[derive(Clone, Debug, PartialEq)]
pub struct Gain {
    pub stop: &'static Stop,
    /// This run's.
    pub medal: Option<Medal>,
    pub is_new_medal: bool,
    /// The best that the player now holds here.
    pub held: Option<Medal>,
    /// The medal above the best that the player now holds here, and its score.
    pub next_medal: Option<(Medal, i32)>,
    pub rewards: Vec<Reward>,
}

impl Progress {
    /// What [`Progress::of`] reads.
    pub(crate) fn ranges() -> impl Iterator<Item = Range> {
        STOPS
            .iter()
            .map(|stop| Category::Course(stop.fingerprint).range())
    }

    pub fn of(store: &Store) -> Progress {
        let best = |stop: &Stop| Record::best(store, Category::Course(stop.fingerprint));
        Progress(
            STOPS
                .iter()
                .map(|stop| best(stop).map(|it| (it.state, it.score)))
                .collect(),
        )
    }

    /// Opens the course after `stop`, if it may be skipped.
    pub fn skip(store: &Store, stop: &Stop) {
        store.follow_notes();
        let tried = Record::best(store, Category::Course(stop.fingerprint));
        if let Some(tried) = tried.filter(|_| Progress::of(store).can_skip(stop)) {
            let state = Attainment::Skipped;
            store.write(Batch::of(&Best(Record { state, ..tried })));
        }
    }

    /// A course that was cleared from a friend's link shows as cleared, and opens the next only
    /// once the player has come that far.
    pub fn access(&self, stop: &Stop) -> Access {
        if self.state(stop) == Some(Attainment::Cleared) {
            Access::Cleared
        } else if stop.place() <= self.passed() {
            Access::Open
        } else {
            Access::Locked
        }
    }

    /// The course to play next: the furthest that is open, or `None` once all are cleared.
    pub fn current(&self) -> Option<&'static Stop> {
        STOPS.iter().rfind(|stop| self.access(stop) == Access::Open)
    }

    /// Where Next leads from `stop`: to the next course that is open and uncleared, or else to one
    /// that was skipped. After a showdown it is `None`, which means the map.
    pub fn after(&self, stop: &Stop) -> Option<&'static Stop> {
        let (earlier, later) = STOPS.split_at(stop.place() + 1);
        let mut open = later
            .iter()
            .chain(earlier)
            .filter(|it| self.access(it) == Access::Open);
        open.next().filter(|_| !stop.is_showdown())
    }

    pub fn has_begun(&self) -> bool {
        self.0.iter().any(Option::is_some)
    }

    pub fn has_reached_ending(&self) -> bool {
        self.passed() == STOPS.len()
    }

    /// Whether the way into `land` is open.
    pub fn has_reached(&self, land: Land) -> bool {
        STOPS
            .iter()
            .take(self.passed() + 1)
            .any(|it| it.land == land)
    }

    pub(super) fn has_passed(&self, stop: &Stop) -> bool {
        stop.place() < self.passed()
    }

    pub fn is_skipped(&self, stop: &Stop) -> bool {
        self.state(stop) == Some(Attainment::Skipped)
    }

    /// Of a cleared course.
    pub fn best(&self, stop: &Stop) -> Option<i32> {
        let (state, score) = self.0[stop.place()]?;
        (state == Attainment::Cleared).then_some(score)
    }

    pub fn medal(&self, stop: &Stop) -> Option<Medal> {
        stop.medal(self.best(stop)?)
    }

    /// Winning a medal also wins those below it.
    pub fn medals(&self) -> usize {
        let held = STOPS.iter().filter_map(|stop| self.medal(stop));
        held.map(|medal| medal as usize + 1).sum()
    }

    pub fn next_unlock(&self) -> Option<Unlock> {
        let medals = self.medals();
        REWARDS.into_iter().find(|unlock| unlock.medals > medals)
    }

    /// The furthest course may be skipped once it has been tried, while no other skipped one is
    /// left to clear. The last cannot be.
    pub fn can_skip(&self, stop: &Stop) -> bool {
        self.is_stuck_at(stop) && self.skipped().is_none()
    }

    /// Why `stop` cannot be skipped, where only another skip is in the way.
    pub fn why_no_skip(&self, stop: &Stop) -> Option<String> {
        let skipped = self.skipped().filter(|_| self.is_stuck_at(stop))?;
        Some(format!("To skip, first clear {}", skipped.title))
    }

    fn is_stuck_at(&self, stop: &Stop) -> bool {
        self.state(stop) == Some(Attainment::Tried)
            && stop.place() == self.passed()
            && stop.next().is_some()
    }

    fn skipped(&self) -> Option<&'static Stop> {
        STOPS
            .iter()
            .find(|stop| self.state(stop) == Some(Attainment::Skipped))
    }

    /// How things stand at `stop`, for screen readers.
    pub fn describe(&self, stop: &Stop) -> String {
        let state = match (self.best(stop), self.access(stop), self.state(stop)) {
            (Some(best), ..) => format!("Best {best}"),
            (_, Access::Locked, _) => "Locked".into(),
            (_, _, Some(Attainment::Skipped)) => "Skipped".into(),
            _ => "Open".into(),
        };
        format!(
            ", {}, course {}. {state}.",
            stop.game.title(),
            stop.place() + 1
        )
    }

    /// What `result` adds to this, if it is on one of the Trail's courses.
    pub(crate) fn gain(&self, result: &Record) -> Option<Gain> {
        let Category::Course(fingerprint) = result.category else {
            return None;
        };
        let stop = stop_of(fingerprint)?;
        let mut after = self.clone();
        let standing = &mut after.0[stop.place()];
        *standing = (*standing).max(Some((result.state, result.score)));
        let earned = self.medals() + 1..=after.medals();
        let unlocks = REWARDS.iter().filter(|it| earned.contains(&it.medals));
        Some(Gain {
            stop,
            medal: stop.medal(result.score).filter(|_| result.is_cleared()),
            is_new_medal: after.medal(stop) > self.medal(stop),
            held: after.medal(stop),
            next_medal: Medal::above(&stop.medals, after.medal(stop)),
            rewards: unlocks.map(|unlock| unlock.reward).collect(),
        })
    }

    #[cfg(test)]
    pub(super) fn with(states: &[(usize, Attainment)]) -> Progress {
        let mut all = vec![None; STOPS.len()];
        for &(place, state) in states {
            all[place] = Some((state, 0));
        }
        Progress(all)
    }

    fn state(&self, stop: &Stop) -> Option<Attainment> {
        self.0[stop.place()].map(|(state, _)| state)
    }

    /// How many courses from the start have been cleared or skipped.
    fn passed(&self) -> usize {
        let is_passed = |stop: &&Stop| self.state(stop) > Some(Attainment::Tried);
        STOPS.iter().take_while(is_passed).count()
    }
}

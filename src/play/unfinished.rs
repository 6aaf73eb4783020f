//! Runs that outlive their page: finding them again, and giving them up.

use serde::{Deserialize, Serialize};

use super::offer::Courses;
use super::{Offer, Stakes};
use crate::engine::{Date, sort};
use crate::games::{GameKind, Mode, Recording, VerifiedRun, daily};
use crate::link::Head;
use crate::progress::Record;
use crate::progress::daily::{Day, Leg};
use crate::store::{Batch, Range, Store, Table};

/// Starting a run while this many are unfinished ends the oldest, with its score so far.
const MAX_UNFINISHED: usize = 8;

/// A run in progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnfinishedRun {
    /// Below 2^53, so that JavaScript reads it exactly.
    pub(super) id: u64,
    /// Lets a tab see that another has taken the run over.
    pub(super) revision: u32,
    /// Unix time.
    pub(super) saved_ms: u64,
    /// The day on which it began.
    pub(super) date: Date,
    pub score: i32,
    /// The link code of the run so far.
    pub(super) replay: String,
    pub(super) rivals: Vec<KeptRival>,
    /// The leg of the Daily that it counts for.
    pub(super) daily_leg: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct KeptRival {
    /// Its link code.
    pub replay: String,
}

impl Table for UnfinishedRun {
    const NAME: &str = "unfinished";
    const IS_LOCAL: bool = true;

    fn key(&self) -> String {
        self.id.to_string()
    }

    fn merge(self, other: Self) -> Self {
        std::cmp::max_by_key(self, other, |run| {
            (run.revision, run.saved_ms, run.replay.clone())
        })
    }
}

impl UnfinishedRun {
    pub(crate) fn range() -> Range {
        Range::under::<UnfinishedRun>("")
    }

    /// Latest first.
    pub(super) fn all(store: &Store) -> Vec<UnfinishedRun> {
        let mut runs = store.list::<UnfinishedRun>(&UnfinishedRun::range());
        runs.retain(UnfinishedRun::is_sound);
        sort::by_key(&mut runs, |run| std::cmp::Reverse((run.saved_ms, run.id)));
        runs
    }

    /// The one that `game`'s own page would go on with.
    pub fn left_in(game: GameKind, store: &Store) -> Option<UnfinishedRun> {
        let is_its = |run: &UnfinishedRun| {
            run.daily_leg.is_none() && run.mode().is_some_and(|mode| mode.game() == game)
        };
        UnfinishedRun::all(store).into_iter().find(is_its)
    }

    /// `None` on a designed course.
    pub fn mode(&self) -> Option<Mode> {
        Head::decode(&self.replay).ok()?.track.mode()
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.daily_leg
            .is_none_or(|leg| leg < daily::legs(self.date).len())
    }

    pub(super) fn recording(&self) -> Option<Recording> {
        Recording::decode(&self.replay).ok()
    }

    pub(super) fn rivals(&self) -> impl Iterator<Item = Recording> {
        self.rivals
            .iter()
            .filter_map(|kept| Recording::decode(&kept.replay).ok())
    }

    /// Its day, if it is a try at the Daily.
    pub(crate) fn day_range(&self) -> Option<Range> {
        self.daily_leg.map(|_| Day::range(self.date, self.date))
    }

    /// Marks its day as begun, if it is a try at the Daily.
    pub(crate) fn begin_day(&self, store: &Store, batch: &mut Batch) {
        let mut day = Day::of(store, self.date);
        if self.daily_leg.is_some() && !std::mem::replace(&mut day.is_begun, true) {
            batch.merge(&day);
        }
    }

    /// Whether a page with this offer goes on with it.
    fn suits(&self, offer: &Offer, stakes: Stakes) -> bool {
        let Ok(Head { track, .. }) = Head::decode(&self.replay) else {
            return false;
        };
        let try_at = self.daily_leg.map(|leg| (self.date, leg));
        if let Stakes::Counts(date, leg) = stakes {
            return try_at == Some((date, leg));
        }
        let is_on_offer = match &offer.courses {
            Courses::Random(mode) => track.mode() == Some(*mode),
            Courses::One(course) => track.course == *course,
        };
        let is_same_race = |rival: &VerifiedRun| {
            (self.rivals().next()).is_some_and(|it| it.is_same_run(rival.recording()))
        };
        try_at.is_none()
            && !offer.is_trial
            && offer.practice.is_none()
            && is_on_offer
            && offer.rivals.first().is_none_or(is_same_race)
    }
}

impl Offer {
    /// Whether taking it up goes on with a run that was left.
    pub fn is_under_way(&self, store: &Store) -> bool {
        self.left_run(store).is_some()
    }

    pub(super) fn left_run(&self, store: &Store) -> Option<UnfinishedRun> {
        let (all, stakes) = (UnfinishedRun::all(store), self.stakes(store));
        all.into_iter().find(|run| run.suits(self, stakes))
    }
}

/// Adds a finished run to the records. With a `daily_leg`, it is also the first try at that leg.
pub(super) fn record(record: &Record, daily_leg: Option<usize>, store: &Store, batch: &mut Batch) {
    record.add_to(batch);
    if let (Some(leg), Some(track)) = (daily_leg, record.track) {
        let Record {
            score,
            finished_ms,
            date,
            ..
        } = *record;
        let day = Day::new(date).with_leg(
            leg,
            Leg {
                score,
                speed: track.speed,
                finished_ms,
            },
        );
        day.add_to(Day::of(store, date), batch);
    }
}

/// Ends what no page will come back to: tries at Dailies that have closed, and the oldest of too
/// many others.
pub(super) fn end_stale(store: &Store, today: Date, batch: &mut Batch) {
    let mut others = 0;
    for run in UnfinishedRun::all(store) {
        others += usize::from(run.daily_leg.is_none());
        let is_stale = match run.daily_leg {
            Some(_) => run.date < today.previous(),
            None => others >= MAX_UNFINISHED,
        };
        if let Some(so_far) = is_stale.then(|| run.recording()).flatten() {
            record(
                &Record::new(&so_far.verify(), run.date, run.saved_ms),
                run.daily_leg,
                store,
                batch,
            );
            batch.remove::<UnfinishedRun>(&run.key());
        }
    }
}

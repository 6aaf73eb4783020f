//! Runs that outlive their page: finding them again, and giving them up.

use super::{Change, Offer, Rival, Stakes};
use crate::engine::Date;
use crate::games::GameKind;
use crate::link::Recording;
use crate::save::{Attainment, CourseResult, KeptRival, Record, Save, UnfinishedRun};

/// Starting a run while this many are unfinished gives up the oldest.
const MAX_UNFINISHED: usize = 8;

/// A stored run in progress, with its replay read.
pub(super) struct Found {
    pub stored: UnfinishedRun,
    pub replay: Recording,
}

impl Found {
    pub fn read(stored: UnfinishedRun) -> Option<Found> {
        let replay = Recording::decode(&stored.replay).ok()?;
        Some(Found { stored, replay })
    }

    pub fn rivals(&self) -> Vec<Rival> {
        let read = |kept: &KeptRival| {
            Some(Rival {
                replay: Recording::decode(&kept.replay).ok()?,
                score: kept.score,
                is_own: kept.is_own,
            })
        };
        self.stored.rivals.iter().filter_map(read).collect()
    }

    /// Whether a page with this offer goes on with it.
    fn suits(&self, offer: &Offer, stakes: Stakes) -> bool {
        let (track, setup) = (&self.replay.track, self.replay.setup());
        let try_at = self.stored.daily_leg.map(|leg| (self.stored.date, leg));
        if let Stakes::Counts(date, leg) = stakes {
            return try_at == Some((date, leg));
        }
        let is_same_race = |rival: &Rival| {
            let first = self.rivals().into_iter().next();
            rival.replay.track == *track
                && first.is_some_and(|it| it.replay.tape == rival.replay.tape)
        };
        try_at.is_none()
            && !offer.is_trial
            && track.design().is_some() == offer.designed.is_some()
            && setup.mode == offer.mode
            && offer.seed.is_none_or(|seed| seed == setup.seed)
            && offer.rivals.first().is_none_or(is_same_race)
    }

    /// Records the score so far.
    fn give_up(self) -> [Change; 2] {
        let Found { stored, replay } = self;
        let forget = Change::Forget(stored.id);
        if let Some(course) = replay.track.fingerprint() {
            let tried = CourseResult {
                course,
                state: Attainment::Tried,
                score: stored.score,
                finished_ms: stored.saved_ms,
                replay: Some(stored.replay),
            };
            return [Change::Course(tried), forget];
        }
        let record = Record {
            mode: replay.setup().mode,
            speed: replay.setup().speed,
            score: stored.score,
            date: stored.date,
            finished_ms: stored.saved_ms,
            replay: Some(stored.replay),
        };
        let daily_leg = stored.daily_leg;
        [Change::Record { record, daily_leg }, forget]
    }
}

/// Latest first.
fn all(save: &Save) -> impl Iterator<Item = Found> + use<> {
    let stored = save.unfinished_runs().into_iter().rev();
    stored.filter_map(Found::read)
}

pub(super) fn find(offer: &Offer, save: &Save) -> Option<Found> {
    let stakes = offer.stakes(save);
    all(save).find(|found| found.suits(offer, stakes))
}

impl Offer {
    /// Whether taking it up goes on with a run that was left.
    pub fn is_under_way(&self, save: &Save) -> bool {
        find(self, save).is_some()
    }
}

/// The run that `game`'s own page would go on with, and its score so far.
pub fn left_in(game: GameKind, save: &Save) -> Option<(Recording, i32)> {
    let is_its = |Found { stored, replay }: &Found| {
        stored.daily_leg.is_none() && replay.track.design().is_none() && replay.track.game() == game
    };
    let found = all(save).find(is_its)?;
    Some((found.replay, found.stored.score))
}

/// Gives up what no page will come back to: tries at Dailies that have closed, and the oldest of
/// too many others.
pub(super) fn give_up_stale(save: &Save, today: Date) -> Vec<Change> {
    let mut others = 0;
    let is_stale = |found: &Found| match found.stored.daily_leg {
        Some(_) => found.stored.date < today.previous(),
        None => {
            others += 1;
            others >= MAX_UNFINISHED
        }
    };
    all(save)
        .filter(is_stale)
        .flat_map(Found::give_up)
        .collect()
}

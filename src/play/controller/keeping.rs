//! Keeps the run in hand stored, so that it outlives the page, and so that only one tab can end it.
//!
//! Each write raises the stored run's revision. A tab may go on with a run, or record it, only while
//! the store still holds the revision that the tab last saw.

use super::{Controller, Screen, Surroundings};
use crate::engine::{Date, Game};
use crate::link::Recording;
use crate::play::unfinished::{self, Found};
use crate::play::{Change, Request, Rival, Stakes};
use crate::save::{KeptRival, UnfinishedRun};

/// A tab that is killed without warning loses at most this much play.
const KEEP_EVERY_MS: f64 = 3000.0;
/// Ids stay within what JSON readers hold exactly.
const ID_LIMIT: u64 = 1 << 53;

impl Controller {
    /// Puts a stored run in hand, paused.
    pub(super) fn take_up(&mut self, found: Found, now: Surroundings) {
        self.take_in_hand(found.replay.track.clone(), found.rivals(), now.save);
        self.session.catch_up(&found.replay.tape);
        self.kept = Some(found.stored);
        self.screen = Screen::Paused;
        self.requests.push(Request::ClearStage);
    }

    /// False if another tab has gone on with the run, or ended it. This one has then followed.
    pub(super) fn still_holds_run(&mut self, now: Surroundings) -> bool {
        let Some(kept) = &self.kept else {
            return true;
        };
        let mut stored = now.save.unfinished_runs().into_iter();
        match stored.find(|stored| stored.id == kept.id) {
            Some(stored) if stored.revision == kept.revision => return true,
            Some(stored) => match Found::read(stored) {
                Some(found) => self.take_up(found, now),
                None => self.open(now),
            },
            None => {
                let notice = "This run was ended in another tab.";
                self.requests.push(Request::Notify(notice.into()));
                self.open(now);
            }
        }
        false
    }

    pub(super) fn keep_now_and_then(&mut self, elapsed_ms: f64, now: Surroundings) {
        self.ms_since_kept += elapsed_ms;
        if self.ms_since_kept >= KEEP_EVERY_MS && self.still_holds_run(now) {
            self.keep(now);
        }
    }

    pub(super) fn keep(&mut self, now: Surroundings) {
        self.ms_since_kept = 0.0;
        let run = &self.session.run;
        let (date, daily_leg) = self.date_and_leg(now);
        let has_begun = run.tape().ticks() > 0 && !run.world().awaits_first_press();
        if self.offer.is_trial || (!has_begun && daily_leg.is_none()) {
            return;
        }
        // A run too long for a link stays stored as it last was.
        let Ok(replay) = Recording::of(run, &now.save.settings().name).encode() else {
            return;
        };
        let score = run.world().status().score;
        let (id, revision, rivals) = match self.kept.take() {
            Some(kept) => (kept.id, kept.revision + 1, kept.rivals),
            None => {
                let id = (now.unix_ms ^ u64::from(now.random) << 21) % ID_LIMIT;
                let stale = unfinished::give_up_stale(now.save, (now.today)());
                self.requests.extend(stale.into_iter().map(Request::Store));
                (id, 0, self.rivals.iter().filter_map(to_keep).collect())
            }
        };
        let kept = UnfinishedRun {
            id,
            revision,
            saved_ms: now.unix_ms,
            date,
            score,
            replay,
            rivals,
            daily_leg,
        };
        self.kept = Some(kept.clone());
        self.store(Change::Keep(kept));
    }

    /// The run in hand is no longer in progress.
    pub(super) fn let_go(&mut self) {
        if let Some(kept) = self.kept.take() {
            self.store(Change::Forget(kept.id));
        }
    }

    /// A first try at the Daily belongs to the Daily's date, whatever the clock says by now.
    pub(super) fn date_and_leg(&self, now: Surroundings) -> (Date, Option<usize>) {
        match self.stakes {
            Stakes::Counts(date, leg) => (date, Some(leg)),
            Stakes::None | Stakes::Practice => ((now.today)(), None),
        }
    }

    pub(super) fn store(&mut self, change: Change) {
        self.requests.push(Request::Store(change));
    }
}

fn to_keep(rival: &Rival) -> Option<KeptRival> {
    Some(KeptRival {
        replay: rival.replay.encode().ok()?,
        score: rival.score,
        is_own: rival.is_own,
    })
}

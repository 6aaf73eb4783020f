//! Keeps the run in hand stored, so that it outlives the page, and so that only one tab can end it.
//!
//! Each write raises the stored run's revision. A tab may go on with a run, or record it, only while
//! the store still holds the revision that the tab last saw.

use super::{Controller, Screen, Surroundings};
use crate::engine::{Date, Game, Player};
use crate::games::{Recording, VerifiedRun};
use crate::play::unfinished::{self, KeptRival};
use crate::play::{Request, Stakes, UnfinishedRun};
use crate::store::Table;

/// A tab that is killed without warning loses at most this much play.
const KEEP_EVERY_MS: f64 = 3000.0;
/// Ids stay within what JSON readers hold exactly.
const ID_LIMIT: u64 = 1 << 53;

impl Controller {
    /// Puts a stored run in hand, paused. Returns false if it cannot be read.
    pub(super) fn take_up(&mut self, stored: UnfinishedRun, now: Surroundings) -> bool {
        let Some(so_far) = stored.recording() else {
            return false;
        };
        let on_offer = |run: &Recording| {
            self.offer
                .rivals
                .iter()
                .find(|it| it.recording() == run)
                .cloned()
        };
        let rivals = stored
            .rivals()
            .map(|run| on_offer(&run).unwrap_or_else(|| run.verify()))
            .collect();
        self.take_in_hand(so_far.track, rivals, now.store);
        self.session.catch_up(&so_far.tape);
        self.kept = Some(stored);
        self.screen = Screen::Paused;
        self.requests.push(Request::ClearStage);
        true
    }

    /// False if another tab has gone on with the run, or ended it. This one has then followed.
    pub(super) fn still_holds_run(&mut self, now: Surroundings) -> bool {
        let Some(kept) = &self.kept else {
            return true;
        };
        match now.store.get::<UnfinishedRun>(&kept.key()) {
            Some(stored) if stored.revision == kept.revision => return true,
            Some(stored) => {
                if !self.take_up(stored, now) {
                    self.open(now);
                }
            }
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
        if self.offer.is_trial || self.practice.is_some() || (!has_begun && daily_leg.is_none()) {
            return;
        }
        // A run too long for a link stays stored as it last was.
        let Ok(replay) = run.recording(Player::default()).encode() else {
            return;
        };
        let score = run.world().status().score;
        let (id, revision, rivals) = match self.kept.take() {
            Some(kept) => (kept.id, kept.revision + 1, kept.rivals),
            None => {
                let id = (now.unix_ms ^ u64::from(now.random) << 21) % ID_LIMIT;
                unfinished::end_stale(now.store, (now.today)(), &mut self.changes);
                (
                    id,
                    0,
                    self.rivals
                        .iter()
                        .filter_map(|(run, _)| to_keep(run))
                        .collect(),
                )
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
        kept.begin_day(now.store, &mut self.changes);
        self.changes.merge(&kept);
        self.kept = Some(kept);
    }

    /// The run in hand is no longer in progress.
    pub(super) fn let_go(&mut self) {
        if let Some(kept) = self.kept.take() {
            self.changes.remove::<UnfinishedRun>(&kept.key());
        }
    }

    /// A first try at the Daily belongs to the Daily's date, whatever the clock says by now.
    pub(super) fn date_and_leg(&self, now: Surroundings) -> (Date, Option<usize>) {
        match self.stakes {
            Stakes::Counts(date, leg) => (date, Some(leg)),
            Stakes::None | Stakes::Practice => ((now.today)(), None),
        }
    }
}

fn to_keep(rival: &VerifiedRun) -> Option<KeptRival> {
    let replay = rival.recording().encode().ok()?;
    Some(KeptRival { replay })
}

//! The steps from the ready screen to Game Over.

use std::sync::Arc;

use super::{Controller, OwnGhost, Screen, Surroundings};
use crate::engine::Game;
use crate::friends::{Identity, People, Racer};
use crate::games::{Course, Track, VerifiedRun};
use crate::play::{Effort, Outcome, Request, Session, Stakes, unfinished};
use crate::progress::daily::try_at_stake;
use crate::progress::trail::Progress;
use crate::progress::{Category, Record, Tries};
use crate::settings::Settings;
use crate::sound::Sound;
use crate::store::Store;

const COUNTDOWN_FROM: u8 = 3;
const COUNTDOWN_STEP_MS: u32 = 450;
/// For this long after the end, particles settle and Game Over ignores presses meant for the game.
const SETTLE_MS: u32 = 900;
/// A course that was not cleared is there to be tried again at once.
const SETTLE_FOR_RETRY_MS: u32 = 400;
/// Presses that come closer together than this are still meant for the game.
const REST_MS: u32 = 400;
/// Practice and a slower speed are suggested after this many tries without a clear.
const FAILURES_BEFORE_HELP: u32 = 3;

impl Controller {
    /// Takes up the run that was left on this offer, or else shows the ready screen.
    pub(super) fn open(&mut self, now: Surroundings) {
        self.is_waiting_for_art = false;
        if !self.take_up_left_run(now) {
            self.prepare(now);
            self.wake_demo();
        }
    }

    /// Sets up a fresh run behind the ready screen.
    pub(super) fn prepare(&mut self, now: Surroundings) {
        let speed = self.speed.unwrap_or(Settings::of(now.store).speed);
        let own_best = self
            .offer
            .free_mode()
            .and_then(|mode| Record::best(now.store, Category::Mode(mode, speed))?.recording());
        self.own_ghost = match (&own_best, self.own_ghost) {
            (None, _) => OwnGhost::Unavailable,
            (Some(_), OwnGhost::Racing) => OwnGhost::Racing,
            (Some(_), _) => OwnGhost::Offered,
        };
        let rivals = match self.own_ghost {
            OwnGhost::Racing => {
                Vec::from_iter(own_best.map(|best| best.by(Identity::player(now.store)).verify()))
            }
            _ => self.offer.rivals.clone(),
        };
        // A race copies its rival's track whole, but a try at the Daily is at the player's own speed.
        let counts = matches!(self.offer.stakes(now.store), Stakes::Counts(..));
        let track = match rivals.first().filter(|_| !counts) {
            Some(rival) => rival.track().clone(),
            None => self.offer.track(speed, now.random.into()),
        };
        self.take_in_hand(track, rivals, now.store);
        self.screen = Screen::Ready;
    }

    pub(super) fn take_in_hand(&mut self, track: Track, rivals: Vec<VerifiedRun>, store: &Store) {
        let people = People::of(store);
        let with_racer = |run: VerifiedRun| {
            let racer = people.racer(store, run.recording());
            (run, racer)
        };
        self.best = best_on(&track, store);
        let pacer = self.offer.pacer(self.best).filter(|_| rivals.is_empty());
        self.pacer = pacer.map(|run| (run.clone(), Racer::named(&run.player().name)));
        self.rivals = rivals.into_iter().map(with_racer).collect();
        self.new_session(track);
        self.stakes = self.offer.stakes(store);
        (self.kept, self.practice, self.rewinding) = (None, None, None);
        (self.last_start, self.has_passed_furthest) = (0, false);
        self.recall_furthest(store);
    }

    /// Beside the ghosts in hand.
    pub(super) fn new_session(&mut self, track: Track) {
        let ghosts = self
            .ghosts()
            .map(|(run, _)| run.recording().clone())
            .collect();
        let last = std::mem::replace(&mut self.session, Session::new(track, ghosts));
        self.session.length = self.session.length.or(self.offer.length());
        // A key that is down stays down into the next run.
        self.session.latch = last.latch;
    }

    pub(super) fn rival_runs(&self) -> Vec<VerifiedRun> {
        Vec::from_iter(self.rivals.iter().map(|(run, _)| run.clone()))
    }

    pub(super) fn recall_furthest(&mut self, store: &Store) {
        let track = self.session.run.track();
        let is_to_clear = track.design().is_some() && self.best.is_none() && !self.offer.is_trial;
        let furthest = is_to_clear.then(|| Tries::on(track.id(), store).furthest);
        self.furthest = furthest.filter(|furthest| (1..100).contains(furthest));
    }

    pub(super) fn cheer_new_furthest(&mut self) {
        let world = self.session.run.world();
        let reach = world.journey().map(|it| it.reach(world.status().score));
        let is_beyond = self.furthest.is_some() && reach > self.furthest && self.practice.is_none();
        if is_beyond && !std::mem::replace(&mut self.has_passed_furthest, true) {
            self.requests.push(Request::Sound(Sound::Bonus));
            self.requests.push(Request::Vibrate(20));
            self.requests
                .push(Request::Announce("Your furthest yet".into()));
        }
    }

    /// A ready screen follows the speed, the records and the runs that other tabs begin.
    pub(super) fn follow_store(&mut self, now: Surroundings) {
        if !self.take_up_left_run(now) {
            // The course on offer stays, where it can.
            let random = match self.session.run.track().course {
                Course::Seeded { seed, .. } => seed as u32,
                Course::Designed(_) => now.random,
            };
            self.prepare(Surroundings { random, ..now });
        }
    }

    pub(super) fn start(&mut self, now: Surroundings) {
        self.follow_store(now);
        self.is_waiting_for_art = self.screen == Screen::Ready && !self.has_art;
        self.is_start_fresh = self.is_art_loaded;
        if self.screen == Screen::Ready && self.has_art {
            self.begin(now);
        }
    }

    fn begin(&mut self, now: Surroundings) {
        self.requests.push(Request::ClearStage);
        self.play(now);
    }

    pub(super) fn play(&mut self, now: Surroundings) {
        if self.still_holds_run(now) {
            self.session.latch.forget_taps();
            self.session.run.play();
            self.screen = Screen::Playing;
            self.requests.push(Request::Announce("Go".into()));
            self.keep(now);
        }
    }

    pub(super) fn pause(&mut self, now: Surroundings) {
        if self.screen == Screen::Rewinding {
            self.end_rewind();
            if self.still_holds_run(now) {
                self.keep(now);
            }
        } else if matches!(self.screen, Screen::Countdown(_)) {
            self.screen = Screen::Paused;
        } else if self.screen == Screen::Playing && self.still_holds_run(now) {
            self.session.run.pause();
            self.screen = Screen::Paused;
            self.requests.push(Request::Sound(Sound::Pause));
            self.requests.push(Request::Announce("Paused".into()));
            self.keep(now);
            self.coach.store_learnt(now.store, &mut self.changes);
        }
    }

    pub(super) fn resume(&mut self, now: Surroundings) {
        // A game that waits for the first press needs no warning.
        let waits = self.session.awaits_press || self.session.run.world().awaits_first_press();
        self.is_waiting_for_art = !(self.has_art || self.is_art_loaded && !waits);
        if !self.is_waiting_for_art {
            self.count_down_from(if waits { 0 } else { COUNTDOWN_FROM }, now);
        }
    }

    pub(super) fn count_down_from(&mut self, count: u8, now: Surroundings) {
        if count == 0 {
            return self.play(now);
        }
        self.screen = Screen::Countdown(count);
        self.requests.push(Request::Sound(Sound::Countdown));
        self.requests.push(Request::Wait(COUNTDOWN_STEP_MS));
    }

    pub(super) fn set_art(&mut self, has_art: bool, now: Surroundings) {
        self.has_art = has_art;
        self.is_art_loaded &= !has_art;
        if !has_art {
            self.pause(now);
        } else if self.is_waiting_for_art && self.is_start_fresh && self.screen == Screen::Ready {
            self.start(now);
        } else {
            self.end_wait_for_art(now);
        }
    }

    pub(super) fn take_loaded_art(&mut self, now: Surroundings) {
        self.is_art_loaded = !self.has_art;
        self.end_wait_for_art(now);
    }

    fn end_wait_for_art(&mut self, now: Surroundings) {
        if self.is_waiting_for_art {
            // The press may have been long ago, so even a start now comes after a countdown.
            if self.screen == Screen::Ready {
                self.session.catch_up(&Default::default());
                self.requests.push(Request::ClearStage);
            }
            self.resume(now);
        }
    }

    /// The Daily's first try cannot be taken back.
    pub(super) fn can_restart(&self) -> bool {
        !self.offer.leads_on && !matches!(self.stakes, Stakes::Counts(..))
    }

    pub(super) fn restart(&mut self, now: Surroundings) {
        if !self.has_art || !self.still_holds_run(now) {
            return;
        }
        let run = &self.session.run;
        let is_untouched = run.tape().changes().is_empty() && run.world().status().score == 0;
        let given_up = (!is_untouched).then(|| self.record(now, false));
        self.let_go();
        self.prepare_again(now);
        // The store has yet to hear of the run that was given up.
        if let Some(given_up) = given_up {
            self.best = self.best.max(given_up.best);
            let furthest = given_up.effort.map(|it| it.furthest);
            self.furthest =
                furthest.filter(|&it| it > 0 && self.best.is_none() && !self.offer.is_trial);
        }
        self.begin(now);
    }

    /// Whether the way on from Game Over is another page's run.
    pub(super) fn leads_on(&self) -> bool {
        let is_cleared = self.outcome.as_ref().is_some_and(|it| it.is_cleared());
        self.offer.leads_on || (self.offer.leads_on_if_cleared && is_cleared)
    }

    pub(super) fn go_onward(&mut self, now: Surroundings) {
        if self.leads_on() {
            self.requests.push(Request::GoOn);
        } else {
            self.play_again(now);
        }
    }

    pub(super) fn play_again(&mut self, now: Surroundings) {
        self.prepare_again(now);
        self.is_waiting_for_art = !self.has_art;
        if self.has_art {
            self.begin(now);
        }
    }

    /// As `prepare`, but a race that was taken up from another page keeps its rivals.
    fn prepare_again(&mut self, now: Surroundings) {
        let (track, rivals) = (self.session.run.track().clone(), self.rival_runs());
        self.prepare(now);
        if self.rivals.is_empty() && !rivals.is_empty() {
            self.take_in_hand(track, rivals, now.store);
        }
    }

    pub(super) fn finish(&mut self, now: Surroundings) {
        if !self.still_holds_run(now) {
            return;
        }
        self.session.run.end();
        self.is_waiting_for_art = false;
        if self.practice.is_some() {
            self.requests
                .push(Request::Announce("End of practice".into()));
            return self.settle(SETTLE_FOR_RETRY_MS, now);
        }
        let outcome = self.record(now, true);
        self.let_go();
        self.requests.push(Request::Announce(outcome.summary()));
        self.celebrate(&outcome);
        let is_retry = outcome.journey.is_some_and(|journey| !journey.is_cleared);
        self.best = outcome.best;
        self.outcome = Some(Arc::new(outcome));
        self.settle(
            if is_retry {
                SETTLE_FOR_RETRY_MS
            } else {
                SETTLE_MS
            },
            now,
        );
    }

    /// Shows `outcome` again, and records nothing.
    pub(super) fn recall(&mut self, outcome: Arc<Outcome>, now: Surroundings) {
        let rivals = outcome.ghosts.iter().filter(|_| outcome.race.is_some());
        let rivals = rivals.map(|(run, _)| run.clone()).collect();
        self.take_in_hand(outcome.run.track().clone(), rivals, now.store);
        self.session.catch_up(&outcome.run.recording().tape);
        self.session.run.end();
        (self.outcome, self.screen, self.is_waiting_for_art) = (Some(outcome), Screen::Over, false);
        self.requests.push(Request::ClearStage);
    }

    fn settle(&mut self, ms: u32, now: Surroundings) {
        self.screen = Screen::Settling;
        self.settles_at_ms = now.unix_ms + u64::from(ms);
        self.requests.push(Request::Wait(ms));
    }

    /// A run of taps counts for nothing until the finger rests.
    pub(super) fn wait_for_rest(&mut self, now: Surroundings) {
        let left = self.settles_at_ms.saturating_sub(now.unix_ms);
        let ms = left.clamp(REST_MS.into(), SETTLE_MS.into());
        self.requests.push(Request::Wait(ms as u32));
    }

    fn celebrate(&mut self, outcome: &Outcome) {
        let gain = outcome.gain.as_ref();
        if gain.is_some_and(|gain| gain.is_new_medal) {
            self.requests.push(Request::Sound(Sound::Medal));
        } else if outcome.celebrates_record() {
            self.requests.push(Request::Sound(Sound::NewRecord));
        }
        if gain.is_some_and(|gain| !gain.rewards.is_empty()) {
            self.requests.push(Request::Sound(Sound::Reward));
        }
    }

    /// Writes the run into the records, with its score so far. Help is offered only on a result that
    /// `is_shown`.
    fn record(&mut self, now: Surroundings, is_shown: bool) -> Outcome {
        let (run, store) = (&self.session.run, now.store);
        self.stakes = self.offer.stakes(store);
        let verified = self.session.result(Identity::player(store));
        let (date, daily_leg) = self.date_and_leg(now);
        let record = Record::new(&verified, date, now.unix_ms);
        let mut outcome = Outcome::new(
            verified,
            run.world(),
            best_on(run.track(), store),
            self.stakes,
            self.session.is_out_of_time(),
            &self.rivals,
        );
        outcome.ghosts = self.ghosts().cloned().collect();
        // A try that counted has just been played, though the store has yet to hear of it.
        outcome.can_practise = run.playback().course_tick() > 0
            && (daily_leg.is_some() || try_at_stake(run.track(), store, (now.today)()).is_none());
        if !self.offer.is_trial {
            if let Some(journey) = outcome.journey {
                let (before, reach) = (
                    Tries::on(run.track().id(), store),
                    journey.reach(record.score),
                );
                let mut tries = before.with_another(reach);
                let is_stuck = outcome.best.is_none() && tries.count >= FAILURES_BEFORE_HELP;
                let can_slow = self.offer.speed.is_none();
                let offers_help = is_stuck && is_shown && can_slow && !tries.was_offered_help;
                tries.was_offered_help |= offers_help;
                self.changes.merge(&tries);
                outcome.effort = Some(Effort {
                    reach,
                    // A clear from before tries were kept went all the way.
                    furthest: if outcome.best.is_some() {
                        100
                    } else {
                        tries.furthest
                    },
                    is_furthest: reach > before.furthest
                        && before.count > 0
                        && outcome.best.is_none(),
                    tries: tries.count,
                    offers_help,
                });
            }
            outcome.gain = Progress::of(store).gain(&record);
            let stop = outcome.gain.as_ref().map(|gain| gain.stop);
            outcome.stop = stop.filter(|_| self.offer.leads_on_if_cleared);
            unfinished::record(&record, daily_leg, store, &mut self.changes);
        }
        self.coach.store_learnt(store, &mut self.changes);
        outcome
    }

    /// Returns whether there was such a run.
    fn take_up_left_run(&mut self, now: Surroundings) -> bool {
        let left = self.offer.left_run(now.store);
        left.is_some_and(|left| self.take_up(left, now))
    }
}

/// A mode's high score at this speed, or a designed course's best clear at any.
fn best_on(track: &Track, store: &Store) -> Option<i32> {
    let best = Record::best(store, Category::of(track.id()))?;
    (track.design().is_none() || best.is_cleared()).then_some(best.score)
}

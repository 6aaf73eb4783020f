//! The steps from the ready screen to Game Over.

use std::sync::Arc;

use super::{Controller, OwnGhost, Screen, Surroundings};
use crate::engine::Game;
use crate::games::{Setup, Track};
use crate::link::Recording;
use crate::play::{Change, Outcome, Request, Rival, Session, Stakes, unfinished};
use crate::save::{Attainment, CourseResult, Record, Save};
use crate::sound::Sound;

const COUNTDOWN_FROM: u8 = 3;
const COUNTDOWN_STEP_MS: u32 = 450;
/// For this long after the end, particles settle and Game Over ignores presses meant for the game.
const SETTLE_MS: u32 = 900;
/// A course that was not cleared is there to be tried again at once.
const SETTLE_FOR_RETRY_MS: u32 = 400;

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
        let (save, mode) = (now.save, self.offer.mode);
        let speed = save.settings().speed;
        let own_best = Rival::own_best(save, mode, speed);
        let own_best = own_best.filter(|_| !self.offer.is_chosen_for_player());
        self.own_ghost = match (&own_best, self.own_ghost) {
            (None, _) => OwnGhost::Unavailable,
            (Some(_), OwnGhost::Racing) => OwnGhost::Racing,
            (Some(_), _) => OwnGhost::Offered,
        };
        let rivals = match self.own_ghost {
            OwnGhost::Racing => Vec::from_iter(own_best),
            _ => self.offer.rivals.clone(),
        };
        // A race copies its rival's track whole: rules, speed and course.
        let track = match rivals.first() {
            Some(rival) => rival.replay.track.clone(),
            None => self.offer.track(speed, now.random.into()),
        };
        self.take_in_hand(track, rivals, save);
        self.screen = Screen::Ready;
    }

    pub(super) fn take_in_hand(&mut self, track: Track, rivals: Vec<Rival>, save: &Save) {
        self.best = best_on(&track, save);
        self.pacer = self
            .offer
            .pacer(self.best)
            .filter(|_| rivals.is_empty())
            .cloned();
        self.rivals = rivals;
        let ghosts = self.ghosts().map(|rival| rival.replay.clone()).collect();
        let last = std::mem::replace(&mut self.session, Session::race(track, ghosts));
        // A key that is down stays down into the next run.
        self.session.latch = last.latch;
        self.stakes = self.offer.stakes(save);
        self.kept = None;
    }

    /// A ready screen follows the speed, the records and the runs that other tabs begin.
    pub(super) fn follow_save(&mut self, now: Surroundings) {
        if !self.take_up_left_run(now) {
            // The course on offer stays, where it can.
            let random = self.session.run.setup().seed as u32;
            self.prepare(Surroundings { random, ..now });
        }
    }

    pub(super) fn start(&mut self, now: Surroundings) {
        self.follow_save(now);
        self.is_waiting_for_art = self.screen == Screen::Ready && !self.has_art;
        if self.screen == Screen::Ready && self.has_art {
            self.begin(now);
        }
    }

    fn begin(&mut self, now: Surroundings) {
        self.requests.push(Request::ClearStage);
        self.play(now);
    }

    fn play(&mut self, now: Surroundings) {
        if self.still_holds_run(now) {
            self.session.latch.forget_taps();
            self.session.run.play();
            self.screen = Screen::Playing;
            self.requests.push(Request::Announce("Go".into()));
            self.keep(now);
        }
    }

    pub(super) fn pause(&mut self, now: Surroundings) {
        if matches!(self.screen, Screen::Countdown(_)) {
            self.screen = Screen::Paused;
        } else if self.screen == Screen::Playing && self.still_holds_run(now) {
            self.session.run.pause();
            self.screen = Screen::Paused;
            self.requests.push(Request::Play(Sound::Pause));
            self.requests.push(Request::Announce("Paused".into()));
            self.keep(now);
            self.store_lessons();
        }
    }

    pub(super) fn resume(&mut self, now: Surroundings) {
        self.is_waiting_for_art = !self.has_art;
        if self.has_art {
            // A game that waits for the first press needs no warning.
            let waits = self.session.run.world().awaits_first_press();
            self.count_down_from(if waits { 0 } else { COUNTDOWN_FROM }, now);
        }
    }

    pub(super) fn count_down_from(&mut self, count: u8, now: Surroundings) {
        if count == 0 {
            return self.play(now);
        }
        self.screen = Screen::Countdown(count);
        self.requests.push(Request::Play(Sound::Countdown));
        self.requests.push(Request::Wait(COUNTDOWN_STEP_MS));
    }

    pub(super) fn set_art(&mut self, has_art: bool, now: Surroundings) {
        self.has_art = has_art;
        if !has_art {
            self.pause(now);
        } else if self.is_waiting_for_art {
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
        let given_up = (!is_untouched).then(|| self.record(now));
        self.let_go();
        self.prepare_again(now);
        // The save has yet to hear of the run that was given up.
        self.best = self.best.max(given_up.and_then(|outcome| outcome.best));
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
        let (track, rivals) = (self.session.run.track().clone(), self.rivals.clone());
        self.prepare(now);
        if self.rivals.is_empty() && !rivals.is_empty() {
            self.take_in_hand(track, rivals, now.save);
        }
    }

    pub(super) fn finish(&mut self, now: Surroundings) {
        if !self.still_holds_run(now) {
            return;
        }
        self.session.run.end();
        let outcome = self.record(now);
        self.let_go();
        self.requests.push(Request::Announce(outcome.summary()));
        self.celebrate(&outcome);
        let is_retry = outcome.journey.is_some_and(|journey| !journey.is_cleared);
        self.best = outcome.best;
        self.outcome = Some(Arc::new(outcome));
        self.is_waiting_for_art = false;
        self.screen = Screen::Settling;
        self.requests.push(Request::Wait(if is_retry {
            SETTLE_FOR_RETRY_MS
        } else {
            SETTLE_MS
        }));
    }

    fn celebrate(&mut self, outcome: &Outcome) {
        let gain = outcome.gain.as_ref();
        if gain.is_some_and(|gain| gain.is_new_medal) {
            self.requests.push(Request::Play(Sound::Medal));
        } else if outcome.celebrates_record() {
            self.requests.push(Request::Play(Sound::NewRecord));
        }
        if gain.is_some_and(|gain| !gain.rewards.is_empty()) {
            self.requests.push(Request::Play(Sound::Reward));
        }
    }

    /// Writes the run into the records, with its score so far.
    fn record(&mut self, now: Surroundings) -> Outcome {
        let (run, save) = (&self.session.run, now.save);
        let Setup { mode, speed, .. } = run.setup();
        self.stakes = self.offer.stakes(save);
        let mut outcome = Outcome::new(
            Recording::of(run, &save.settings().name),
            run.world(),
            best_on(run.track(), save),
            self.stakes,
            &self.rivals,
        );
        self.session.pad_to_length(&mut outcome.replay.tape);
        let (score, finished_ms, replay) =
            (outcome.score, now.unix_ms, outcome.replay.encode().ok());
        let change = if let Some(course) = outcome.replay.track.fingerprint() {
            let state = if outcome.is_cleared() {
                Attainment::Cleared
            } else {
                Attainment::Tried
            };
            let result = CourseResult {
                course,
                state,
                score,
                finished_ms,
                replay,
            };
            outcome.gain = save
                .progress()
                .gain(&result)
                .filter(|_| !self.offer.is_trial);
            Change::Course(result)
        } else {
            let (date, daily_leg) = self.date_and_leg(now);
            let record = Record {
                mode,
                speed,
                score,
                date,
                finished_ms,
                replay,
            };
            Change::Record { record, daily_leg }
        };
        if !self.offer.is_trial {
            self.store(change);
        }
        self.store_lessons();
        outcome
    }

    fn store_lessons(&mut self) {
        self.requests
            .extend(self.coach.take_learnt().map(Request::Store));
    }

    /// Returns whether there was such a run.
    fn take_up_left_run(&mut self, now: Surroundings) -> bool {
        let found = unfinished::find(&self.offer, now.save);
        found.map(|found| self.take_up(found, now)).is_some()
    }
}

/// A mode's high score at this speed, or a designed course's best clear at any.
fn best_on(track: &Track, save: &Save) -> Option<i32> {
    let Setup { mode, speed, .. } = track.setup();
    match track.fingerprint() {
        Some(course) => save
            .course(course)
            .filter(|best| best.is_cleared())
            .map(|best| best.score),
        None => save.best(mode, speed).map(|best| best.score),
    }
}

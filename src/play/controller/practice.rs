//! Practice, and the rewinds that it shares with a newcomer's first course.

use super::{Controller, Screen, Surroundings};
use crate::engine::{Game, Player, Speed};
use crate::games::{Recording, Run, Surface, TrialReport};
use crate::play::Request;
use crate::play::offer::Opening;
use crate::play::rewind::{self, Rewind};
use crate::progress::Category;
use crate::progress::trail::STOPS;
use crate::sound::Sound;

#[derive(Clone, Copy)]
pub(super) struct Practice {
    /// The tick at which it began, and to which Again goes back.
    start: u32,
    /// Whether there is a result to go back to.
    pub is_after_result: bool,
}

/// A rewind under way.
#[derive(Clone, Copy)]
pub(super) struct Rewinding {
    rewind: Rewind,
    then: Sequel,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sequel {
    Countdown,
    Play,
    /// Play, from the player's next press.
    Wait,
}

impl Controller {
    /// Returns whether the offer opens with practice.
    pub(super) fn open_practice(&mut self, now: Surroundings) -> bool {
        let start = match self.offer.practice {
            None => return false,
            Some(Opening::InRivalsRun(tick)) => {
                let run = self.rivals[0].0.recording().clone();
                let moment = self.go_to(&run, tick, now);
                rewind::start_for(self.session.run.playback(), moment, 0)
            }
            Some(Opening::OnCourse(tick)) => {
                let track = self.session.run.track().clone();
                let skipped = rewind::skip_for(&track, tick);
                self.session.run = Run::skipping(track, skipped);
                self.session.awaits_press = self.is_flown();
                0
            }
        };
        self.session.rewind_to(start);
        self.last_start = start;
        self.practice = Some(Practice {
            start,
            is_after_result: false,
        });
        self.screen = Screen::Paused;
        self.resume(now);
        true
    }

    /// Practises the moment at `tick` of the run that has ended.
    pub(super) fn practise(&mut self, tick: u32, now: Surroundings) {
        let Some(outcome) = self.outcome.clone().filter(|it| it.can_practise) else {
            return;
        };
        let moment = self.go_to(outcome.run.recording(), tick, now);
        let start = rewind::start_for(self.session.run.playback(), moment, 0);
        self.practice = Some(Practice {
            start,
            is_after_result: true,
        });
        self.requests.push(Request::ClearStage);
        self.requests
            .push(Request::Announce("Practice. Nothing counts.".into()));
        self.rewind_to(start, Sequel::Countdown);
    }

    /// Puts `run` in hand as it was at `tick`, or at its end if that comes sooner, and gives that tick.
    fn go_to(&mut self, run: &Recording, tick: u32, now: Surroundings) -> u32 {
        // The run that has just been played has its snapshots, and need not be played again.
        if *self.session.run.tape() != run.tape {
            let mut tape = run.tape.clone();
            tape.cut_at(tick);
            // The result may have earned the next medal's ghost, but the review showed these.
            self.new_session(run.track.clone());
            self.session.catch_up(&tape);
        }
        self.stakes = self.offer.stakes(now.store);
        let moment = tick.min(self.session.run.tape().ticks());
        self.session.rewind_to(moment);
        moment
    }

    /// Back to where the practice began.
    pub(super) fn practise_again(&mut self) {
        if let Some(practice) = self.practice {
            self.rewind_to(practice.start, self.sequel_at(practice.start));
        }
    }

    /// Each speed is followed by the next slower, and the slowest by the full one.
    pub(super) fn change_practice_speed(&mut self) {
        let full = self.session.run.track().speed.max(Speed::Normal);
        self.session.speed = self.session.speed.slower().unwrap_or(full);
        let percent = self.session.speed.percent();
        self.requests
            .push(Request::Announce(format!("{percent}% speed")));
    }

    /// Leaves practice for a run that counts, on the same course.
    pub(super) fn try_for_real(&mut self, now: Surroundings) {
        if self.has_art {
            let track = self.session.run.track().clone();
            self.take_in_hand(track, self.rival_runs(), now.store);
            self.requests.push(Request::ClearStage);
            self.screen = Screen::Paused;
            self.resume(now);
        }
    }

    pub(super) fn back_to_result(&mut self) {
        if self.practice.is_none_or(|it| it.is_after_result) {
            self.session.run.pause();
            (self.practice, self.rewinding) = (None, None);
            self.is_waiting_for_art = false;
            self.screen = Screen::Over;
            self.requests.push(Request::ClearStage);
        }
    }

    /// Whether a fall is taken back: in practice, and on the Trail's first course until it is cleared.
    pub(super) fn forgives_falls(&self) -> bool {
        let is_first_course = || {
            Category::of(self.session.run.track().id()) == Category::Course(STOPS[0].fingerprint)
        };
        let is_on_trail = self.offer.leads_on_if_cleared;
        self.practice.is_some() || (is_on_trail && self.best.is_none() && is_first_course())
    }

    pub(super) fn take_back_fall(&mut self) {
        let (run, last_start) = (&self.session.run, self.last_start);
        // Never further back than last time, or each quick fall would lose ground.
        let start = rewind::start_for(run.playback(), run.tape().ticks(), last_start);
        let mut since = run
            .tape()
            .changes()
            .iter()
            .filter(|(tick, _)| *tick >= last_start);
        let is_at_the_controls = since.any(|(_, input)| input.presses > 0);
        let then = match self.practice.is_some() && is_at_the_controls {
            true => self.sequel_at(start),
            false if self.is_flown() => Sequel::Wait,
            false => Sequel::Play,
        };
        self.requests.push(Request::Announce("Rewinding".into()));
        self.rewind_to(start, then);
    }

    /// A flight that joins its course has no flap to carry it, so it waits for one.
    fn sequel_at(&self, start: u32) -> Sequel {
        match start == 0 && self.is_flown() {
            true => Sequel::Wait,
            false => Sequel::Play,
        }
    }

    /// Whether doing nothing is a fall.
    fn is_flown(&self) -> bool {
        self.game.surface == Surface::CanvasToTap
    }

    fn rewind_to(&mut self, start: u32, then: Sequel) {
        let now = self.session.run.tape().ticks();
        // A fall may have gone back to before where the practice began.
        let start = start.min(now);
        if let Some(practice) = &mut self.practice {
            practice.start = practice.start.min(start);
        }
        self.last_start = start;
        self.session.run.pause();
        self.session.awaits_press = false;
        self.rewinding = Some(Rewinding {
            rewind: Rewind::new(now, start),
            then,
        });
        self.screen = Screen::Rewinding;
        self.requests.push(Request::Sound(Sound::Rewind));
    }

    pub(super) fn advance_rewind(&mut self, elapsed_ms: f64, now: Surroundings) {
        let Some(Rewinding { rewind, .. }) = &mut self.rewinding else {
            return;
        };
        let (tick, is_over) = (rewind.advance(elapsed_ms, self.is_calm), rewind.is_over());
        if tick < self.session.run.tape().ticks() {
            self.session.rewind_to(tick);
        }
        if is_over {
            match self.end_rewind() {
                true => self.resume(now),
                false => self.play(now),
            }
        }
    }

    /// Arrives at once, and pauses. Returns whether a countdown is to follow.
    pub(super) fn end_rewind(&mut self) -> bool {
        let Some(Rewinding { rewind, then }) = self.rewinding.take() else {
            return false;
        };
        self.session.rewind_to(rewind.to);
        // On the start line the course waits by itself.
        let is_on_course = !self.session.run.world().awaits_first_press();
        self.session.awaits_press = then == Sequel::Wait && is_on_course;
        self.screen = Screen::Paused;
        then == Sequel::Countdown
    }

    /// What has happened on a [trial](crate::play::Offer::trial) so far.
    pub fn report(&self) -> TrialReport {
        let run = &self.session.run;
        TrialReport {
            track: run.track().clone(),
            skipped: run.playback().skipped(),
            tape: run.tape().clone(),
            mishaps: self.session.mishaps.clone(),
            has_finished: run.world().is_over() && !run.world().has_fallen(),
            run: (self.practice.is_none()).then(|| run.verified(Player::default())),
        }
    }
}

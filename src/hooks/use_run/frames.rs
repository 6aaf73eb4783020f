//! One frame of a run: advance it, then show it.

use leptos::prelude::*;
use ringtail_arcade::game::{Game, Phase, Run};
use ringtail_arcade::sound::Effect as Sound;

use super::{Outcome, Rival, RunHandle, feedback, outcome};
use crate::hooks::set_if_changed;

impl RunHandle {
    pub(super) fn frame(self, elapsed_ms: f64) {
        let mut events = self.events.write_value();
        if self.phase.get() != Phase::Ready {
            let mut session = self.session.write_value();
            session.advance(elapsed_ms, &mut events);
            for event in events.drain(..) {
                self.screen.show_and_sound(event);
                feedback::give(self.arcade, event, session.run.world().status());
            }
        } else if let Some(demo) = &mut *self.demo.write_value() {
            demo.advance(elapsed_ms, &mut events);
            events.drain(..).for_each(|event| self.screen.show(event));
        }
        self.publish(elapsed_ms);
    }

    /// Brings the picture and the signals up to date with the session.
    pub(super) fn publish(self, elapsed_ms: f64) {
        let session = self.session.read_value();
        let (world, phase) = (session.run.world(), session.run.phase());
        match &*self.demo.read_value() {
            Some(demo) if phase == Phase::Ready => {
                self.screen
                    .draw(demo.world(), None, demo.fraction(), elapsed_ms);
            }
            _ => self
                .screen
                .draw(world, session.ghost(), session.fraction(), elapsed_ms),
        }
        self.screen.readout.read(world);
        set_if_changed(self.rival_score, session.ghost_score().unwrap_or(0));
        if phase == Phase::Over && self.phase.get() != Phase::Over {
            self.finish(&session.run);
        }
        set_if_changed(self.phase, phase);
    }

    fn finish(self, run: &Run) {
        let mut course = self.course.write();
        let outcome = self
            .arcade
            .change_save(|save| outcome::record(save, run, &course));
        if outcome.is_record && course.races_own_best() {
            course.rival = Some(Rival::own_best(outcome.replay.clone(), outcome.score));
        }
        let praise = if outcome.is_record {
            " New record!"
        } else {
            ""
        };
        let Outcome { score, best, .. } = outcome;
        self.arcade
            .announce(format!("Game over. Score {score}, best {best}.{praise}"));
        if outcome.is_record {
            self.arcade.play(Sound::NewRecord);
        }
        self.outcome.set(Some(outcome));
        self.is_settling.set(true);
    }
}

//! Plays any game live: input in, frames out, and a record at the end.

mod course;
mod feedback;
mod outcome;

pub use course::{Course, Rival};
pub use outcome::Outcome;

use leptos::prelude::*;
use ringtail_arcade::game::{Control, Event, Game, GameKind, Phase, Run, Setup};
use ringtail_arcade::keymap::Action;
use ringtail_arcade::play::{Demo, Session};
use ringtail_arcade::sound::Effect as Sound;

use super::use_arcade::Arcade;
use super::use_screen::use_screen;
use super::use_sound::tune_for;
use super::use_time::use_frames;
use super::{
    Intent, Screen, set_if_changed, use_arcade, use_effect, use_intents, use_interval,
    use_listener, use_music, use_timeout,
};
use crate::browser::{device, dom};

const COUNTDOWN_FROM: i32 = 3;
const COUNTDOWN_STEP_MS: u32 = 450;
/// For this long after the end, particles settle and Game Over ignores taps meant for the game.
const SETTLE_MS: u32 = 900;

#[derive(Clone, Copy)]
pub struct RunHandle {
    pub game: GameKind,
    pub screen: Screen,
    pub course: RwSignal<Course>,
    pub setup: RwSignal<Setup>,
    pub phase: RwSignal<Phase>,
    /// Counts down to the end of a pause; 0 at other times.
    pub countdown: RwSignal<i32>,
    /// The rival's score at this point of the course.
    pub rival_score: RwSignal<i32>,
    /// How the last run ended.
    pub outcome: RwSignal<Option<Outcome>>,
    pub is_settling: RwSignal<bool>,
    pub is_demo_running: RwSignal<bool>,
    session: StoredValue<Session>,
    demo: StoredValue<Option<Demo>, LocalStorage>,
    /// Reused, so that a frame allocates nothing.
    events: StoredValue<Vec<Event>>,
    arcade: Arcade,
}

pub fn use_run(course: Course) -> RunHandle {
    let arcade = use_arcade();
    let setup = course.next_setup(untrack(|| arcade.settings().speed));
    let game = course.mode.game();
    let has_demo = game != GameKind::Reflex;
    let run = RunHandle {
        game,
        screen: use_screen(),
        setup: RwSignal::new(setup),
        phase: RwSignal::new(Phase::Ready),
        countdown: RwSignal::new(0),
        rival_score: RwSignal::new(0),
        outcome: RwSignal::new(None),
        is_settling: RwSignal::new(false),
        is_demo_running: RwSignal::new(has_demo && !untrack(|| arcade.is_calm())),
        session: StoredValue::new(Session::new(setup, None)),
        // The demo has a seed of its own, so that it gives away no course.
        demo: StoredValue::new_local(
            has_demo.then(|| Demo::new(course.mode, device::random_seed())),
        ),
        course: RwSignal::new(course),
        events: StoredValue::new(Vec::new()),
        arcade,
    };
    untrack(|| run.reset());

    let is_moving = Signal::derive(move || {
        run.screen.is_ready.get()
            && match run.phase.get() {
                Phase::Ready => run.is_demo_running.get(),
                Phase::Playing => true,
                Phase::Paused => false,
                Phase::Over => run.is_settling.get(),
            }
    });
    use_frames(is_moving, move |elapsed_ms| run.frame(elapsed_ms));
    use_intents(move |intent| run.follow(intent));
    let is_counting = Signal::derive(move || run.countdown.get() > 0);
    use_interval(is_counting, COUNTDOWN_STEP_MS, move || {
        run.count_down_to(run.countdown.get() - 1)
    });
    use_timeout(run.is_settling.into(), SETTLE_MS, move || {
        run.is_settling.set(false)
    });
    use_music(move || tune_for(game, run.phase.get(), run.screen.readout.level.get()));
    use_effect(move || {
        // Another tab may change the speed; a run that has not begun follows it.
        let speed = arcade.settings().speed;
        untrack(|| {
            if run.phase.get() == Phase::Ready && run.setup.get().speed != speed {
                run.reset();
            }
        });
    });
    // Leaving in mid-run spends the Daily's first try, or it would not be a first try.
    let leave = move || {
        if run.course.read_untracked().daily.is_some() {
            run.end();
        }
    };
    use_listener(&dom::window(), "pagehide", move |_: &web_sys::Event| {
        leave()
    });
    on_cleanup(move || untrack(|| run.keep_abandoned_daily()));
    run
}

impl RunHandle {
    /// Back to the ready screen, with a fresh run.
    pub fn reset(self) {
        let course = self.course.get();
        let setup = course.next_setup(self.arcade.settings().speed);
        let mut session = Session::new(setup, course.rival.map(|rival| rival.replay));
        // A key that is down stays down into the next run.
        session.latch = std::mem::take(&mut self.session.write_value().latch);
        self.session.set_value(session);
        self.setup.set(setup);
        self.is_settling.set(false);
        self.change(|_| {});
    }

    pub fn switch_to(self, course: Course) {
        self.course.set(course);
        self.reset();
    }

    pub fn start(self) {
        if self.phase.get() == Phase::Ready {
            self.screen.clear_effects();
            self.play();
        }
    }

    pub fn restart(self) {
        self.reset();
        self.start();
    }

    pub fn pause(self) {
        if self.phase.get() == Phase::Playing {
            self.arcade.play(Sound::Pause);
            self.arcade.announce("Paused".into());
        }
        self.change(Run::pause);
    }

    /// Play goes on after a countdown.
    pub fn resume(self) {
        if self.phase.get() == Phase::Paused {
            self.count_down_to(COUNTDOWN_FROM);
        }
    }

    pub fn end(self) {
        self.change(Run::end);
    }

    /// Records the run without showing anything, for when its page is already being taken down.
    fn keep_abandoned_daily(self) {
        let session = self.session.read_value();
        let course = self.course.read();
        if course.daily.is_some() && matches!(session.run.phase(), Phase::Playing | Phase::Paused) {
            self.arcade
                .change_save(|save| outcome::record(save, &session.run, &course));
        }
    }

    fn play(self) {
        self.session.write_value().latch.forget_taps();
        self.arcade.announce("Go".into());
        self.change(Run::play);
    }

    fn count_down_to(self, count: i32) {
        self.countdown.set(count);
        if count == 0 {
            self.play()
        } else {
            self.arcade.play(Sound::Countdown)
        }
    }

    fn change(self, change: fn(&mut Run)) {
        change(&mut self.session.write_value().run);
        set_if_changed(self.countdown, 0);
        self.publish(0.0);
    }

    /// Returns whether the game used the intent.
    fn follow(self, intent: Intent) -> bool {
        let phase = self.phase.get();
        let is_live = phase == Phase::Playing || self.countdown.get() > 0;
        let latch = |change: &dyn Fn(&mut Session)| change(&mut self.session.write_value());
        match intent {
            Intent::Confirm if phase == Phase::Ready => self.start(),
            Intent::Press {
                action: Action::Pause,
                ..
            } if is_live => self.pause(),
            Intent::Press {
                action: Action::Pause,
                ..
            } if phase == Phase::Paused => self.resume(),
            Intent::Press { source, action } if is_live || self.is_settling.get() => {
                let control = match action {
                    Action::Left => Control::Left,
                    Action::Right => Control::Right,
                    Action::Act => Control::Action,
                    _ => return false,
                };
                latch(&|session| session.latch.press(source, control));
            }
            Intent::Release { source } => latch(&|session| session.latch.release(source)),
            Intent::ReleaseAll => latch(&|session| session.latch.clear()),
            Intent::Away => {
                latch(&|session| session.latch.clear());
                self.pause();
            }
            _ => return false,
        }
        true
    }

    fn frame(self, elapsed_ms: f64) {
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
    fn publish(self, elapsed_ms: f64) {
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

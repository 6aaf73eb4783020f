//! Plays any game live: input in, frames out, and a record at the end.

mod course;
mod feedback;
mod frames;
mod intents;
mod outcome;

pub use course::{Course, Rival};
pub use outcome::Outcome;

use leptos::prelude::*;
use ringtail_arcade::game::{Event, GameKind, Phase, Run, Setup};
use ringtail_arcade::play::{Demo, Session};
use ringtail_arcade::sound::Effect as Sound;

use super::use_arcade::Arcade;
use super::use_screen::use_screen;
use super::use_sound::tune_for;
use super::use_time::use_frames;
use super::{
    Screen, set_if_changed, use_arcade, use_effect, use_intents, use_interval, use_listener,
    use_music, use_timeout,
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
    on_cleanup(move || untrack(leave));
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
}

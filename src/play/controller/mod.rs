//! Decides everything about playing a game on a page: commands and elapsed time go in, and a view
//! and requests come out.

mod keeping;
mod lifecycle;
mod practice;
#[cfg(test)]
mod tests;
mod view;

pub(super) use view::in_sentence;
pub use view::{Frame, OwnGhost, PracticeView, RunView, Screen};

use std::sync::Arc;

use practice::{Practice, Rewinding};

use super::coach::Coach;
use super::{Demo, Offer, Outcome, Readout, Request, Rival, Session, Stakes, UnfinishedRun};
use crate::engine::{Control, Date, Game, Speed};
use crate::friends::Place;
use crate::games::{Description, Phase, Surface, describe};
use crate::settings::Settings;
use crate::store::{Batch, Store};

/// The bot's demo rests after this long without input, to spare the battery.
const DEMO_REST_MS: u32 = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Start,
    Pause,
    /// Play goes on after a countdown.
    Resume,
    TogglePause,
    /// Gives up a paused run, and starts the next. In practice, goes back to where that began.
    Restart,
    /// Ends a paused run, keeping its score.
    End,
    /// From Game Over: play again, or go on.
    Onward,
    /// From Game Over: play again, even where the way leads on.
    Again,
    /// From Game Over: go on, even after a failure.
    Skip,
    /// Back has returned to the page, which had been left on this result.
    Recall(Arc<Outcome>),
    /// From Game Over: back to the ready screen.
    Menu,
    /// From Game Over: play again at this speed, which then holds until the page is left.
    AgainAt(Speed),
    /// From Game Over: make way for the replay.
    Review,
    /// From Game Over or its replay: practise the moment at this tick of the run.
    Practise(u32),
    /// In practice: the next slower speed, and after the slowest the full one.
    ChangeSpeed,
    /// Leaves practice for a run that counts.
    RealTry,
    /// From the replay or from practice, to the result that they came from.
    Back,
    /// Enter or the gamepad's A, where no control has a use for it.
    Confirm,
    /// `source` names the key, finger or button, so that its release can be matched.
    Press {
        source: u32,
        control: Control,
    },
    Release {
        source: u32,
    },
    /// Releases may never arrive, as under a system shortcut.
    ReleaseAll,
    /// The player cannot play on: the page is hidden, turned or left, or their gamepad is gone.
    Away,
    /// The page now offers something else, of the same game.
    SwitchTo(Offer),
    ToggleOwnGhost,
    ToggleDemo,
    /// The player touched something.
    Activity,
    /// Whether the player wants less motion.
    Calm(bool),
    /// Whether the stage can be shown. Nothing is played unseen.
    ArtReady(bool),
    /// The pictures have come, and will be ready within a few frames. A countdown covers those.
    ArtLoaded,
    /// This tab or another changed the store.
    StoreChanged,
    /// The last [`Request::Wait`] is over.
    Waited,
}

/// What the controller may know of the world outside, at one moment.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub store: &'a Store,
    /// Asked only when needed, since a browser is slow to say.
    pub today: fn() -> Date,
    pub unix_ms: u64,
    /// A new one at each call.
    pub random: u32,
}

pub struct Controller {
    offer: Offer,
    game: &'static Description,
    screen: Screen,
    session: Session,
    /// Those of the run in hand.
    rivals: Vec<Rival>,
    /// A ghost to fly with, where there is no race.
    pacer: Option<Rival>,
    stakes: Stakes,
    best: Option<i32>,
    own_ghost: OwnGhost,
    /// How the last run ended.
    outcome: Option<Arc<Outcome>>,
    /// Until when Game Over ignores presses, in Unix time.
    settles_at_ms: u64,
    practice: Option<Practice>,
    rewinding: Option<Rewinding>,
    /// The tick that the last rewind went to.
    last_start: u32,
    /// In place of the setting, after the player has asked for it on Game Over.
    speed: Option<Speed>,
    /// The setting, while `speed` differs from it.
    usual_speed: Option<Speed>,
    /// The furthest that earlier tries at a designed course got, while it is yet to be cleared.
    furthest: Option<u8>,
    has_passed_furthest: bool,
    is_calm: bool,
    /// The stored run, as this tab last saw it.
    kept: Option<UnfinishedRun>,
    ms_since_kept: f64,
    has_art: bool,
    is_art_loaded: bool,
    /// Whether the Start that waits for art was pressed only frames before it.
    is_start_fresh: bool,
    /// Start or Resume was pressed before the art came.
    is_waiting_for_art: bool,
    demo: Option<Demo>,
    is_demo_on: bool,
    is_demo_resting: bool,
    coach: Coach,
    readout: Readout,
    /// What is to be stored, all at once.
    changes: Batch,
    requests: Vec<Request>,
}

impl Controller {
    /// Opens on the run that was left, if `offer` has one, and otherwise on a new one.
    pub fn new(offer: Offer, now: Surroundings) -> (Self, Vec<Request>) {
        let game = describe(offer.game());
        // The demo has a seed of its own, so that it gives away no course.
        let has_demo = game.surface != Surface::Button && !offer.starts_at_once;
        let demo = offer
            .mode()
            .filter(|_| has_demo)
            .map(|mode| Demo::new(mode, u64::from(!now.random)));
        let mut controller = Self {
            game,
            screen: Screen::Ready,
            session: Session::new(offer.track(Default::default(), 0), Vec::new()),
            pacer: None,
            rivals: Vec::new(),
            stakes: Stakes::None,
            best: None,
            own_ghost: OwnGhost::Unavailable,
            outcome: None,
            settles_at_ms: 0,
            practice: None,
            rewinding: None,
            last_start: 0,
            speed: None,
            usual_speed: None,
            furthest: None,
            has_passed_furthest: false,
            is_calm: false,
            kept: None,
            ms_since_kept: 0.0,
            has_art: false,
            is_art_loaded: false,
            is_start_fresh: false,
            is_waiting_for_art: false,
            demo,
            is_demo_on: true,
            is_demo_resting: false,
            coach: Coach::new(offer.game(), now.store),
            readout: Readout::default(),
            changes: Batch::default(),
            requests: Vec::new(),
            offer,
        };
        controller.open(now);
        let is_practising = controller.open_practice(now);
        if !is_practising && controller.offer.starts_at_once && controller.screen == Screen::Ready {
            controller.session.catch_up(&Default::default());
            controller.screen = Screen::Paused;
            controller.resume(now);
        }
        let requests = controller.settle_up();
        (controller, requests)
    }

    pub fn handle(&mut self, command: Command, now: Surroundings) -> Vec<Request> {
        use Screen::*;
        let is_practice = self.practice.is_some();
        match (command, self.screen) {
            (Command::Start | Command::Confirm, Ready) => self.start(now),
            (Command::Pause | Command::TogglePause, Playing | Countdown(_) | Rewinding) => {
                self.pause(now)
            }
            (Command::Resume | Command::TogglePause, Paused) => self.resume(now),

            (Command::RealTry, _) | (Command::Confirm, Playing | Over) if is_practice => {
                self.try_for_real(now)
            }
            (Command::Restart, Playing | Paused | Settling | Over) if is_practice => {
                self.practise_again()
            }
            (Command::ChangeSpeed, _) if is_practice => self.change_practice_speed(),
            (Command::Back, screen) if is_practice || screen == Reviewing => self.back_to_result(),
            (
                Command::End
                | Command::Onward
                | Command::Again
                | Command::AgainAt(_)
                | Command::Menu,
                _,
            ) if is_practice => {}
            (Command::Review, Settling | Over) if !is_practice => self.screen = Reviewing,
            (Command::Practise(tick), Settling | Over | Reviewing) if !is_practice => {
                self.practise(tick, now)
            }

            (Command::Restart, Paused) if self.can_restart() => self.restart(now),
            (Command::End, Paused) => self.finish(now),
            (Command::Onward, Settling | Over) | (Command::Confirm, Over) => self.go_onward(now),
            (Command::Skip, Settling | Over) if !is_practice => self.requests.push(Request::GoOn),
            (Command::Recall(outcome), Ready | Paused) if self.kept.is_none() => {
                self.recall(outcome, now)
            }
            (Command::Again, Settling | Over) if !self.offer.leads_on => self.play_again(now),
            (Command::AgainAt(speed), Settling | Over) if !self.offer.leads_on => {
                self.usual_speed = Some(Settings::of(now.store).speed).filter(|&it| it != speed);
                self.speed = Some(speed);
                self.play_again(now);
            }
            (Command::Menu, Settling | Over) if !self.offer.leads_on => self.open(now),

            // On every screen, so that a key that is already down counts when play begins.
            (Command::Press { source, control }, _) => self.session.latch.press(source, control),
            (Command::Release { source }, _) => self.session.latch.release(source),
            (Command::ReleaseAll, _) => self.session.latch.clear(),
            (Command::Away, _) => {
                self.session.latch.clear();
                self.is_waiting_for_art = false;
                self.pause(now);
            }

            (Command::SwitchTo(offer), _) if offer != self.offer => {
                self.pause(now);
                self.offer = offer;
                self.own_ghost = OwnGhost::Unavailable;
                self.open(now);
            }
            (Command::ToggleOwnGhost, Ready) => {
                self.own_ghost = self.own_ghost.toggled();
                self.prepare(now);
            }
            (Command::StoreChanged, Ready) => self.follow_store(now),
            (Command::StoreChanged, Paused | Countdown(_)) => {
                self.still_holds_run(now);
                self.recall_furthest(now.store);
            }
            (Command::StoreChanged, Playing) if self.furthest.is_none() => {
                self.recall_furthest(now.store)
            }
            (Command::ArtLoaded, _) => self.take_loaded_art(now),
            (Command::ArtReady(has_art), _) => self.set_art(has_art, now),

            (Command::ToggleDemo, _) => self.is_demo_on = !self.is_demo_on,
            (Command::Calm(is_calm), _) => (self.is_calm, self.is_demo_on) = (is_calm, !is_calm),
            (Command::Activity, Ready) => self.wake_demo(),
            (Command::Activity, Settling) => self.wait_for_rest(now),
            (Command::Waited, Ready) => self.is_demo_resting = true,
            (Command::Waited, Countdown(count)) => self.count_down_from(count - 1, now),
            (Command::Waited, Settling) => self.screen = Over,
            _ => {}
        }
        self.settle_up()
    }

    /// Lets a frame of `elapsed_ms` pass.
    pub fn advance(&mut self, elapsed_ms: f64, now: Surroundings) -> Vec<Request> {
        let mut events = Vec::new();
        if self.screen == Screen::Playing {
            self.session.advance(elapsed_ms, &mut events);
            let world = self.session.run.world();
            for event in events {
                self.readout.observe(event);
                self.requests.extend(Request::seen_and_heard(event));
                self.requests
                    .extend(Request::felt_and_told(event, world.status()));
            }
            let is_forgiving = self.forgives_falls();
            if !is_forgiving {
                self.coach.watch(world);
            }
            if is_forgiving && world.has_fallen() {
                self.take_back_fall();
            } else if self.session.run.phase() == Phase::Over {
                self.finish(now);
            } else {
                self.cheer_new_furthest();
                self.keep_now_and_then(elapsed_ms, now);
            }
        } else if self.screen == Screen::Rewinding {
            self.advance_rewind(elapsed_ms, now);
        } else if self.is_demo_moving()
            && let Some(demo) = &mut self.demo
        {
            demo.advance(elapsed_ms, &mut events);
            self.requests
                .extend(events.into_iter().map(Request::Decorate));
        }
        self.settle_up()
    }

    /// In the order of the session's ghosts.
    fn ghosts(&self) -> impl Iterator<Item = &Rival> {
        self.rivals.iter().chain(&self.pacer)
    }

    fn wake_demo(&mut self) {
        self.is_demo_resting = false;
        if self.demo.is_some() {
            self.requests.push(Request::Wait(DEMO_REST_MS));
        }
    }

    fn is_demo_moving(&self) -> bool {
        let is_awake = self.demo.is_some() && self.is_demo_on && !self.is_demo_resting;
        is_awake && self.has_art && self.screen == Screen::Ready
    }

    /// Brings the readout up to date, and hands over the requests that have gathered.
    fn settle_up(&mut self) -> Vec<Request> {
        let world = self.session.run.world();
        let pace = (self.screen == Screen::Playing).then(|| self.session.pace());
        self.readout.follow(self.game, world, pace);
        let ghost_scores = Vec::from_iter(self.session.ghost_scores());
        self.readout.place =
            (!ghost_scores.is_empty()).then(|| Place::among(world.status().score, &ghost_scores));
        if !self.changes.is_empty() {
            self.requests
                .push(Request::Store(std::mem::take(&mut self.changes)));
        }
        std::mem::take(&mut self.requests)
    }
}

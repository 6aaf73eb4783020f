//! Decides everything about playing a game on a page: commands and elapsed time go in, and a view
//! and requests come out.

mod keeping;
mod lifecycle;
#[cfg(test)]
mod tests;
mod view;

pub use view::{Frame, OwnGhost, RunView, Screen};

use std::sync::Arc;

use super::coach::Coach;
use super::{Demo, Offer, Outcome, Readout, Request, Session, Stakes, UnfinishedRun};
use crate::engine::{Control, Date, Game};
use crate::friends::{Place, Racer};
use crate::games::{Description, Phase, Surface, VerifiedRun, describe};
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
    /// Gives up a paused run, and starts the next.
    Restart,
    /// Ends a paused run, keeping its score.
    End,
    /// From Game Over: play again, or go on.
    Onward,
    /// From Game Over: play again, even where the way leads on.
    Again,
    /// From Game Over: back to the ready screen.
    Menu,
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
    rivals: Vec<(VerifiedRun, Racer)>,
    /// A ghost to fly with, where there is no race.
    pacer: Option<(VerifiedRun, Racer)>,
    stakes: Stakes,
    best: Option<i32>,
    own_ghost: OwnGhost,
    /// How the last run ended.
    outcome: Option<Arc<Outcome>>,
    /// The stored run, as this tab last saw it.
    kept: Option<UnfinishedRun>,
    ms_since_kept: f64,
    has_art: bool,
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
            kept: None,
            ms_since_kept: 0.0,
            has_art: false,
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
        if controller.offer.starts_at_once && controller.screen == Screen::Ready {
            controller.session.catch_up(&Default::default());
            controller.screen = Screen::Paused;
            controller.resume(now);
        }
        let requests = controller.settle_up();
        (controller, requests)
    }

    pub fn handle(&mut self, command: Command, now: Surroundings) -> Vec<Request> {
        use Screen::*;
        match (command, self.screen) {
            (Command::Start | Command::Confirm, Ready) => self.start(now),
            (Command::Pause | Command::TogglePause, Playing | Countdown(_)) => self.pause(now),
            (Command::Resume | Command::TogglePause, Paused) => self.resume(now),
            (Command::Restart, Paused) if self.can_restart() => self.restart(now),
            (Command::End, Paused) => self.finish(now),
            (Command::Onward, Settling | Over) | (Command::Confirm, Over) => self.go_onward(now),
            (Command::Again, Settling | Over) if !self.offer.leads_on => self.play_again(now),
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
            (Command::StoreChanged, Paused | Countdown(_)) => _ = self.still_holds_run(now),
            (Command::ArtReady(has_art), _) => self.set_art(has_art, now),

            (Command::ToggleDemo, _) => self.is_demo_on = !self.is_demo_on,
            (Command::Calm(is_calm), _) => self.is_demo_on = !is_calm,
            (Command::Activity, Ready) => self.wake_demo(),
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
            self.coach.watch(world);
            if self.session.run.phase() == Phase::Over {
                self.finish(now);
            } else {
                self.keep_now_and_then(elapsed_ms, now);
            }
        } else if self.is_demo_moving()
            && let Some(demo) = &mut self.demo
        {
            demo.advance(elapsed_ms, &mut events);
            self.requests.extend(events.into_iter().map(Request::Show));
        }
        self.settle_up()
    }

    /// In the order of the session's ghosts.
    fn ghosts(&self) -> impl Iterator<Item = &(VerifiedRun, Racer)> {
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

//! Tabs of one browser, each carrying a controller's commands in and its requests out.

mod courses;
mod leaving;
mod playing;
mod practice;
mod properties;
mod racing;
mod storing;
mod ways;

use std::rc::Rc;

use super::{Command, Controller, RunView, Screen, Surroundings};
use crate::engine::{Control, Date, Input, Player};
use crate::games::reflex::ReflexMode;
use crate::games::{Mode, VerifiedRun};
use crate::play::{DailyLeg, Offer, Outcome, Request, UnfinishedRun};
use crate::progress::daily::Day;
use crate::save::tests::{history, keep, tab_on};
use crate::store::Store;
use crate::store::fake::{self, FakeBrowser};

const CLASSIC: Mode = Mode::Reflex(ReflexMode::Classic);

fn today() -> Date {
    Date::new(2031, 3, 14).unwrap()
}

fn classic() -> Offer {
    Offer::new(CLASSIC, None)
}

fn daily(leg: usize) -> Offer {
    Offer::daily(DailyLeg {
        date: today(),
        leg,
        is_practice: false,
    })
}

thread_local! {
    /// Moves at each call, so that no two moments of a test are the same.
    static MOMENTS: std::cell::Cell<u32> = const { std::cell::Cell::new(0) };
}

fn new_browser() -> Rc<FakeBrowser> {
    FakeBrowser::new(1)
}

/// What a new tab finds.
fn stored(browser: &Rc<FakeBrowser>) -> Store {
    tab_on(browser, today())
}

fn race(rivals: Vec<VerifiedRun>) -> Offer {
    Offer::race(rivals, &stored(&new_browser()), today())
}

/// The score of the try at `leg`.
fn counted(browser: &Rc<FakeBrowser>, date: Date, leg: usize) -> Option<i32> {
    let store = stored(browser);
    fake::now(store.hold(vec![Day::range(date, date)]));
    Some(Day::of(&store, date).leg(leg)?.score)
}

fn now(store: &Store) -> Surroundings<'_> {
    let moment = MOMENTS.replace(MOMENTS.get() + 1);
    Surroundings {
        store,
        today,
        unix_ms: moment.into(),
        random: moment,
    }
}

struct Tab {
    controller: Controller,
    store: Store,
    requests: Vec<Request>,
}

impl Tab {
    fn without_art(browser: &Rc<FakeBrowser>, offer: Offer) -> Tab {
        let store = stored(browser);
        let (controller, requests) = Controller::new(offer, now(&store));
        let mut tab = Tab {
            controller,
            store,
            requests: Vec::new(),
        };
        tab.carry_out(requests);
        tab
    }

    fn open(browser: &Rc<FakeBrowser>, offer: Offer) -> Tab {
        let mut tab = Tab::without_art(browser, offer);
        tab.send(Command::ArtReady(true));
        tab
    }

    /// A tab in play, with `hits` scored on Reflex's first face.
    fn scoring(browser: &Rc<FakeBrowser>, offer: Offer, hits: i32) -> Tab {
        let mut tab = Tab::open(browser, offer);
        tab.send(Command::Start).wait().hit(hits);
        tab
    }

    fn carry_out(&mut self, requests: Vec<Request>) -> &mut Self {
        for request in &requests {
            if let Request::Store(batch) = request {
                keep(&self.store, batch.clone());
            }
        }
        self.requests.extend(requests);
        self
    }

    fn send(&mut self, command: Command) -> &mut Self {
        let requests = self.controller.handle(command, now(&self.store));
        self.carry_out(requests)
    }

    /// Plays frames of 25 ms, which are three ticks each.
    fn pass(&mut self, ms: u32) -> &mut Self {
        for _ in 0..ms / 25 {
            let requests = self.controller.advance(25.0, now(&self.store));
            self.carry_out(requests);
        }
        self
    }

    /// Sits out a countdown, or the first moment of Game Over.
    fn wait(&mut self) -> &mut Self {
        while matches!(self.screen(), Screen::Countdown(_) | Screen::Settling) {
            self.send(Command::Waited);
        }
        self
    }

    fn hit(&mut self, times: i32) -> &mut Self {
        for _ in 0..times {
            self.send(Command::Press {
                source: 1,
                control: Control::Action,
            });
            self.send(Command::Release { source: 1 }).pass(25);
        }
        self
    }

    fn end(&mut self) -> Outcome {
        self.send(Command::Pause).send(Command::End).wait();
        Outcome::clone(&self.view().outcome.unwrap())
    }

    /// Hears of what other tabs have stored.
    fn catch_up(&mut self) -> &mut Self {
        fake::now(self.store.reload());
        self.send(Command::StoreChanged)
    }

    fn view(&self) -> RunView {
        self.controller.view()
    }

    fn screen(&self) -> Screen {
        self.view().screen
    }

    fn state(&self) -> (Screen, i32) {
        (self.screen(), self.controller.readout().status.score)
    }
}

/// The scores in the records, oldest first.
fn recorded(browser: &Rc<FakeBrowser>) -> Vec<i32> {
    history(&stored(browser))
        .iter()
        .map(|run| run.score)
        .collect()
}

/// Half a second of Classic, as shared from a random course.
fn friend(name: &str, hits: i32) -> VerifiedRun {
    let mut run = crate::games::Run::new(crate::games::Track::seeded(CLASSIC, 7));
    run.play();
    for tick in 0..60 {
        let is_hit = tick % 3 == 0 && tick < 3 * hits;
        run.step(
            if is_hit { Input::TAP } else { Input::IDLE },
            &mut Vec::new(),
        );
    }
    run.verified(Player::untagged(name))
}

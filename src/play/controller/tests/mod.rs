//! Tabs of one browser, each carrying a controller's commands in and its requests out.

mod courses;
mod leaving;
mod playing;
mod properties;
mod racing;

use super::{Command, Controller, RunView, Screen, Surroundings};
use crate::engine::{Control, Date};
use crate::games::Mode;
use crate::games::reflex::ReflexMode;
use crate::play::{DailyLeg, Offer, Outcome, Request};
use crate::store::Store;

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

fn now(save: &Save) -> Surroundings<'_> {
    let moment = MOMENTS.replace(MOMENTS.get() + 1);
    Surroundings {
        save,
        today,
        unix_ms: moment.into(),
        random: moment,
    }
}

struct Tab {
    controller: Controller,
    save: Save,
    requests: Vec<Request>,
}

impl Tab {
    fn without_art(store: &MemoryStore, offer: Offer) -> Tab {
        let save = store.tab();
        let (controller, requests) = Controller::new(offer, now(&save));
        let mut tab = Tab {
            controller,
            save,
            requests: Vec::new(),
        };
        tab.carry_out(requests);
        tab
    }

    fn open(store: &MemoryStore, offer: Offer) -> Tab {
        let mut tab = Tab::without_art(store, offer);
        tab.send(Command::ArtReady(true));
        tab
    }

    /// A tab in play, with `hits` scored on Reflex's first face.
    fn scoring(store: &MemoryStore, offer: Offer, hits: i32) -> Tab {
        let mut tab = Tab::open(store, offer);
        tab.send(Command::Start).wait().hit(hits);
        tab
    }

    fn carry_out(&mut self, requests: Vec<Request>) -> &mut Self {
        for effect in &requests {
            if let Request::Store(change) = effect {
                change.clone().apply(&mut self.save);
            }
        }
        self.requests.extend(requests);
        self
    }

    fn send(&mut self, command: Command) -> &mut Self {
        let requests = self.controller.handle(command, now(&self.save));
        self.carry_out(requests)
    }

    /// Plays frames of 25 ms, which are three ticks each.
    fn pass(&mut self, ms: u32) -> &mut Self {
        for _ in 0..ms / 25 {
            let requests = self.controller.advance(25.0, now(&self.save));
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
        self.save.reload();
        self.send(Command::SaveChanged)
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
fn recorded(store: &MemoryStore) -> Vec<i32> {
    store.tab().history().iter().map(|run| run.score).collect()
}

/// A Classic run of `hits` that lasts half a second, by someone else.
fn friend(name: &str, hits: i32) -> Rival {
    let mut tab = Tab::scoring(&MemoryStore::default(), Offer::new(CLASSIC, Some(7)), hits);
    let mut replay = tab.pass(500 - 25 * hits as u32).end().replay;
    replay.name = name.into();
    Rival {
        replay,
        score: hits,
        is_own: false,
    }
}

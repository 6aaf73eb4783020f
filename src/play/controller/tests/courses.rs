//! Runs on designed courses.

use super::*;
use crate::engine::Tape;
use crate::friends::{Sender, Topic};
use crate::games::{Medal, Recording};
use crate::progress::trail::STOPS;
use crate::progress::trail::tests::offer;

/// The first course of Raccoon, which is played by presses alone.
fn first() -> Offer {
    offer(&STOPS[0])
}

impl Tab {
    /// Presses as `tape` does, a tick to each frame, up to Game Over.
    fn follow(&mut self, tape: &Tape) -> Outcome {
        self.wait();
        for input in (0..).map_while(|tick| tape.at(tick)) {
            if input.presses > 0 {
                let (source, control) = (1, Control::Action);
                self.send(Command::Press { source, control });
            }
            let requests = self
                .controller
                .advance(1000.0 / 120.0 + 1e-6, now(&self.save));
            self.carry_out(requests);
        }
        Outcome::clone(&self.wait().view().outcome.unwrap())
    }

    fn fly(&mut self, medal: Medal) -> Outcome {
        self.follow(&first().pacers[medal as usize].replay.tape)
    }

    fn ghost_names(&self) -> Vec<&str> {
        self.controller
            .frame()
            .ghosts
            .iter()
            .map(|ghost| ghost.name)
            .collect()
    }
}

#[test]
fn the_ghost_of_the_next_medal_flies_along_and_a_clear_leads_on() {
    let store = MemoryStore::default();
    let mut tab = Tab::open(&store, first());
    assert_eq!(tab.ghost_names(), ["Bronze bot"]);
    let outcome = tab.fly(Medal::Silver);
    let gap = STOPS[0].medals[2] - STOPS[0].medals[1];
    assert_eq!(
        outcome.medal_progress(),
        format!("Silver medal! {gap} more for Gold.")
    );
    assert_eq!((outcome.race, outcome.is_record), (None, false));
    assert_eq!(
        tab.send(Command::Confirm).requests.last(),
        Some(&Request::GoOn)
    );

    assert_eq!(tab.send(Command::Again).ghost_names(), ["Gold bot"]);
    assert!(tab.fly(Medal::Gold).is_record);
    assert_eq!(
        (store.tab().progress().medals(), recorded(&store)),
        (3, vec![])
    );
}

#[test]
fn after_a_fall_one_press_tries_again_within_a_second() {
    let mut tab = Tab::open(&MemoryStore::default(), first());
    tab.hit(1).pass(3000);
    assert!(matches!(tab.requests.last(), Some(Request::Wait(..=500))));
    let outcome = tab.wait().view().outcome.unwrap();
    assert_eq!((outcome.best, outcome.medal()), (None, None));
    assert_eq!(tab.send(Command::Confirm).state(), (Screen::Playing, 0));
    assert!(tab.save.progress().can_skip(&STOPS[0]));
}

#[test]
fn a_run_left_on_a_course_goes_on_there_and_nowhere_else() {
    let store = MemoryStore::default();
    Tab::open(&store, first()).hit(3).send(Command::Away);
    assert_eq!(
        Tab::open(&store, Offer::new(Mode::Raccoon, None)).screen(),
        Screen::Ready
    );
    assert_eq!(
        crate::play::left_in(crate::games::GameKind::Raccoon, &store.tab()),
        None
    );
    let back = Tab::open(&store, first());
    assert_eq!(
        (back.screen(), back.ghost_names()),
        (Screen::Paused, vec!["Bronze bot"])
    );
}

#[test]
fn a_trial_stores_nothing_of_the_run() {
    let (store, mut trial) = (MemoryStore::default(), first());
    trial.is_trial = true;
    assert!(Tab::open(&store, trial).fly(Medal::Gold).is_cleared());
    let save = store.tab();
    assert!(save.courses().is_empty() && save.unfinished_runs().is_empty());
}

#[test]
fn a_friend_races_a_course_from_its_link_and_their_reply_meets_its_maker_on_a_board() {
    let link_of = |parcel: Parcel, name: &str| {
        let (name, tag, today) = (name.into(), None, today());
        let sender = Sender {
            name,
            tag,
            today,
            replay_page: "#".into(),
            daily_page: String::new(),
        };
        parcel.letter(&sender).unwrap().link
    };
    let mut ada = Tab::open(&MemoryStore::default(), first());
    let Outcome { replay, score, .. } = ada.fly(Medal::Silver);
    let sent = Recording::decode(&link_of(Parcel::Made { replay, score }, "Ada")).unwrap();

    let store = MemoryStore::default();
    let race = Offer::race(vec![Rival::from_link(sent, score, &store.tab())]);
    let mut bo = Tab::open(&store, race);
    assert_eq!(bo.ghost_names(), ["Ada"]);
    let reply = bo.fly(Medal::Gold);
    assert!(reply.race.unwrap().result.is_gt());

    let topic = Topic::of(&reply.replay.track);
    let mut intake = ada
        .save
        .intake(link_of(Parcel::own(reply.replay, reply.score), "Bo"), 1);
    while !intake.step() {}
    ada.save.keep_haul(intake.finish(), 1);
    ada.save.reload();
    let league = ada.save.league();
    let scores = Vec::from_iter(league.tables(topic)[0].rows.iter().map(|row| row.score));
    assert_eq!(scores, [reply.score, score]);
    assert_eq!(league.track(topic).unwrap().design().unwrap().maker, "Ada");
    assert_eq!(Topic::from_key(&topic.key()), Some(topic));

    let mut elsewhere = MemoryStore::default().tab();
    let report = elsewhere.import_text(&ada.save.export()).unwrap();
    assert!(elsewhere.has_board(topic), "{report}");
}

//! Runs on designed courses.

use super::*;
use crate::engine::Tape;
use crate::friends::tests::{league, paste, sender, shown, tables};
use crate::friends::{Shareable, Topic, Who};
use crate::games::{Medal, Recording};
use crate::maker::Editor;
use crate::progress::trail::tests::read;
use crate::progress::trail::{Progress, STOPS};
use crate::save::tests::{exported, import};
use crate::settings::Settings;

/// The first course of Raccoon, which is played by presses alone.
pub(super) fn first() -> Offer {
    trail(0)
}

pub(super) fn trail(place: usize) -> Offer {
    let (track, ghosts) = read(&STOPS[place]);
    Offer::trail(track, ghosts)
}

impl Tab {
    /// Presses as `tape` does, a tick to each frame, up to Game Over.
    pub(super) fn follow(&mut self, tape: &Tape) -> Outcome {
        self.wait();
        for input in (0..).map_while(|tick| tape.at(tick)) {
            if input.presses > 0 {
                let (source, control) = (1, Control::Action);
                self.send(Command::Press { source, control });
            }
            let requests = self
                .controller
                .advance(1000.0 / 120.0 + 1e-6, now(&self.store));
            self.carry_out(requests);
        }
        Outcome::clone(&self.wait().view().outcome.unwrap())
    }

    pub(super) fn fly(&mut self, medal: Medal) -> Outcome {
        self.follow(&first().pacers[medal as usize].recording().tape)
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
    let browser = new_browser();
    let mut tab = Tab::open(&browser, first());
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
        (Progress::of(&stored(&browser)).medals(), recorded(&browser)),
        (3, STOPS[0].medals[1..3].into())
    );
}

#[test]
fn a_clear_with_less_shows_the_medal_that_is_held() {
    let mut tab = Tab::open(&new_browser(), first());
    tab.fly(Medal::Gold);
    let outcome = tab.send(Command::Again).fly(Medal::Bronze);
    let gap = STOPS[0].medals[3] - STOPS[0].medals[0];
    assert_eq!(outcome.medal_held(), Some(Medal::Gold));
    assert_eq!(
        outcome.medal_progress(),
        format!("You hold Gold. {gap} more for Ringtail.")
    );
}

#[test]
fn after_a_fall_one_press_tries_again_within_a_second() {
    let mut tab = Tab::open(&new_browser(), trail(3));
    tab.hit(1).pass(3000);
    let wait = tab
        .requests
        .iter()
        .rfind(|it| matches!(it, Request::Wait(_)));
    assert!(matches!(wait, Some(Request::Wait(..=500))));
    let outcome = tab.wait().view().outcome.unwrap();
    assert_eq!((outcome.best, outcome.medal()), (None, None));
    assert_eq!(tab.send(Command::Confirm).state(), (Screen::Playing, 0));
    assert!(Progress::of(&tab.store).has_begun());
}

#[test]
fn a_run_left_on_a_course_goes_on_there_and_nowhere_else() {
    let browser = new_browser();
    Tab::open(&browser, first()).hit(3).send(Command::Away);
    assert_eq!(
        Tab::open(&browser, Offer::new(Mode::Raccoon, None)).screen(),
        Screen::Ready
    );
    assert_eq!(
        UnfinishedRun::left_in(crate::games::GameKind::Raccoon, &stored(&browser)),
        None
    );
    let back = Tab::open(&browser, first());
    assert_eq!(
        (back.screen(), back.ghost_names()),
        (Screen::Paused, vec!["Bronze bot"])
    );
}

#[test]
fn a_trial_stores_nothing_of_the_run() {
    let (browser, mut trial) = (new_browser(), first());
    trial.is_trial = true;
    assert!(Tab::open(&browser, trial).fly(Medal::Gold).is_cleared());
    let save = stored(&browser);
    assert!(
        !Progress::of(&save).has_begun()
            && history(&save).is_empty()
            && UnfinishedRun::all(&save).is_empty()
    );
}

#[test]
fn a_friend_races_a_made_course_and_both_boards_have_two_rows_with_one_marked_as_their_own() {
    let link_of = |shareable: Shareable, store: &Store, name: &str| {
        Settings::change(store, &|settings| settings.name = name.into());
        shareable.message(&sender(store)).unwrap().link
    };
    let ada = stored(&FakeBrowser::new(1));
    let clear = first().pacers[Medal::Silver as usize].clone();
    fake::now(Editor::record_clear(&clear, &ada, today()));
    let invitation = link_of(Shareable::Made(clear.clone()), &ada, "Ada");
    let sent = Recording::decode(&invitation).unwrap().verify();

    let mut bo = Tab::open(&FakeBrowser::new(2), race(vec![sent]));
    paste(&bo.store, &invitation);
    assert_eq!(bo.ghost_names(), ["Ada"]);
    let outcome = bo.fly(Medal::Gold);
    let (id, race) = (clear.track().id(), outcome.race.unwrap());
    assert!(race.result.is_gt());
    let reply = link_of(
        Shareable::Own(outcome.run.clone(), race.finishers),
        &bo.store,
        "Bo",
    );

    let topic = Topic::Track(id);
    let expected = [
        format!("1 Bo {}", outcome.run.score()),
        format!("2 Ada {}", clear.score()),
    ];
    for (store, own) in [(&ada, [false, true]), (&bo.store, [true, false])] {
        paste(store, &reply);
        assert_eq!(shown(store, topic), expected);
        let rows = tables(store, topic).remove(0).rows;
        assert_eq!(
            Vec::from_iter(rows.iter().map(|row| row.who == Who::Me)),
            own
        );
    }
    let track = league(&ada, &[topic]).track(id).unwrap();
    assert_eq!(track.design().unwrap().maker, "Ada");
    assert_eq!(Topic::parse(&topic.to_string()), Some(topic));

    let elsewhere = stored(&FakeBrowser::new(3));
    import(&elsewhere, &exported(&ada)).unwrap();
    assert_eq!(shown(&elsewhere, topic), expected);
}

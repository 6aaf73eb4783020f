//! What holds whatever two tabs are told, and however they are reloaded or killed.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::Command::*;
use super::*;
use crate::engine::testing::seeded;
use crate::progress::Record;
use crate::store::{Row, Table};

#[derive(Clone, Debug)]
enum Act {
    Send(Command),
    Hit,
    Pass(u32),
    CatchUp,
    Reload,
    Kill,
}

fn acts() -> impl Strategy<Value = Vec<(usize, Act)>> {
    let commands = vec![
        Start,
        Start,
        Pause,
        Resume,
        TogglePause,
        Restart,
        End,
        Onward,
        Menu,
        Confirm,
        ReleaseAll,
        Away,
        ToggleOwnGhost,
        ToggleDemo,
        ArtReady(false),
        ArtReady(true),
        ArtLoaded,
        Waited,
        Waited,
        Waited,
        Review,
        Practise(200),
        RealTry,
        Back,
    ];
    let act = prop_oneof![
        12 => prop::sample::select(commands).prop_map(Act::Send),
        3 => Just(Act::Hit),
        3 => (0..4000u32).prop_map(Act::Pass),
        1 => Just(Act::CatchUp),
        1 => Just(Act::Reload),
        1 => Just(Act::Kill),
    ];
    prop::collection::vec((prop::sample::select(vec![0, 0, 0, 1]), act), 0..80)
}

fn offers() -> impl Strategy<Value = Offer> {
    prop::sample::select(vec![classic(), field_of_one(), daily(0), daily(2)])
}

fn field_of_one() -> Offer {
    race(vec![friend("Ada", 2)])
}

/// Two tabs after `acts`, and everything that they stored, in order.
fn after(
    browser: &Rc<FakeBrowser>,
    offer: &Offer,
    acts: Vec<(usize, Act)>,
) -> ([Tab; 2], Vec<Change>) {
    let mut tabs = [0, 1].map(|_| Tab::open(browser, offer.clone()));
    let mut changes = Vec::new();
    for (index, act) in acts {
        let tab = &mut tabs[index];
        // Before a player can act in a tab, it has heard of the other's results.
        fake::now(tab.store.reload());
        let is_gone = matches!(act, Act::Reload | Act::Kill);
        match act {
            Act::Send(command) => tab.send(command),
            Act::Hit => tab.hit(1),
            Act::Pass(ms) => tab.pass(ms),
            Act::CatchUp => tab.catch_up(),
            Act::Reload => tab.send(Away),
            Act::Kill => tab,
        };
        changes.extend(stored_by(tab));
        if is_gone {
            *tab = Tab::open(browser, offer.clone());
            changes.extend(stored_by(tab));
        }
    }
    (tabs, changes)
}

/// What a write does, as far as these tests care.
enum Change {
    Keep(UnfinishedRun),
    Forget(String),
    Record(Record),
    SpendTry,
}

fn stored_by(tab: &mut Tab) -> Vec<Change> {
    let mut changes = Vec::new();
    for request in tab.requests.drain(..) {
        let Request::Store(batch) = request else {
            continue;
        };
        changes.extend(
            batch
                .removed()
                .iter()
                .map(|range| Change::Forget(range.from.clone())),
        );
        changes.extend(batch.rows().iter().filter_map(|row| {
            match row.table() {
                UnfinishedRun::NAME => row.read().map(Change::Keep),
                Record::NAME => row.read().map(Change::Record),
                Day::NAME => row
                    .read::<Day>()?
                    .legs()
                    .find_map(|(_, leg)| leg)
                    .map(|_| Change::SpendTry),
                _ => None,
            }
        }));
    }
    changes
}

/// Does what each screen offers until a run has ended in this tab. Returns whether one did.
fn plays_to_game_over(tab: &mut Tab) -> bool {
    tab.catch_up().send(ArtReady(true));
    (0..12).any(|_| {
        match tab.screen() {
            _ if tab.view().practice.is_some() => tab.send(Back),
            Screen::Ready => tab.send(Start),
            Screen::Countdown(_) | Screen::Settling => tab.send(Waited),
            Screen::Reviewing => tab.send(Back),
            Screen::Playing | Screen::Rewinding => tab.send(Pause),
            Screen::Paused => tab.send(End),
            Screen::Over => return true,
        };
        false
    })
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_run_is_saved_at_most_once(offer in offers(), acts in acts()) {
        let (_, changes) = after(&new_browser(), &offer, acts);
        let mut ended = BTreeSet::new();
        for change in changes {
            match change {
                Change::Forget(id) => prop_assert!(ended.insert(id), "ended twice"),
                Change::Keep(run) => prop_assert!(!ended.contains(&Row::of(&run).key), "brought back"),
                Change::Record(_) | Change::SpendTry => {}
            }
        }
    }

    #[test]
    fn no_two_records_are_of_one_course(acts in acts()) {
        // Each new run on this offer has a seed of its own, and no one races their own ghost.
        let acts = acts.into_iter().filter(|(_, act)| !matches!(act, Act::Send(ToggleOwnGhost)));
        let browser = new_browser();
        let (_, changes) = after(&browser, &classic(), acts.collect());
        let mut seeds = BTreeSet::new();
        for change in changes {
            if let Change::Record(record) = change {
                prop_assert!(seeds.insert(record.track.unwrap().to_string()));
            }
        }
    }

    #[test]
    fn a_daily_try_is_spent_exactly_once(leg in prop::sample::select(vec![0, 2]), acts in acts()) {
        let browser = new_browser();
        let (mut tabs, mut changes) = after(&browser, &daily(leg), acts);
        for tab in &mut tabs {
            prop_assert!(plays_to_game_over(tab));
            changes.extend(stored_by(tab));
        }
        let tries = changes.iter().filter(|it| matches!(it, Change::SpendTry));
        prop_assert_eq!(tries.count(), 1);
        let begun = changes.iter().filter(|change| {
            matches!(change, Change::Keep(run) if run.daily_leg.is_some() && run.revision == 0)
        });
        prop_assert!(begun.count() <= 1);
    }

    #[test]
    fn no_screen_is_a_dead_end(offer in offers(), acts in acts()) {
        let (mut tabs, _) = after(&new_browser(), &offer, acts);
        for tab in &mut tabs {
            prop_assert!(plays_to_game_over(tab));
            tab.send(Onward);
            let goes_on = tab.requests.last() == Some(&Request::GoOn);
            prop_assert!(goes_on || tab.screen() == Screen::Playing);
        }
    }
}

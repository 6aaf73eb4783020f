//! What a result says, and where it leads.

use proptest::prelude::*;

use super::courses::{first, trail};
use super::practice::HOOP_DREAMS;
use super::*;
use crate::engine::Speed;
use crate::engine::testing::seeded;
use crate::games::{Medal, describe};
use crate::play::Way::*;
use crate::play::{Destination, Situation, Suggestion, Way, Ways};
use crate::progress::trail::STOPS;
use crate::route::Route;

/// As a page with no way out of its own would ask.
fn situation(tab: &Tab) -> Situation {
    let view = tab.view();
    Situation {
        leads_on: view.leads_on,
        can_restart: view.can_restart,
        has_menu: view.has_menu,
        has_graph: !view.outcome.unwrap().ghosts.is_empty(),
        can_share: true,
        ..Situation::default()
    }
}

/// The verdict, and the large, small and folded ways.
fn result(tab: &Tab, situation: Situation) -> (String, Way, Vec<Way>, Vec<Way>) {
    let outcome = tab.view().outcome.unwrap();
    let Ways {
        large,
        small,
        folded,
    } = Ways::after(&outcome, situation);
    (outcome.verdict(), large, small, folded)
}

fn raced(hits: i32) -> Tab {
    let mut tab = Tab::scoring(&new_browser(), race(vec![friend("Ada", 3)]), hits);
    tab.end();
    tab
}

fn fallen(offer: Offer) -> Tab {
    let mut tab = Tab::scoring(&new_browser(), offer, 1);
    tab.fall();
    tab
}

fn showdown_won() -> Tab {
    let (offer, browser) = (trail(7), new_browser());
    let mut tab = Tab::open(&browser, offer.clone());
    tab.follow(&offer.pacers[0].recording().tape);
    tab
}

#[test]
fn a_friends_race_leads_to_the_reply_or_to_another_try_and_invites_to_more() {
    let (won, lost) = (raced(5), raced(1));
    let folded = vec![Graph, Reactions, Board];
    assert_eq!(
        result(&won, situation(&won)),
        (
            "You won by 2!".into(),
            Share,
            vec![Again, Invitation],
            folded
        )
    );
    let folded = vec![Graph, Practise, Reactions, Board];
    assert_eq!(
        result(&lost, situation(&lost)),
        (
            "You lost by 2.".into(),
            Again,
            vec![Share, Invitation],
            folded
        )
    );
}

#[test]
fn a_lone_run_leads_to_another() {
    let tab = fallen(Offer::new(Mode::Raccoon, Some(1)));
    assert_eq!(
        result(&tab, situation(&tab)),
        (
            "Game Over".into(),
            Again,
            vec![Share, Watch, Practise],
            vec![]
        )
    );
    let mut tab = Tab::scoring(&new_browser(), classic(), 2);
    tab.end();
    assert_eq!(
        result(&tab, situation(&tab)),
        (
            "New record!".into(),
            Again,
            vec![Share, Watch],
            vec![Menu, Reactions]
        )
    );
}

#[test]
fn a_failed_course_puts_no_share_forward_even_where_a_friend_waits() {
    let tab = fallen(trail(HOOP_DREAMS));
    let on_trail = Situation {
        has_exit: true,
        can_skip: true,
        ..situation(&tab)
    };
    let (_, large, small, folded) = result(&tab, on_trail);
    assert_eq!(
        (large, small, folded),
        (Again, vec![Practise, Skip, Exit], vec![])
    );

    let tab = fallen(race(vec![trail(HOOP_DREAMS).pacers[0].clone()]));
    let (verdict, large, small, folded) = result(&tab, situation(&tab));
    assert!(verdict.ends_with("% there"), "{verdict}");
    assert_eq!(
        (large, small, folded),
        (Again, vec![Practise, Invitation], vec![Graph, Share, Board])
    );
}

#[test]
fn only_a_showdown_on_the_trail_beats_the_magpie() {
    let mut tab = Tab::open(&new_browser(), first());
    assert_eq!(tab.fly(Medal::Bronze).verdict(), "Cleared!");
    let tab = showdown_won();
    let (verdict, large, ..) = result(&tab, situation(&tab));
    assert_eq!((&*verdict, large), ("You beat the magpie!", GoOn));
}

#[test]
fn any_result_has_at_most_three_small_controls_and_each_way_once() {
    let tabs = [
        raced(5),
        raced(1),
        fallen(trail(HOOP_DREAMS)),
        showdown_won(),
    ];
    let outcomes = tabs.map(|tab| tab.view().outcome.unwrap());
    proptest!(seeded(500), |(outcome in 0..outcomes.len(), flags in any::<[bool; 9]>())| {
        let [leads_on, can_restart, has_menu, has_exit, has_graph, can_share, can_skip, is_slow, is_stuck] = flags;
        let mut outcome = Outcome::clone(&outcomes[outcome]);
        let is_stuck = is_stuck && outcome.is_failure();
        outcome.effort.iter_mut().for_each(|effort| effort.offers_help = is_stuck);
        let usual_speed = is_slow.then_some(Speed::Normal);
        let now = Situation { leads_on, can_restart, has_menu, has_exit, has_graph, can_share, can_skip, usual_speed };
        let Ways { large, small, folded } = Ways::after(&outcome, now);
        prop_assert!(small.len() + usize::from(!folded.is_empty()) <= 3);
        prop_assert_eq!(small.contains(&Invitation), !(leads_on || has_menu || has_exit));
        let all = [vec![large], small, folded].concat();
        prop_assert!(all.iter().all(|way| all.iter().filter(|&other| other == way).count() == 1), "{:?}", all);
    });
}

#[test]
fn a_recalled_result_is_the_same_records_nothing_and_plays_again() {
    let (browser, offer) = (new_browser(), race(vec![friend("Ada", 3)]));
    let outcome = std::sync::Arc::new(Tab::scoring(&browser, offer.clone(), 5).end());
    let mut back = Tab::without_art(&browser, offer);
    back.send(Command::Recall(outcome.clone()))
        .send(Command::ArtReady(true));
    assert_eq!(
        (back.state(), back.view().outcome),
        ((Screen::Over, 5), Some(outcome.clone()))
    );
    assert_eq!(recorded(&browser), [5]);
    assert_eq!(
        back.send(Command::Again).hit(4).end().verdict(),
        "You won by 1!"
    );

    Tab::scoring(&browser, classic(), 2).send(Command::Away);
    let mut paused = Tab::open(&browser, classic());
    assert_eq!(
        paused.send(Command::Recall(outcome)).state(),
        (Screen::Paused, 2)
    );
}

#[test]
fn a_paused_run_is_suggested_on_the_page_that_goes_on_with_it() {
    let rival = first().pacers[0].clone();
    let code = rival.recording().encode().unwrap();
    for (offer, destination) in [
        (classic(), Destination::Page(Route::Game(CLASSIC.game()))),
        (daily(0), Destination::Page(Route::Daily)),
        (first(), Destination::Course(&STOPS[0])),
        (race(vec![rival]), Destination::Race(code)),
    ] {
        let browser = new_browser();
        Tab::scoring(&browser, offer, 2).send(Command::Away);
        let suggestion = Suggestion::of(&stored(&browser), today());
        assert_eq!(
            (&*suggestion.title, suggestion.destination),
            ("Resume", destination)
        );
    }
}

#[test]
fn a_designed_course_is_explained_by_its_own_rules_and_goal() {
    let mentions_bonus = |mode| {
        let lines = (describe(STOPS[1].game).instructions)(mode);
        lines.iter().any(|line| line.text.contains("5 seconds"))
    };
    assert!(mentions_bonus(Some(Mode::CoinRush)) && !mentions_bonus(None));
    let aim = |offer: Offer| offer.track(Speed::Normal, 0).aim();
    assert_eq!(aim(first()).unwrap(), "Reach the finish");
    assert!(aim(trail(1)).unwrap().starts_with("Score "));
    assert_eq!(aim(classic()), None);
}

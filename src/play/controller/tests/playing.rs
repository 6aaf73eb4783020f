//! One run on one page.

use super::Command::*;
use super::*;
use crate::engine::Game;
use crate::games::World;
use crate::games::reflex::Order;
use crate::play::Stakes;

fn runs_right(tab: &mut Tab) -> bool {
    let x = |tab: &Tab| match tab.controller.frame().world {
        World::CoinRush(game) => game.runner.feet.x,
        _ => unreachable!(),
    };
    let before = x(tab);
    x(tab.pass(100)) > before
}

#[test]
fn resuming_counts_down_from_three_and_no_press_in_the_pause_scores() {
    let mut tab = Tab::scoring(&new_browser(), classic(), 2);
    tab.send(Pause).hit(1).send(Resume);
    for count in [3, 2, 1] {
        assert_eq!(tab.hit(1).state(), (Screen::Countdown(count), 2));
        tab.send(Waited);
    }
    assert_eq!(tab.pass(50).state(), (Screen::Playing, 2));
}

#[test]
fn a_key_that_is_already_down_counts_at_start_resume_and_play_again() {
    let press = Press {
        source: 1,
        control: Control::Right,
    };
    let mut tab = Tab::open(&new_browser(), Offer::new(Mode::CoinRush, Some(1)));
    assert!(runs_right(tab.send(press.clone()).send(Start)));
    tab.send(ReleaseAll).pass(300).send(Pause);
    assert!(runs_right(tab.send(press.clone()).send(Resume).wait()));
    tab.send(ReleaseAll).end();
    assert!(runs_right(tab.send(press).send(Onward)));
}

#[test]
fn confirming_plays_again_only_once_game_over_has_settled() {
    let mut tab = Tab::scoring(&new_browser(), classic(), 2);
    assert_eq!(
        tab.send(Pause).send(End).send(Confirm).screen(),
        Screen::Settling
    );
    assert_eq!(tab.wait().send(Confirm).state(), (Screen::Playing, 0));
}

#[test]
fn the_last_frames_before_the_art_hold_up_a_start_but_no_countdown() {
    let mut tab = Tab::without_art(&new_browser(), daily(1));
    assert_eq!(tab.send(ArtLoaded).send(Start).screen(), Screen::Ready);
    assert_eq!(tab.send(ArtReady(true)).screen(), Screen::Playing);

    let mut tab = Tab::without_art(&new_browser(), daily(1));
    assert_eq!(
        tab.send(Start).send(ArtLoaded).screen(),
        Screen::Countdown(3)
    );
    assert_eq!(tab.send(ArtReady(true)).screen(), Screen::Countdown(3));
}

#[test]
fn start_waits_for_the_art_and_then_counts_down() {
    let browser = new_browser();
    let mut tab = Tab::without_art(&browser, daily(1));
    let view = tab.send(Start).pass(5000).view();
    assert_eq!(
        (view.screen, view.is_waiting_for_art),
        (Screen::Ready, true)
    );
    assert!(
        !daily(1).is_under_way(&stored(&browser)) && counted(&browser, today(), 1).is_none(),
        "the try is not spent"
    );
    assert_eq!(tab.send(ArtReady(true)).screen(), Screen::Countdown(3));
    assert_eq!(
        tab.wait().pass(1000).controller.readout().status.seconds,
        29
    );
}

#[test]
fn game_over_says_what_ended_the_run() {
    let ending = |mode, play: fn(&mut Tab) -> &mut Tab| {
        let mut tab = Tab::scoring(&new_browser(), Offer::new(mode, Some(1)), 1);
        play(&mut tab).end().ending
    };
    let endless = Mode::Reflex(ReflexMode::Endless(Order::Cycle));
    assert_eq!(ending(CLASSIC, |tab| tab), "You ended the run");
    assert_eq!(ending(endless, |tab| tab.pass(2000).hit(1)), "You hit red");
    assert_eq!(
        ending(daily(0).mode().unwrap(), |tab| tab.pass(28_000)),
        "That was the last button"
    );
    assert_eq!(ending(Mode::CoinRush, |tab| tab.pass(40_000)), "Time is up");
    assert!(ending(Mode::Raccoon, |tab| tab.pass(3000)).starts_with("You fell"));
}

#[test]
fn a_score_of_zero_or_less_is_never_a_record() {
    let browser = new_browser();
    for (wait, hits, is_record) in [
        (1000, 2, false),
        (1000, 1, false),
        (0, 0, false),
        (0, 1, true),
    ] {
        let outcome = Tab::scoring(&browser, classic(), 0)
            .pass(wait)
            .hit(hits)
            .end();
        assert_eq!(
            outcome.celebrates_record(),
            is_record,
            "{}",
            outcome.run.score()
        );
    }
    assert_eq!(recorded(&browser), [-10, -5, 0, 1]);
}

#[test]
fn a_second_go_at_a_daily_leg_is_practice_and_says_so() {
    let browser = new_browser();
    let mut first = Tab::scoring(&browser, daily(0), 2);
    assert_eq!(first.send(Pause).send(Restart).state(), (Screen::Paused, 2));
    assert_eq!(first.end().stakes, Stakes::Counts(today(), 0));
    assert_eq!(first.send(Onward).requests.last(), Some(&Request::GoOn));
    assert_eq!(
        Tab::scoring(&browser, daily(0), 5).end().stakes,
        Stakes::Practice
    );
    assert_eq!(counted(&browser, today(), 0), Some(2));
}

#[test]
fn a_lesson_shows_when_it_matters_and_never_again_once_it_is_done() {
    let browser = new_browser();
    let hint = |tab: &mut Tab| tab.view().hint.map(|hint| hint.text);
    let mut tab = Tab::scoring(&browser, classic(), 0);
    assert_eq!(hint(&mut tab), Some("Hit it!"));
    assert_eq!(hint(tab.hit(1)), Some("Again! Every hit counts"));
    assert_eq!(hint(tab.pass(900)), None, "not on a bad face");
    tab.end();

    let mut tab = Tab::scoring(&browser, classic(), 0);
    assert_eq!(hint(&mut tab), None);
    assert_eq!(hint(tab.hit(1)), Some("Again! Every hit counts"));
    assert_eq!(hint(tab.hit(1)), None);
    tab.end();
    assert_eq!(hint(&mut Tab::scoring(&browser, classic(), 1)), None);
}

#[test]
fn coin_rush_teaches_running_the_wrap_and_the_held_jump() {
    let mut tab = Tab::scoring(&new_browser(), Offer::new(Mode::CoinRush, Some(1)), 0);
    let mut hints = vec![tab.view().hint];
    tab.send(Press {
        source: 1,
        control: Control::Right,
    });
    (0..40).for_each(|_| hints.push(tab.pass(100).view().hint));
    hints.push(tab.send(ReleaseAll).pass(100).view().hint);
    hints.push(tab.hit(1).pass(1000).view().hint);
    hints.dedup();
    assert_eq!(
        Vec::from_iter(hints.iter().flatten().map(|hint| hint.text)),
        [
            "Run to the coins",
            "Keep going: the sides join up",
            "Hold to jump higher"
        ]
    );
    assert!(hints.last().unwrap().is_some(), "a hop is not a held jump");
    tab.send(Press {
        source: 1,
        control: Control::Action,
    });
    assert_eq!(tab.pass(1000).view().hint, None);
}

#[test]
fn the_demo_rests_without_input_and_wakes_with_it() {
    let mut tab = Tab::open(&new_browser(), Offer::new(Mode::CoinRush, None));
    assert!(tab.view().needs_frames && tab.requests.contains(&Request::Wait(20_000)));
    let seconds = tab.send(Waited).controller.frame().world.status().seconds;
    assert!(!tab.pass(2000).view().needs_frames);
    assert_eq!(tab.controller.frame().world.status().seconds, seconds);
    assert!(tab.send(Activity).view().needs_frames);
    assert!(!tab.send(ToggleDemo).send(Activity).view().needs_frames);
}

#[test]
fn the_ring_begins_anew_only_for_a_new_face_or_a_pause() {
    let mut tab = Tab::scoring(&new_browser(), classic(), 0);
    let ring = |tab: &mut Tab| tab.controller.readout().ring.unwrap();
    let first = ring(&mut tab);
    assert_eq!(ring(tab.pass(450)), first);
    let paused = ring(tab.send(Pause));
    assert_eq!((paused.duration_ms, paused.pace), (900.0, None));
    assert_eq!(paused.elapsed_ms, 450.0);
    assert_eq!(
        ring(tab.send(Resume).wait().pass(500)).starts,
        first.starts + 3
    );
}

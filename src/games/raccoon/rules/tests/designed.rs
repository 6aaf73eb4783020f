//! The rules of designed courses.

use proptest::prelude::*;

use super::*;
use crate::engine::course::Land;
use crate::engine::testing::seeded;
use crate::games::GameKind;
use crate::games::tests::course_files::any_design;
use crate::games::tests::of_designed_courses;

/// Ten seconds at 240 px/s, which is 2 px a tick.
fn game_with(things: &str) -> Raccoon {
    let head = "ringtail-course 1\ntitle T\ngame raccoon\nworld town\nseconds 10\npace 240\n";
    Raccoon::designed(&crate::games::read_design(&format!("{head}{things}")).unwrap())
}

/// Plays to the end, held at height `y`. Gives the status and the events from before the finish.
fn hold(things: &str, y: i32) -> (Status, Vec<Event>) {
    let (mut game, mut events) = (game_with(things), Vec::new());
    for _ in 1..seconds(10) {
        game.flyer.y = px(y) + tuning::FLAP_SPEED;
        events.extend(step(&mut game, Input::TAP));
    }
    (game.status(), of_designed_courses(events))
}

/// Flies from mid-air for `ticks`, with a flap every `period`. Gives the pixels risen.
fn rise(things: &str, period: u32, ticks: u32) -> i32 {
    let mut game = game_with(things);
    while game.sky.ticks() < 100 {
        game.flyer = Flyer::START;
        step(&mut game, Input::TAP);
    }
    game.flyer = Flyer {
        y: px(400),
        ..Flyer::START
    };
    for tick in 1..=ticks {
        step(
            &mut game,
            if tick % period == 1 {
                Input::TAP
            } else {
                Input::IDLE
            },
        );
    }
    400 - game.flyer.y / px(1)
}

#[test]
fn it_waits_for_a_flap_and_is_cleared_exactly_on_time_at_any_pace() {
    for pace in [200, 233, 440] {
        let mut design = Design::new(GameKind::Raccoon.kit());
        (design.pace, design.seconds, design.land) = (pace, 40, Land::Peaks);
        let mut game = Raccoon::designed(&design);
        (0..50).for_each(|_| drop(step(&mut game, Input::IDLE)));
        assert!(game.is_hovering());
        let mut last = Vec::new();
        for _ in 0..design.ticks() {
            assert!(!game.is_over() && !game.journey().unwrap().is_cleared);
            last = step(&mut game, Input::TAP);
        }
        let journey = game.journey().unwrap();
        assert!(game.is_over() && journey.is_cleared && !journey.is_showdown);
        assert_eq!((journey.percent, journey.land), (100, Land::Peaks));
        assert_eq!((game.status().seconds, game.status().level), (40, 1));
        assert!(matches!(last[..], [.., Event::Cleared { .. }]));
        assert_eq!(step(&mut game, Input::TAP), []);
    }
}

#[test]
fn each_life_left_scores_five_at_the_finish() {
    for (things, score) in [("", 15), ("thorn at=900 y=40", 10)] {
        let mut game = game_with(things);
        (0..seconds(11)).for_each(|_| drop(step(&mut game, Input::TAP)));
        assert_eq!(game.status().score, score);
    }
}

#[test]
fn losing_the_last_life_on_the_line_is_no_clear() {
    let mut game = game_with("thorn at=2400 y=40");
    while game.sky.ticks() < seconds(10) {
        (game.lives, game.safety) = (1, seconds(10) - game.sky.ticks());
        step(&mut game, Input::TAP);
    }
    assert_eq!((game.lives, game.journey().unwrap().is_cleared), (0, false));
}

#[test]
fn a_ring_scores_three_once_and_its_rim_is_harmless() {
    for (y, score) in [(252, 3), (348, 3), (251, 0), (349, 0)] {
        let (status, events) = hold("ring at=600 y=300", y);
        assert_eq!((status.score, status.lives), (score, 3), "{y}");
        assert_eq!(events.len() as i32, score / 3);
    }
}

#[test]
fn an_updraft_lifts_with_no_flap_and_more_with_them() {
    let updraft = "updraft at=200 size=600";
    assert!((280..300).contains(&rise(updraft, 1, seconds(1))));
    assert!(rise(updraft, 40, seconds(1)) > 340);
    assert!(matches!(hold(updraft, 300).1[..], [Event::Lifted { .. }]));
}

#[test]
fn a_gust_takes_about_three_flaps_a_second_and_cancels_an_updraft() {
    let gust = "gust at=200 size=1200";
    assert!(rise(gust, 60, seconds(1)) < -150 && rise("", 60, seconds(1)) > 0);
    assert!(rise(gust, 40, seconds(2)).abs() < 20);
    assert!(rise(gust, 24, seconds(1)) > 150);
    assert!(matches!(hold(gust, 300).1[..], [Event::Pushed { .. }]));
    let both = format!("{gust}\nupdraft at=200 size=1200");
    assert_eq!(rise(&both, 60, seconds(1)), rise("", 60, seconds(1)));
}

#[test]
fn a_gate_hurts_at_every_height_but_its_gap() {
    for y in (40..680).step_by(20) {
        let (status, events) = hold("gate at=900 y=300 size=200 reach=-300", y);
        let is_in_gap = (240..=360).contains(&y);
        assert_eq!(status.lives, if is_in_gap { 3 } else { 2 }, "{y}");
        assert_eq!(matches!(events[..], [Event::GatePassed { .. }]), is_in_gap);
    }
}

#[test]
fn a_gate_swings_by_its_reach_and_an_icicle_hangs_until_it_drops() {
    let heights = |things: &str, course_left: [i32; 3]| {
        let thing = game_with(things).sky.things()[0];
        course_left.map(|left| thing.when(px(left)).position().y / px(1))
    };
    assert_eq!(
        heights("gate at=600 y=300 reach=100", [460, 230, 0]),
        [400, 350, 300]
    );
    assert_eq!(heights("icicle at=600 y=400", [500, 280, 0]), [56, 56, 400]);
}

#[test]
fn an_icicle_hurts_only_near_its_mark() {
    for (y, lives) in [(300, 3), (400, 2), (500, 3)] {
        let (status, events) = hold("icicle at=900 y=400", y);
        assert_eq!(status.lives, lives, "{y}");
        assert!(matches!(events[..], [Event::IcicleDropped { .. }]));
    }
    assert_eq!(hold("icicle at=900 y=56", 300).1, []);
}

#[test]
fn the_magpie_scores_five_once_in_each_swoop() {
    let swoops = "magpie at=600 y=300\nmagpie at=1300 y=300\nmagpie at=2200 y=500";
    assert!(game_with(swoops).journey().unwrap().is_showdown);
    for (y, catches) in [(300, 2), (500, 1), (100, 0)] {
        let (status, events) = hold(swoops, y);
        assert_eq!((status.score, status.lives), (5 * catches, 3), "{y}");
        assert_eq!(events.len() as i32, catches);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_design_plays_to_its_finish_in_the_room_that_it_began_with(
        design in any_design().prop_filter("of Raccoon", |it| it.game() == GameKind::Raccoon),
        period in 10..50_u32,
    ) {
        let mut game = Raccoon::designed(&design);
        let (room, mut events) = (game.sky.things_mut().capacity(), Vec::new());
        for tick in 0..design.ticks() {
            prop_assert!(!game.is_over());
            (game.lives, game.flyer.y) = (3, game.flyer.y.min(px(600)));
            game.step(if tick % period == 0 { Input::TAP } else { Input::IDLE }, &mut events);
            let magpie = game.sky.script().and_then(Script::magpie);
            prop_assert!(magpie.is_none_or(|it| (px(220)..=px(590)).contains(&it.position.x)));
        }
        prop_assert!(game.is_cleared());
        prop_assert_eq!(game.sky.things_mut().capacity(), room);
    }
}

//! What each game's own description gives.

use super::*;
use crate::progress::trail::STOPS;
use GameKind::{CoinRush, Raccoon, Reflex};

/// The middle of a beat, in the lane of green (0), grey or red.
fn beat(beat: i32, lane: i32) -> (i32, i32) {
    (beat * 60 + 30, 190 + lane * 130)
}

fn go_to(editor: &mut Editor, tenths: i32) {
    editor.window.centre_on(editor.window.along(tenths));
}

fn runs_right(_: u32, _: &World) -> Input {
    Input {
        right: true,
        ..Input::IDLE
    }
}

#[test]
fn every_piece_is_on_offer_and_can_be_placed_seen_and_erased() {
    for game in [Raccoon, CoinRush] {
        let (palette, pieces) = (editable(game).palette(), (game.kit().pieces)());
        assert!(
            palette.len() == pieces.len()
                && pieces
                    .iter()
                    .all(|it| palette.iter().any(|brush| brush.piece == *it))
        );
        for brush in palette {
            let mut editor = editor_in(game, "");
            send(
                &mut editor,
                [Command::ScrollBy(120.0), Command::Pick(Tool::Place(brush))],
            );
            let (bare, sheets) = (editor.draw().sprites.len(), Editor::sheets(game));
            let place = if game == Raccoon {
                (400, 520)
            } else {
                (400, 200)
            };
            tap(&mut editor, place);
            let sprites = editor.draw().sprites;
            assert!(
                sprites.len() > bare && sprites.iter().all(|it| sheets.contains(&it.art.sheet)),
                "{brush:?}"
            );
            editor.handle(Command::Pick(Tool::Erase));
            tap(&mut editor, place);
            assert!(things(&editor).is_empty(), "{brush:?}");
        }
    }
}

#[test]
fn every_trail_course_opens_is_looked_through_and_saves_unchanged() {
    for stop in STOPS {
        let design = read_file(
            &std::fs::read_to_string(format!("public/trail/{}.course", stop.slug)).unwrap(),
        )
        .unwrap();
        let mut editor = on_a_phone(Editor::of_file(1, design.clone()));
        type_in(&mut editor, ". Enter Enter PageDown . Enter Enter 0 End");
        assert!(
            !editor.draw().sprites.is_empty() && !editor.view(true).can_undo,
            "{}",
            stop.slug
        );
        type_in(&mut editor, "0 Home . Delete");
        editor.handle(Command::Undo);
        assert_eq!(reopened(&editor).file().1, text::write(&design));
    }
}

#[test]
fn an_arena_shows_and_places_things_at_the_moment_that_it_is_scrubbed_to() {
    let mut editor = editor_in(CoinRush, "coin at=0 x=300 y=500 lasts=20");
    go_to(&mut editor, 50);
    tap(&mut editor, (300, 500));
    pick(&mut editor, "Thrown poison");
    tap(&mut editor, (700, 400));
    pick(&mut editor, "Spring");
    tap(&mut editor, (500, 540));
    let placed = [
        "throw-poison at=39 x=700",
        "coin at=50 x=300 y=500",
        "spring x=500 y=580 at=50",
    ];
    assert_eq!(things(&editor)[1..], placed);

    go_to(&mut editor, 53);
    assert!(
        editor.thing_near(Spot::new(700, 560)).is_some(),
        "the poison has come down"
    );
    go_to(&mut editor, 25);
    assert!(editor.draw().sprites.is_empty());
}

#[test]
fn a_swipe_scrubs_an_arena_and_a_knob_that_changes_a_things_time_takes_the_stage_along() {
    let mut editor = editor_in(CoinRush, "coin at=20 x=300 y=500");
    drag(&mut editor, (900, 200), (400, 200), false);
    assert_eq!(editor.view(true).seconds, 2.5);
    tap(&mut editor, (300, 500));
    editor.handle(Command::Turn(Field::At, 150));
    let view = editor.view(true);
    assert_eq!(
        (view.seconds, &*view.selection.unwrap().knobs[0].text),
        (15.0, "15.0 s")
    );
}

#[test]
fn a_stretch_of_an_arena_is_of_time_and_leaves_what_always_stands() {
    let mut editor = editor_in(
        CoinRush,
        "ledge x=200 y=470\ncoin at=0 x=100 y=400 count=2 every=10",
    );
    editor.handle(Command::Pick(Tool::Stretch));
    drag(&mut editor, (-100, 300), (600, 300), false);
    editor.handle(Command::PlaceStretch(Placing::Copy));
    tap(&mut editor, (2000, 300));
    assert_eq!(
        things(&editor)[2..],
        ["coin at=100 x=100 y=400", "coin at=110 x=100 y=400"]
    );
}

#[test]
fn a_route_replaces_the_coins_clears_the_course_and_sets_its_goal_in_one_step() {
    let mut editor = editor_in(
        CoinRush,
        "coin at=0 x=100 y=100\npoison at=0 x=700 y=560 lasts=30",
    );
    let before = editor.design().clone();
    play(&mut editor, Purpose::QuickWay, |_, _| Input::IDLE);
    assert_eq!(
        (editor.design(), &*news(&editor)),
        (&before, "You stood still, so no coin was laid.")
    );

    play(&mut editor, Purpose::QuickWay, runs_right);
    let coins = things(&editor)
        .iter()
        .filter(|it| it.starts_with("coin") && it.contains("y=540"))
        .count();
    assert_eq!(
        (coins + 1, editor.clear().unwrap().score()),
        (things(&editor).len(), coins as i32)
    );
    assert!(coins > 80 && editor.design().goal as usize == coins * 7 / 10);
    editor.handle(Command::Undo);
    assert_eq!(editor.design(), &before);
}

#[test]
fn the_longest_route_is_thinned_to_keep_within_the_limits() {
    let mut editor = editor_in(CoinRush, "throw-coin at=0 x=100 count=40 every=4");
    editor.handle(Command::Set(Measure::Seconds, 90));
    play(&mut editor, Purpose::QuickWay, |tick, world| Input {
        right: true,
        held: true,
        ..steady(tick, world)
    });
    assert!(
        editor.clear().is_some_and(|run| run.score() > 300),
        "{}",
        news(&editor)
    );
}

#[test]
fn a_flight_that_falls_lays_stars_as_far_as_it_went_and_clears_nothing() {
    let mut editor = editor_of("star at=3000 y=9");
    play(&mut editor, Purpose::QuickWay, |tick, world| {
        if tick < 400 {
            steady(tick, world)
        } else {
            Input::IDLE
        }
    });
    let places = Vec::from_iter(editor.things().iter().map(|it| it.at));
    assert!(
        places.len() > 5 && places.iter().all(|&at| at < 1000),
        "{places:?}"
    );
    assert!(editor.clear().is_none() && news(&editor).ends_with("Test it to clear it."));
}

#[test]
fn taps_snap_to_the_nearest_beat_and_a_long_rest_holds_a_red() {
    let mut editor = editor_in(Reflex, "red beats=10 count=2");
    // Early for beat 2, late for beat 3, twice on beat 5, and on beat 16.
    let taps = [110, 195, 295, 305, 960];
    play(&mut editor, Purpose::QuickWay, |tick, _| {
        if taps.contains(&tick) {
            Input::TAP
        } else {
            Input::IDLE
        }
    });
    let faces = [
        "grey",
        "green beats=1",
        "green count=2",
        "grey beats=3",
        "red",
        "grey beats=4",
        "green",
        "grey",
    ];
    assert_eq!(things(&editor), faces);
    assert_eq!(
        (editor.clear(), editor.design().goal),
        (None, 1),
        "the early tap was on grey"
    );
}

#[test]
fn a_face_is_placed_by_lane_moved_changed_repeated_and_erased_and_the_rest_keeps_its_beat() {
    let mut editor = editor_in(Reflex, "grey beats=16\nred beats=4");
    let mut step = |act: &dyn Fn(&mut Editor), faces: &[&str]| {
        act(&mut editor);
        assert_eq!(things(&editor), [faces, &["red beats=4"]].concat());
    };
    step(
        &|it| tap(it, beat(2, 0)),
        &["grey", "green", "grey beats=12"],
    );
    step(
        &|it| drag(it, beat(3, 0), beat(5, 2), false),
        &["grey beats=4", "red", "grey beats=10"],
    );
    step(
        &|it| tap(it, beat(4, 2)),
        &["grey beats=4", "red", "grey beats=10"],
    );
    step(
        &|it| send(it, [Command::Change, Command::Change]),
        &["grey beats=4", "green", "grey beats=10"],
    );
    step(
        &|it| send(it, [16, 3].map(|beats| Command::Turn(Field::Beats, beats))),
        &["grey beats=4", "green beats=3", "grey beats=9"],
    );
    step(
        &|it| send(it, vec![Command::Repeat; 2]),
        &["grey beats=4", "green beats=3 count=3", "grey beats=3"],
    );
    step(
        &|it| send(it, [Command::Erase]),
        &["grey beats=4", "green beats=3 count=2", "grey beats=6"],
    );
}

#[test]
fn a_rhythm_stays_within_the_limits_at_any_pace_and_loses_nothing_to_its_sliders() {
    let mut editor = editor_in(Reflex, "green beats=3 count=30\nred beats=3 count=10");
    let faces = things(&editor);
    for (measure, value, seconds) in [
        (Measure::Pace, 60, 90),
        (Measure::Seconds, 10, 10),
        (Measure::Pace, 120, 10),
        (Measure::Seconds, 60, 60),
    ] {
        editor.handle(Command::Set(measure, value));
        assert_eq!(editor.design().whole_seconds(), seconds);
    }
    assert_eq!(things(&editor), faces);
}

#[test]
fn a_first_clear_sets_the_goal_and_a_later_test_only_offers_one() {
    let mut editor = editor_in(Reflex, "green beats=10 count=2");
    play(&mut editor, Purpose::Test, steady);
    assert_eq!(
        (editor.design().goal, editor.clear().map(VerifiedRun::score)),
        (14, Some(20))
    );

    editor.handle(Command::Set(Measure::Goal, 21));
    assert_eq!(
        (editor.clear(), &*news(&editor)),
        (None, "Your best is 20, short of the goal of 21.")
    );
    play(&mut editor, Purpose::Test, steady);
    assert_eq!(
        (editor.design().goal, editor.view(true).offered_goal),
        (21, Some(14))
    );
    let mut editor = reopened(&editor);
    editor.handle(Command::Set(Measure::Goal, 20));
    assert_eq!(editor.clear().unwrap().track().design().unwrap().goal, 20);
}

#[test]
fn a_press_on_red_or_a_touch_of_poison_is_marked_where_and_when_it_was() {
    let mut rhythm = editor_in(Reflex, "green beats=15\nred beats=5");
    play(&mut rhythm, Purpose::Test, steady);
    let mut arena = editor_in(CoinRush, "poison at=50 x=480 y=560");
    play(&mut arena, Purpose::Test, |_, _| Input::IDLE);
    assert_eq!(arena.view(true).seconds.round(), 6.0);
    for (editor, place) in [(rhythm, (901.0, 450.0)), (arena, (480.0, 560.0))] {
        let hurt = editor
            .draw()
            .sprites
            .into_iter()
            .find(|it| it.art == crate::scene::Art::HURT);
        assert_eq!(
            (hurt.map(|it| (it.x, it.y)), &*news(&editor)),
            (Some(place), words::CRASHED)
        );
    }
}

#[test]
fn a_check_says_what_it_showed_and_what_it_could_not() {
    let verdict = |game, things, goal| {
        let mut editor = editor_in(game, things);
        editor.handle(Command::Set(Measure::Goal, goal));
        check(&mut editor)
    };
    let (low, high) = (
        "coin at=0 x=600 y=540 count=3 dx=50",
        "coin at=0 x=600 y=100 count=3 dx=50",
    );
    let greens = "green beats=10\nred beats=10";
    let verdicts = [
        (
            verdict(CoinRush, low, 3),
            "A bot scored 3 of 3, so 3 can be reached. How hard a person finds it is not checked.",
        ),
        (
            verdict(CoinRush, low, 4),
            "The goal is 4, but all the coins come to 3. Nobody can clear it.",
        ),
        (
            verdict(CoinRush, high, 3),
            "A bot scored only 0 of 3, short of 3. A person may still do better.",
        ),
        (
            verdict(Reflex, greens, 20),
            "4 taps a second reach the goal of 20. That takes perfect timing.",
        ),
        (
            verdict(Reflex, greens, 41),
            "Even 8 taps a second score only 40, short of the goal of 41.",
        ),
        (
            verdict(Reflex, "grey beats=10 count=2", 1),
            "There is no green to hit, so nobody can clear it.",
        ),
    ];
    verdicts
        .iter()
        .for_each(|(said, right)| assert_eq!(said, right));
}

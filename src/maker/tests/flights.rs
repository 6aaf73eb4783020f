use super::*;
use crate::engine::{Game, Input, Player, Tape};
use crate::games::raccoon::{Finding, PathFinder};
use crate::games::{Mishap, Mode, Recording, Run, Track, TrialReport};
use crate::save::tests::tab;
use crate::store::fake::{FakeBrowser, now};

const WALL: &str = "thorn at=2000 y=0 count=11 every=0 dy=64";

fn way_through(track: &Track) -> Recording {
    let Some(Finding::Through { tape, .. }) = PathFinder::new(track).work(u32::MAX) else {
        panic!("no way through {:?}", track.design().unwrap().title);
    };
    run_of(track, tape)
}

fn run_of(track: &Track, tape: Tape) -> Recording {
    let (track, player) = (track.clone(), Player::default());
    Recording {
        track,
        tape,
        player,
    }
}

fn fall(track: &Track) -> Recording {
    let mut tape = Tape::default();
    tape.push(Input::TAP, 1);
    tape.push(Input::IDLE, 400);
    run_of(track, tape)
}

fn fly(editor: &mut Editor, is_from_here: bool, pilot: fn(&Track) -> Recording) -> TestFlight {
    let test_flight = editor.test_flight(is_from_here).unwrap();
    let run = pilot(&test_flight.track).verify();
    editor.land(TrialReport {
        track: run.track().clone(),
        skipped: 0,
        tape: run.recording().tape.clone(),
        mishaps: Vec::new(),
        has_finished: run.is_cleared(),
        run: test_flight.from.is_none().then_some(run),
    });
    test_flight
}

fn inks(editor: &Editor) -> Vec<Ink> {
    let Drawing { trails, marks, .. } = editor.draw();
    let lines = trails.iter().chain(&marks).filter(|it| it.points.len() > 1);
    let mut inks = Vec::from_iter(lines.map(|line| line.ink));
    inks.dedup();
    inks
}

fn reopened(editor: &Editor) -> Editor {
    Editor::open(&editor.draft()).unwrap()
}

#[test]
fn a_clear_stays_when_the_title_or_the_scenery_changes() {
    let mut editor = editor_of("star at=400 y=300");
    fly(&mut editor, false, way_through);
    for edit in [Command::Title("Other".into()), Command::Land(Land::Town)] {
        editor.handle(edit);
        for editor in [&editor, &reopened(&editor)] {
            assert_eq!(
                editor.clear().unwrap().track().design(),
                Some(&**editor.design())
            );
        }
    }
}

#[test]
fn a_clear_counts_again_once_a_star_added_before_a_reload_is_erased() {
    let mut editor = editor_of("star at=400 y=300");
    fly(&mut editor, false, way_through);
    let clear = editor.clear().cloned();
    tap(&mut editor, (600, 100));
    let mut editor = reopened(&editor);
    assert_eq!((things(&editor).len(), editor.clear()), (2, None));
    send(
        &mut editor,
        [
            Command::Resize(STAGE.0, STAGE.1),
            Command::Pick(Tool::Erase),
        ],
    );
    tap(&mut editor, (600, 100));
    assert_eq!((things(&editor).len(), editor.clear()), (1, clear.as_ref()));
}

#[test]
fn every_starter_can_be_flown_without_a_hit() {
    for design in starters(1).into_iter().chain([starters::first_course(1)]) {
        let mut editor = Editor::new(1, design);
        fly(&mut editor, false, way_through);
        assert!(editor.clear().is_some(), "{}", editor.design().title);
    }
}

#[test]
fn only_a_whole_flight_clears_and_an_edit_of_the_layout_takes_the_clear_away() {
    let mut editor = editor_of("star at=400 y=300");
    fly(&mut editor, false, fall);
    assert!(editor.clear().is_none() && inks(&editor) == [Ink::Flight]);
    editor.handle(Command::CentreOn(0.3));
    fly(&mut editor, true, way_through);
    assert_eq!(
        (editor.clear(), news(&editor).as_str()),
        (None, words::PART_FLOWN)
    );

    fly(&mut editor, false, way_through);
    fly(&mut editor, false, fall);
    assert!(editor.clear().is_some(), "a later crash leaves it");
    let edits = [
        Command::Seconds(21),
        Command::Pace(210),
        Command::Key(Key::Act),
    ];
    editor.handle(Command::ScrollTo(0.5));
    for edit in edits {
        editor.handle(edit.clone());
        assert!(
            editor.clear().is_none() && reopened(&editor).clear().is_none(),
            "{edit:?}"
        );
        editor.handle(Command::Undo);
        assert!(editor.view(true).is_cleared);
    }
}

#[test]
fn a_test_from_here_begins_before_the_stage_and_a_hit_on_a_wall_is_marked_there() {
    let mut editor = editor_of(WALL);
    assert!(!editor.view(true).is_past_start);
    editor.window.centre_on(2000.0);
    let TestFlight { track, from } = editor.test_flight(true).unwrap();
    assert_eq!(track.design(), Some(&**editor.design()));

    let mut run = Run::skipping(track.clone(), from.unwrap());
    let mut mishaps = Vec::new();
    run.play();
    while !run.world().is_over() {
        let (flaps, mut events) = (run.tape().ticks().is_multiple_of(60), Vec::new());
        run.step(if flaps { Input::TAP } else { Input::IDLE }, &mut events);
        mishaps.extend(Mishap::among(&events, run.playback().course_tick()));
    }
    editor.land(TrialReport {
        track,
        skipped: from.unwrap(),
        tape: run.tape().clone(),
        mishaps,
        has_finished: !run.world().has_fallen(),
        run: None,
    });
    assert!(!run.world().has_fallen());
    assert_eq!(
        (news(&editor).as_str(), editor.clear()),
        (words::CRASHED, None)
    );
    let flown = editor.flown.unwrap();
    assert!(
        matches!(flown.hits[..], [(1930..2000, _)]),
        "{:?}",
        flown.hits
    );
    assert!(
        (1000..1600).contains(&flown.line[0].0),
        "{:?}",
        flown.line[0]
    );
}

#[test]
fn a_check_draws_a_way_or_goes_to_where_there_is_none_until_the_next_edit() {
    let checked = |things| {
        let mut editor = editor_of(things);
        editor.handle(Command::Check);
        assert!(!editor.search(), "one call does only a little");
        while !editor.search() {}
        editor
    };
    assert_eq!(inks(&checked("")), [Ink::Way]);
    let mut walled = checked(WALL);
    assert_eq!(inks(&walled), [Ink::Blocked]);
    assert!((1500.0..2000.0).contains(&walled.window.area().left));
    tap(&mut walled, (1800, 100));
    assert_eq!(inks(&walled), []);
}

#[test]
fn a_draft_keeps_its_clear_but_not_a_run_that_fails_or_is_of_another_course() {
    let mut editor = editor_of("star at=400 y=300");
    let track = fly(&mut editor, false, way_through).track;
    let draft = editor.draft();
    assert_eq!(Editor::open(&draft).unwrap().clear(), editor.clear());

    let (mut failed, mut changed) = (draft.clone(), draft);
    failed.clears = vec![fall(&track).encode().unwrap()];
    changed.course += "star at=900 y=9";
    for draft in [failed, changed] {
        assert!(Editor::open(&draft).unwrap().clear().is_none());
    }
}

#[test]
fn a_second_tab_opens_the_same_draft_and_each_follows_the_other() {
    let (browser, mut one) = (FakeBrowser::new(1), editor_of("star at=400 y=300"));
    let maker = || {
        let store = tab(&browser);
        now(store.hold(vec![Draft::latest(1)]));
        store
    };
    one.draft().keep(&maker());
    let mut two = Editor::resume(&maker(), 9);
    assert_eq!((two.id(), two.design()), (one.id(), one.design()));
    tap(&mut two, (600, 100));
    two.draft().keep(&maker());
    one.follow(&Draft::list(&maker(), &Draft::range(one.id()))[0]);
    assert_eq!(things(&one), ["star at=400 y=300", "star at=600 y=100"]);
}

#[test]
fn only_a_drawn_raccoon_course_opens() {
    let seeded = fall(&Track::seeded(Mode::Raccoon, 1)).encode().unwrap();
    assert_eq!(remix(&seeded), Err(OpenError::NoCourse));
    assert!(matches!(remix("#nonsense"), Err(OpenError::Link(_))));
    let file = "ringtail-course 1\ntitle T\ngame coin-rush\nworld town\nseconds 10\ngoal 1";
    let refusal = read_file(file).unwrap_err().to_string();
    assert_eq!(
        refusal,
        "That course is for Coin Rush. The Maker opens Raccoon courses."
    );
}

use super::*;
use crate::games::editing::Sample;
use crate::games::{Mode, Recording, Track};
use crate::save::tests::tab;
use crate::store::fake::{FakeBrowser, now};

const WALL: &str = "thorn at=2000 y=0 count=11 every=0 dy=64";

fn fall(tick: u32, _: &World) -> Input {
    if tick == 0 { Input::TAP } else { Input::IDLE }
}

fn inks(editor: &Editor) -> Vec<Ink> {
    let Drawing { trails, marks, .. } = editor.draw();
    let lines = trails.iter().chain(&marks).filter(|it| it.points.len() > 1);
    let mut inks = Vec::from_iter(lines.map(|line| line.ink));
    inks.dedup();
    inks
}

#[test]
fn a_clear_stays_when_the_title_or_the_scenery_changes() {
    let mut editor = editor_of("star at=400 y=300");
    play(&mut editor, Purpose::Test, steady);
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
    play(&mut editor, Purpose::Test, steady);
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
fn every_starter_can_be_cleared_and_a_raccoons_without_a_hit() {
    for game in GameKind::ALL {
        assert!(
            starters().iter().filter(|it| it.game() == game).count() >= 2,
            "{game:?}"
        );
    }
    for design in starters() {
        let track = Track::designed(design.clone()).unwrap();
        let mut check = editable(design.game()).check(&track);
        let verdict = std::iter::repeat_with(|| check.work())
            .flatten()
            .next()
            .unwrap();
        let (tape, player) = (verdict.clear.expect(&design.title), Player::default());
        assert!(
            Recording {
                track,
                tape,
                player
            }
            .verify()
            .is_cleared(),
            "{}",
            design.title
        );
    }
}

#[test]
fn only_a_whole_flight_clears_and_an_edit_of_the_layout_takes_the_clear_away() {
    let mut editor = editor_of("star at=400 y=300");
    play(&mut editor, Purpose::Test, fall);
    assert!(editor.clear().is_none() && inks(&editor) == [Ink::Test]);
    editor.handle(Command::CentreOn(0.3));
    play(&mut editor, Purpose::TestFromHere, steady);
    assert_eq!(
        (editor.clear(), news(&editor).as_str()),
        (None, words::PART_PLAYED)
    );

    play(&mut editor, Purpose::Test, steady);
    play(&mut editor, Purpose::Test, fall);
    assert!(editor.clear().is_some(), "a later crash leaves it");
    let edits = [
        Command::Set(Measure::Seconds, 21),
        Command::Set(Measure::Pace, 210),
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
    let report = report_of(editor.trial(Purpose::TestFromHere).unwrap(), steady);
    assert!(report.has_finished && report.track.design() == Some(&**editor.design()));
    editor.land(Purpose::TestFromHere, report);
    assert_eq!(
        (news(&editor).as_str(), editor.clear()),
        (words::CRASHED, None)
    );
    assert!(
        editor
            .draw()
            .sprites
            .iter()
            .any(|it| it.art == crate::scene::Art::HURT)
    );
    let Played { strokes, mishaps } = editor.played.unwrap();
    assert!(
        matches!(
            mishaps[..],
            [Sample {
                along: 1930..2000,
                ..
            }]
        ),
        "{mishaps:?}"
    );
    assert!(
        (1000..1600).contains(&strokes[0][0].along),
        "{:?}",
        strokes[0][0]
    );
}

#[test]
fn an_edit_in_another_tab_during_a_test_is_told_and_undo_gives_the_clear() {
    let mut editor = editor_of("star at=400 y=300");
    let mut other = reopened(&editor);
    let report = report_of(editor.trial(Purpose::Test).unwrap(), steady);
    tap(&mut other, (500, 100));
    editor.follow(&other.draft());
    editor.land(Purpose::Test, report);
    assert_eq!(
        (&*news(&editor), editor.clear()),
        (words::CHANGED_IN_TEST, None)
    );
    editor.handle(Command::Undo);
    assert!(editor.view(true).is_cleared);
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
    let trial = editor.trial(Purpose::Test).unwrap();
    play(&mut editor, Purpose::Test, steady);
    let draft = editor.draft();
    assert_eq!(Editor::open(&draft).unwrap().clear(), editor.clear());

    let (mut failed, mut changed) = (draft.clone(), draft);
    failed.clears = vec![
        report_of(trial, fall)
            .run
            .unwrap()
            .recording()
            .encode()
            .unwrap(),
    ];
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
fn only_a_link_with_a_drawn_course_opens() {
    let (track, (tape, player)) = (Track::seeded(Mode::Raccoon, 1), Default::default());
    let seeded = Recording {
        track,
        tape,
        player,
    }
    .encode()
    .unwrap();
    assert_eq!(read_link(&seeded), Err(OpenError::NoCourse));
    assert!(matches!(read_link("#nonsense"), Err(OpenError::Link(_))));
}

#[test]
fn a_files_head_may_have_comments_and_an_empty_title_becomes_a_name() {
    let file = "ringtail-course 1 # mine\ntitle\ngame raccoon # the flier\nworld town#\nseconds 10 # short\npace 200";
    let editor = Editor::of_file(7, read_file(file).unwrap());
    assert_eq!(
        (editor.design().seconds, &editor.design().title),
        (10, &course_name(7))
    );
    assert_eq!(
        read_file(&file.replace("title", "title No. #1"))
            .unwrap()
            .title,
        "No. #1"
    );
}

use super::*;
use crate::engine::course::{MAX_AT_ONCE, MAX_THINGS};

fn seconds(seconds: u32) -> Command {
    Command::Set(Measure::Seconds, seconds)
}

fn pace(pace: u32) -> Command {
    Command::Set(Measure::Pace, pace)
}

#[test]
fn a_thing_is_drawn_where_it_is_met_and_a_moving_one_has_a_path() {
    let paths = |line| editor_of(line).draw().trails.len();
    assert_eq!(
        [paths("thorn at=400 y=200"), paths("hawk at=400 y=200")],
        [0, 1]
    );
    let sprites = editor_of("hornet at=400 y=200").draw().sprites;
    assert!(sprites.iter().any(|it| (it.x, it.y) == (400.0, 200.0)));
}

#[test]
fn a_tap_selects_a_thing_whose_numbers_turn_in_one_step() {
    let mut editor = editor_of("gate at=400 y=300");
    tap(&mut editor, (410, 600));
    let knobs = editor.view(true).selection.unwrap().knobs;
    assert_eq!(
        Vec::from_iter(knobs.iter().map(|it| it.name)),
        ["Gap", "Swing"]
    );
    send(
        &mut editor,
        [300, 9999].map(|it| Command::Turn(Field::Size, it)),
    );
    assert_eq!(things(&editor), ["gate at=400 y=300 size=400"]);
    editor.handle(Command::Undo);
    assert_eq!(things(&editor), ["gate at=400 y=300"]);
}

#[test]
fn a_stretch_is_stamped_and_the_course_grows_to_hold_it() {
    let mut editor = editor_of("star at=300 y=100\nbat at=400 y=200 phase=9\nthorn at=900 y=9");
    editor.handle(Command::Pick(Tool::Stretch));
    tap(&mut editor, (450, 500));
    tap(&mut editor, (250, 500));
    editor.handle(Command::PlaceStretch(Placing::Copy));
    tap(&mut editor, (3950, 500));
    assert_eq!(
        things(&editor)[3..],
        ["star at=3950 y=100", "bat at=4050 y=200 phase=9"]
    );
    assert_eq!(news(&editor), "The course is now 21 seconds long.");
}

#[test]
fn from_afar_a_swipe_marks_a_stretch_which_is_dragged_moved_or_deleted_in_one_step() {
    let mut editor = editor_of("thorn at=300 y=9\nstar at=1000 y=100 count=3 every=500");
    send(
        &mut editor,
        [Command::ToggleZoom, Command::Pick(Tool::Stretch)],
    );
    drag(&mut editor, (800, 500), (1700, 500), false);
    drag(&mut editor, (1200, 500), (2700, 500), false);
    let places = |editor: &Editor| Vec::from_iter(editor.things().iter().map(|it| it.at));
    assert_eq!(places(&editor), [300, 2000, 2500, 3000]);
    editor.handle(Command::PlaceStretch(Placing::Move));
    tap(&mut editor, (0, 500));
    assert_eq!(places(&editor), [200, 300, 700, 2000]);
    editor.handle(Command::Erase);
    assert_eq!(places(&editor), [300, 2000]);
    send(&mut editor, vec![Command::Undo; 3]);
    assert_eq!(things(&editor)[1], "star at=1000 y=100 count=3 every=500");
}

#[test]
fn what_a_shorter_course_cut_off_comes_back_whatever_was_touched_in_between() {
    let mut editor = editor_of("");
    send(&mut editor, [seconds(60), Command::Settle]);
    (0..10).for_each(|thing| tap(&mut editor, (900 + thing * 1100, 300)));
    let all = things(&editor);
    send(
        &mut editor,
        [
            seconds(10),
            pace(210),
            pace(200),
            Command::Land(Land::Town),
            Command::Settle,
        ],
    );
    assert_eq!(things(&editor).len(), 2);
    send(
        &mut editor,
        [seconds(30), pace(200), Command::Settle, seconds(60)],
    );
    assert_eq!((things(&editor), all.len()), (all, 10));
}

#[test]
fn shortening_says_what_it_removed_and_sliding_back_or_undo_restores_it() {
    let mut editor = editor_of("star at=1900 y=100 count=4 every=100");
    let whole = editor.design().clone();
    send(&mut editor, [15, 10].map(seconds));
    assert_eq!(
        things(&editor),
        ["star at=1900 y=100", "star at=2000 y=100"]
    );
    assert!(news(&editor).starts_with("2 things past the finish were cut off"));
    editor.handle(seconds(12));
    assert_eq!(editor.design().things, whole.things);
    send(&mut editor, [seconds(10), Command::Settle, Command::Undo]);
    assert_eq!(*editor.design(), whole);
    assert!(!editor.view(true).can_undo);
}

#[test]
fn a_slower_pace_makes_the_course_longer_rather_than_lose_things() {
    let mut editor = editor_of("");
    send(&mut editor, [pace(400), Command::Settle]);
    tap(&mut editor, (7900, 300));
    editor.handle(pace(200));
    assert_eq!((editor.design().seconds, things(&editor).len()), (40, 1));
}

#[test]
fn a_title_is_cleaned_and_never_left_empty() {
    let mut editor = editor_of("");
    editor.handle(Command::Title(" <b>\u{fffd}Hi\n".into()));
    assert_eq!(editor.design().title, "<b>Hi");
    assert_eq!(editor.file().0, "b-hi.course");
    editor.handle(Command::Title(" ".into()));
    assert_eq!(editor.design().title, "Mine");
}

#[test]
fn limits_show_as_they_near_and_refuse_what_would_pass_them() {
    let near = |editor: &Editor| Meter::all(editor.design()).map(Meter::is_near);
    assert_eq!(near(&editor_of("star at=300 y=0 count=40")), [false; 2]);
    let mut crowded = editor_of(&"star at=300 y=0 count=30 every=1\n".repeat(MAX_AT_ONCE / 30));
    assert_eq!(near(&crowded), [false, true]);
    tap(&mut crowded, (400, 400));
    assert!(news(&crowded).starts_with("Too crowded") && !crowded.view(true).can_undo);

    let mut full = editor_of("");
    send(&mut full, [seconds(90)]);
    for index in 0..=MAX_THINGS as i32 {
        tap(&mut full, (200 + index / 3 * 80, index % 3 * 100));
    }
    assert_eq!(
        (things(&full).len(), near(&full)),
        (MAX_THINGS, [true, false])
    );
    assert!(news(&full).starts_with("The course is full"));
}

#[test]
fn undo_scrolls_to_what_it_changes() {
    let mut editor = editor_of("");
    tap(&mut editor, (3000, 300));
    editor.handle(Command::Undo);
    let area = editor.window.area();
    assert!((area.left..area.right).contains(&3000.0));
}

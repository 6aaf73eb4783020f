use super::*;

#[test]
fn a_tap_places_a_thing_on_the_grid_and_never_in_the_run_up() {
    let mut editor = editor_of("");
    tap(&mut editor, (403, 118));
    pick(&mut editor, Kind::Hornet);
    tap(&mut editor, (20, 500));
    assert_eq!(
        things(&editor),
        ["hornet at=200 y=500", "star at=400 y=120"]
    );
}

#[test]
fn a_swipe_scrolls_and_places_nothing_with_any_tool() {
    for tool in Tool::all() {
        let mut editor = editor_of("");
        editor.handle(Command::Pick(tool));
        let left = editor.window.area().left;
        drag(&mut editor, (450, 300), (250, 320), false);
        assert!((editor.window.area().left - left - 200.0).abs() < 1.0);
        assert!(things(&editor).is_empty() && editor.clip == Clip::Empty);
    }
}

#[test]
fn a_fling_glides_to_rest_and_a_tap_that_catches_it_places_nothing() {
    let fling = |editor: &mut Editor| {
        let from = finger(editor, (450, 300));
        let to = Pointer {
            x: from.x - 90.0,
            ms: 30.0,
            ..from
        };
        send(
            editor,
            [Command::Down(from), Command::Move(to), Command::Up(to)],
        );
        assert!(editor.view(true).needs_frames);
    };
    let mut editor = editor_of("");
    fling(&mut editor);
    let left = editor.window.area().left;
    send(&mut editor, vec![Command::Frame(16.0); 100]);
    assert!(!editor.view(true).needs_frames && editor.window.area().left > left + 300.0);

    fling(&mut editor);
    tap(&mut editor, (1000, 300));
    assert!(!editor.view(true).needs_frames && things(&editor).is_empty());
}

#[test]
fn a_held_finger_or_a_mouse_paints_a_row_that_is_one_step() {
    let row = [250, 320, 390, 460].map(|at| format!("star at={at} y=300"));
    let mut editor = editor_of("");
    drag(&mut editor, (250, 300), (470, 300), true);
    assert_eq!(things(&editor), row);
    editor.handle(Command::Undo);
    assert!(things(&editor).is_empty());

    let [from, to] = [250, 470].map(|at| Pointer {
        is_mouse: true,
        ..finger(&editor, (at, 300))
    });
    send(
        &mut editor,
        [Command::Down(from), Command::Move(to), Command::Up(to)],
    );
    assert_eq!(things(&editor), row);
}

#[test]
fn a_second_finger_or_a_cancel_takes_back_a_stroke() {
    let second = Pointer {
        id: 2,
        ..finger(&editor_of(""), (300, 500))
    };
    for interruption in [Command::Down(second), Command::Cancel] {
        let mut editor = editor_of("");
        let first = finger(&editor, (300, 300));
        send(&mut editor, [Command::Down(first), Command::Held]);
        assert_eq!(editor.view(true).design.things.len(), 1);
        send(
            &mut editor,
            [interruption, Command::Up(first), Command::Up(second)],
        );
        assert!(editor.view(true).design.things.is_empty());
    }
}

#[test]
fn a_drag_moves_one_thing_of_a_row_and_scrolls_at_the_side() {
    let mut editor = editor_of("thorn at=300 y=100 count=2 every=100\nstar at=900 y=50 count=9");
    drag(&mut editor, (410, 110), (260, 410), false);
    let moved = [
        "thorn at=250 y=400",
        "thorn at=300 y=100",
        "star at=900 y=50 count=9",
    ];
    assert_eq!(things(&editor), moved);

    let held = finger(&editor, (250, 400));
    let at_side = Pointer {
        x: STAGE.0 - 5.0,
        ..held
    };
    send(&mut editor, [Command::Down(held), Command::Move(at_side)]);
    send(&mut editor, vec![Command::Frame(100.0); 100]);
    assert!(!editor.view(true).needs_frames);
    editor.handle(Command::Up(at_side));
    assert_eq!(things(&editor)[2], "thorn at=4000 y=400");
}

#[test]
fn the_keyboard_places_paints_moves_and_erases() {
    let mut editor = editor_of("");
    let type_in = |editor: &mut Editor, keys: &str| {
        for key in keys.split(' ') {
            let shifted = key.strip_prefix('+');
            let command = Command::for_stage_key(shifted.unwrap_or(key), shifted.is_some());
            editor.handle(command.unwrap());
        }
    };
    type_in(&mut editor, "ArrowRight Enter +ArrowRight +ArrowRight");
    let row = [230, 300, 370].map(|at| format!("star at={at} y=320"));
    assert_eq!(things(&editor), row);
    type_in(&mut editor, ", Delete , Enter ArrowUp ArrowUp Enter");
    type_in(&mut editor, ". Enter ArrowDown Escape End Enter");
    let left = [
        "star at=230 y=280",
        "star at=370 y=320",
        "star at=4000 y=340",
    ];
    assert_eq!(things(&editor), left);
    let words = editor.view(false).cursor.unwrap();
    assert_eq!(words, "Star, at 20.0 seconds, 47% high");
    assert!(editor.window.area().right > 4000.0);
}

use super::*;

#[test]
fn a_tap_places_a_thing_on_the_grid() {
    let mut editor = editor_of("");
    tap(&mut editor, (403, 118));
    pick(&mut editor, "Hornet");
    tap(&mut editor, (180, 500));
    assert_eq!(
        things(&editor),
        ["hornet at=200 y=500", "star at=400 y=120"]
    );
}

#[test]
fn taps_in_the_shaded_start_place_nothing_and_say_why() {
    let mut editor = editor_of("");
    (0..3).for_each(|_| tap(&mut editor, (60, 300)));
    assert_eq!(
        (things(&editor).len(), &*news(&editor)),
        (0, words::IN_THE_START)
    );
}

#[test]
fn taps_beyond_where_a_piece_may_go_hide_no_second_one_behind_the_first() {
    let mut editor = editor_in(GameKind::CoinRush, "");
    pick(&mut editor, "Ledge");
    (0..3).for_each(|_| tap(&mut editor, (400, 20)));
    assert_eq!(
        (things(&editor).len(), &*news(&editor)),
        (1, words::ALREADY_THERE)
    );
}

#[test]
fn a_pinch_zooms_out_to_the_whole_course_and_a_tap_there_zooms_in() {
    let mut editor = editor_of("star at=3900 y=300");
    let finger_at = |id, x| Pointer {
        id,
        x,
        ..finger(&editor, (0, 300))
    };
    let (one, wide, near) = (finger_at(1, 20.0), finger_at(2, 380.0), finger_at(2, 40.0));
    send(
        &mut editor,
        [
            Command::Down(one),
            Command::Down(wide),
            Command::Move(near),
            Command::Up(near),
            Command::Up(one),
        ],
    );
    let view = editor.view(true);
    assert_eq!(
        (view.is_whole, view.window, view.can_undo),
        (true, (0.0, 1.0), false)
    );
    let (frame, sprites) = (editor.window.frame(), editor.draw().sprites);
    assert!(
        sprites
            .iter()
            .any(|it| it.y == 300.0 && (frame.right - 70.0..frame.right).contains(&it.x))
    );

    tap(&mut editor, (3000, 100));
    let area = editor.window.area();
    assert!(
        area.width() < 700.0
            && (area.left..area.right).contains(&3000.0)
            && things(&editor).len() == 1
    );
}

#[test]
fn keys_zoom_and_a_thing_lands_under_the_finger_at_any_zoom() {
    let mut editor = editor_of("");
    type_in(&mut editor, "-");
    tap(&mut editor, (800, 200));
    assert_eq!(things(&editor), ["star at=800 y=200"]);
    type_in(&mut editor, "- - - -");
    assert!(editor.view(true).is_whole);
    type_in(&mut editor, "+ + + + +");
    assert_eq!(editor.window.squeeze(), 1.0);
}

#[test]
fn shortcuts_go_by_their_letter_or_under_another_script_by_their_place() {
    assert_eq!(
        Command::for_shortcut("я", "KeyZ", false),
        Some(Command::Undo)
    );
    assert_eq!(
        Command::for_shortcut("Я", "KeyZ", true),
        Some(Command::Redo)
    );
    assert_eq!(
        Command::for_shortcut("z", "KeyY", false),
        Some(Command::Undo),
        "German"
    );
    assert_eq!(Command::for_shortcut("w", "KeyZ", false), None, "French");
    assert_eq!(
        Command::for_stage_key("ю", "Period", false),
        Command::for_stage_key(".", "Period", false)
    );
}

#[test]
fn a_swipe_scrolls_and_places_nothing_with_any_tool() {
    for tool in Tool::all(GameKind::Raccoon) {
        let mut editor = editor_of("");
        editor.handle(Command::Pick(tool));
        let left = editor.window.area().left;
        drag(&mut editor, (450, 300), (250, 320), false);
        assert!((editor.window.area().left - left - 200.0).abs() < 1.0);
        assert!(things(&editor).is_empty() && editor.stretch == Stretch::None);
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
    type_in(&mut editor, "ArrowRight Enter ^ArrowRight ^ArrowRight");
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

//! Any hand at all, doing anything in any order.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::engine::Tape;
use crate::engine::testing::seeded;
use crate::games::Recording;

fn any_pointer() -> impl Strategy<Value = Pointer> {
    let parts = (1..3, -20.0f32..410.0, -20.0f32..480.0, any::<bool>());
    parts.prop_map(|(id, x, y, is_mouse)| Pointer {
        id,
        x,
        y,
        ms: 0.0,
        is_mouse,
    })
}

/// A whole gesture, or one stray command.
fn any_act() -> impl Strategy<Value = Vec<Command>> {
    use Command::*;
    const KEYS: &[&str] = &[
        "ArrowLeft",
        "ArrowRight",
        "ArrowUp",
        "ArrowDown",
        "PageDown",
        "End",
        ".",
        ",",
        "Enter",
        "Enter",
        "Delete",
        "Escape",
    ];
    let drag = (any_pointer(), any_pointer()).prop_map(|(from, to)| {
        let to = Pointer {
            x: to.x,
            y: to.y,
            ms: 99.0,
            ..from
        };
        vec![Down(from), Held, Move(to), Frame(200.0), Up(to)]
    });
    let stray = prop_oneof![
        select(Tool::all()).prop_map(Pick),
        any_pointer().prop_map(Down),
        any_pointer().prop_map(Move),
        any_pointer().prop_map(Up),
        (select(KEYS), any::<bool>())
            .prop_map(|(key, shift)| Command::for_stage_key(key, shift).unwrap()),
        select(vec![Undo, Redo, Cancel, Held, Settle, EraseSelected, Blur]),
        (0.0f32..1.0).prop_map(ScrollTo),
        (0..100u32).prop_map(Seconds),
        (0..500u32).prop_map(Pace),
        ".{0,24}".prop_map(Title),
        (
            select(vec![Field::Size, Field::Speed, Field::Reach]),
            -999..999
        )
            .prop_map(|(field, value)| Turn(field, value)),
    ];
    prop_oneof![
        2 => any_pointer().prop_map(|it| vec![Down(it), Up(it)]),
        1 => drag,
        4 => stray.prop_map(|command| vec![command]),
    ]
}

fn any_session() -> impl Strategy<Value = Vec<Command>> {
    prop::collection::vec(any_act(), 0..60).prop_map(|acts| acts.concat())
}

fn editor() -> Editor {
    editor_of("star at=220 y=300 count=30 bow=-200\ngate at=700 y=300 count=2 every=1900")
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn undo_and_redo_pass_through_exactly_the_courses_that_were(session in any_session()) {
        let mut editor = editor();
        let (mut past, mut future) = (Vec::new(), Vec::new());
        for command in session {
            let before = editor.design().clone();
            let is_edit = editor.handle(command.clone()).is_edit;
            editor.handle(Command::Settle);
            let expected = match command {
                Command::Undo => past.pop().inspect(|_| future.push(before.clone())),
                Command::Redo => future.pop().inspect(|_| past.push(before.clone())),
                _ if is_edit => {
                    past.push(before);
                    future.clear();
                    continue;
                }
                _ => None,
            };
            prop_assert_eq!(editor.design(), &expected.unwrap_or(before));
        }
        while let Some(earlier) = past.pop() {
            editor.handle(Command::Undo);
            prop_assert_eq!(editor.design(), &earlier);
        }
        prop_assert!(!editor.view(true).can_undo);
    }

    #[test]
    fn the_course_stays_playable_and_round_trips_as_a_file_and_a_link(session in any_session()) {
        let mut editor = editor();
        for command in session {
            editor.handle(command);
            prop_assert_eq!(editor.shown().check(), Ok(()));
        }
        prop_assert!(editor.test_flight(true).is_some());
        let (design, track) = (Design::clone(editor.design()), editor.test_flight(false).unwrap().track);
        prop_assert_eq!(read_file(&editor.draft().course), Ok(design.clone()));
        let run = Recording { track, tape: Tape::default(), player: Default::default() };
        prop_assert_eq!(remix(&run.encode().unwrap()), Ok(design));
    }
}

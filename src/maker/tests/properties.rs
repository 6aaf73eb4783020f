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
fn any_act(game: GameKind) -> impl Strategy<Value = Vec<Command>> {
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
        "-",
        "+",
        "0",
        "]",
        "[",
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
        select(Tool::all(game)).prop_map(Pick),
        any_pointer().prop_map(Down),
        any_pointer().prop_map(Move),
        any_pointer().prop_map(Up),
        (select(KEYS), any::<bool>())
            .prop_map(|(key, shift)| Command::for_stage_key(key, "", shift).unwrap()),
        select(vec![
            Undo, Redo, Cancel, Held, Settle, Erase, Blur, Change, Repeat, Deselect
        ]),
        select(vec![
            Pick(Tool::Stretch),
            PlaceStretch(Placing::Move),
            PlaceStretch(Placing::Copy)
        ]),
        (0.0f32..1.0).prop_map(ScrollTo),
        (0..100u32).prop_map(|it| Set(Measure::Seconds, it)),
        (select(vec![Measure::Pace, Measure::Goal]), 0..500u32)
            .prop_map(|(measure, it)| Set(measure, it)),
        ".{0,24}".prop_map(Title),
        (
            select(vec![
                Field::Size,
                Field::Speed,
                Field::Reach,
                Field::At,
                Field::Lasts,
                Field::Beats
            ]),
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

fn any_session() -> impl Strategy<Value = (GameKind, Vec<Command>)> {
    let session = |game| {
        prop::collection::vec(any_act(game), 0..60).prop_map(move |acts| (game, acts.concat()))
    };
    select(GameKind::ALL.to_vec()).prop_flat_map(session)
}

fn editor(game: GameKind) -> Editor {
    let things = [
        "green count=6\nred beats=3\ngrey beats=16\ngreen beats=1 count=9",
        "coin at=0 x=100 y=500 count=20 every=3 dx=40\nslider x=400 y=400\nthrow-poison at=2 x=200 count=9 every=20",
        "star at=220 y=300 count=30 bow=-200\ngate at=700 y=300 count=2 every=1900",
    ];
    editor_in(game, things[game as usize])
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn undo_and_redo_pass_through_exactly_the_courses_that_were((game, session) in any_session()) {
        let mut editor = editor(game);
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
    fn the_course_stays_playable_and_round_trips_as_a_file_and_a_link((game, session) in any_session()) {
        let mut editor = editor(game);
        for command in session {
            editor.handle(command);
            prop_assert_eq!(editor.shown().check(), Ok(()));
        }
        let frame = editor.window.frame();
        prop_assert!(frame.left.is_finite() && editor.draw().sprites.iter().all(|it| it.x.is_finite()));
        prop_assert!(editor.view(true).seconds >= 0.0 && editor.settings().iter().all(|it| !it.range.is_empty()));
        prop_assert!(editor.trial(Purpose::TestFromHere).is_some() && editor.trial(Purpose::QuickWay).is_some());
        let (design, track) = (Design::clone(editor.design()), editor.trial(Purpose::Test).unwrap().track);
        prop_assert_eq!(read_file(&editor.draft().course), Ok(design.clone()));
        let run = Recording { track, tape: Tape::default(), player: Default::default() };
        prop_assert_eq!(read_link(&run.encode().unwrap()), Ok(design));
    }

    #[test]
    fn whatever_is_played_the_quick_way_makes_a_course_that_can_be_cleared(
        game in select(GameKind::ALL.to_vec()),
        moves in prop::collection::vec((any::<[bool; 3]>(), 20..60u32), 1..20),
    ) {
        let mut tape = Tape::default();
        for &([left, right, held], ticks) in &moves {
            tape.push(Input { left, right, held, presses: 1 }, 1);
            tape.push(Input { left, right, held, presses: 0 }, ticks);
        }
        let mut editor = on_a_phone(Editor::new(1, blank(game)));
        play(&mut editor, Purpose::QuickWay, |tick, _| tape.at(tick % tape.ticks()).unwrap());
        let most = editor.game.most_points(editor.design()) as i32;
        match game {
            _ if !editor.view(true).can_undo => prop_assert_eq!(news(&editor), editor.game.outline().quick_way.empty),
            GameKind::Reflex => prop_assert!(check(&mut editor).contains("reach the goal")),
            GameKind::CoinRush => prop_assert_eq!(editor.clear().map(VerifiedRun::score), Some(most)),
            // Every star, and all three lives.
            GameKind::Raccoon => prop_assert_eq!(editor.best_score(), Some(things(&editor).len() as i32 + 15)),
        }
    }
}

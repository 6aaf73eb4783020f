use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::Face::{Green, Grey, Red};
use super::*;
use crate::engine::course::Placed;
use crate::engine::testing::seeded;
use crate::games::tests::of_designed_courses;
use crate::games::{GameKind, World, describe};

fn design(pace: u32, goal: u32, faces: &[(Face, i32)]) -> Design {
    let mut design = Design::new(GameKind::Reflex.kit());
    (design.pace, design.goal) = (pace, goal);
    for &(face, beats) in faces {
        let placed = Placed::new(face.piece());
        design.things.push(Placed { beats, ..placed });
    }
    design
}

/// Plays a course of one beat a second, with a press in each of the given ticks.
fn play(goal: u32, faces: &[(Face, i32)], presses: &[u32]) -> (Reflex, Vec<Event>) {
    let (mut game, mut events) = (Reflex::designed(&design(60, goal, faces)), Vec::new());
    while !game.is_over() {
        let is_press = presses.contains(&game.ticks);
        let input = if is_press { Input::TAP } else { Input::IDLE };
        game.step(input, &mut events);
    }
    (game, of_designed_courses(events))
}

fn ending(game: Reflex) -> &'static str {
    (describe(GameKind::Reflex).ending)(&World::Reflex(Box::new(game)))
}

const CLEARED: Event = Event::Cleared { at: MIDDLE };

#[test]
fn it_scores_as_endless_does() {
    let faces = [(Green, 1), (Grey, 1), (Green, 1), (Red, 1)];
    let score = |presses| play(1, &faces, presses).0.score;
    assert_eq!(score(&[]), -2);
    assert_eq!(score(&[0, 50, 119, 240]), 4);
    assert_eq!(score(&[0, 50, 120, 240]), 1);
}

#[test]
fn reaching_the_end_with_the_goal_clears_it() {
    let (game, events) = play(2, &[(Green, 2), (Red, 1)], &[10, 20, 30]);
    assert_eq!(events, [Event::GoalReached, CLEARED]);
    let journey = game.journey().unwrap();
    assert_eq!((journey.percent, journey.goal), (100, 2));
    assert!(journey.is_cleared);
    assert_eq!(ending(game), "You kept the beat");
}

#[test]
fn a_goal_can_be_lost_again_even_to_the_last_green() {
    let (game, events) = play(2, &[(Green, 1), (Green, 1)], &[10, 20]);
    assert_eq!(events, [Event::GoalReached]);
    assert!(!game.journey().unwrap().is_cleared);
    assert_eq!(ending(game), "Short of the goal");
}

#[test]
fn red_ends_it_uncleared_even_in_the_last_tick() {
    let (game, events) = play(1, &[(Green, 2), (Red, 1)], &[10, 359]);
    assert_eq!(events, [Event::GoalReached]);
    let journey = game.journey().unwrap();
    assert_eq!((journey.percent, journey.is_cleared), (99, false));
    assert_eq!(ending(game), "You hit red");
}

#[test]
fn the_first_half_second_forgives_a_stray_tap() {
    for face in [Grey, Red] {
        let after = |tick| {
            let (game, _) = play(1, &[(face, 1), (Green, 1)], &[tick, 130]);
            (game.score, game.journey().unwrap().is_cleared)
        };
        assert_eq!([after(0), after(59)], [(1, true); 2]);
        assert!(!after(60).1);
    }
}

#[test]
fn its_hits_teach_the_lessons_and_are_not_reaction_times() {
    let learnt = |presses| {
        let (game, _) = play(1, &[(Green, 1), (Green, 1)], presses);
        assert_eq!(game.stats().best_reaction(), None);
        let world = World::Reflex(Box::new(game));
        let lessons = describe(GameKind::Reflex).lessons.iter();
        lessons.filter(|lesson| (lesson.is_done)(&world)).count()
    };
    assert_eq!([&[][..], &[5, 125], &[5, 6]].map(learnt), [0, 1, 2]);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn faces_come_in_order_within_a_tick_of_their_beats(
        pace in 60..=400_u32,
        faces in vec((select(&Face::COLOURS[..]), 1..=16), 1..20),
    ) {
        let design = design(pace, 1, &faces);
        let mut game = Reflex::designed(&design);
        let mut beat = 0;
        for (turn, &(face, beats)) in faces.iter().enumerate() {
            let due = f64::from(beat) * 7200.0 / f64::from(pace);
            prop_assert!((due - f64::from(game.ticks)).abs() < 1.0);
            prop_assert_eq!((game.face(), game.is_over()), (face, false));
            while game.turn() == turn as u32 && !game.is_over() {
                game.step(Input::IDLE, &mut Vec::new());
            }
            beat += beats;
        }
        prop_assert_eq!((game.is_over(), game.ticks), (true, design.ticks()));
    }
}

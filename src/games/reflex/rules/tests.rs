use proptest::prelude::*;

use super::*;

const CYCLING: ReflexMode = ReflexMode::Endless(Order::Cycle);

fn tick(game: &mut Reflex, input: Input) {
    game.step(input, &mut Vec::new());
}

fn skip_face(game: &mut Reflex) {
    let turn = game.turn();
    while game.turn() == turn && !game.is_over() {
        tick(game, Input::IDLE);
    }
}

/// The faces that a player who never presses sees, up to `most`.
fn faces(mut game: Reflex, most: usize) -> Vec<Face> {
    let mut next = || {
        let face = (!game.is_over()).then(|| game.face());
        skip_face(&mut game);
        face
    };
    (0..most).map_while(|_| next()).collect()
}

fn colour_counts(faces: &[Face]) -> [usize; 3] {
    Face::COLOURS.map(|colour| faces.iter().filter(|&&face| face == colour).count())
}

/// What one press on the first `face` does: the change in score, and whether the game ended.
fn press_on(mode: ReflexMode, face: Face) -> (i32, bool) {
    let mut game = Reflex::new(1, mode);
    while game.face() != face {
        skip_face(&mut game);
    }
    let before = game.score;
    tick(&mut game, Input::TAP);
    (game.score - before, game.is_over())
}

#[test]
fn classic_alternates_win_and_lose() {
    let seen = faces(Reflex::new(1, ReflexMode::Classic), 4);
    assert_eq!(seen, [Face::Win, Face::Lose, Face::Win, Face::Lose]);
}

#[test]
fn classic_win_is_plus_one_and_lose_is_minus_five() {
    assert_eq!(press_on(ReflexMode::Classic, Face::Win), (1, false));
    assert_eq!(press_on(ReflexMode::Classic, Face::Lose), (-5, false));
}

#[test]
fn classic_never_ends_by_itself_and_costs_nothing_unhit() {
    let mut game = Reflex::new(1, ReflexMode::Classic);
    (0..1000).for_each(|_| skip_face(&mut game));
    assert_eq!((game.score, game.is_over()), (0, false));
}

#[test]
fn green_is_plus_one_grey_is_minus_two_and_red_is_game_over() {
    for mode in [CYCLING, ReflexMode::HighScore(Length::Short, Order::Random)] {
        let results = Face::COLOURS.map(|face| press_on(mode, face));
        assert_eq!(results, [(1, false), (-2, false), (0, true)]);
    }
}

#[test]
fn a_green_that_passes_unhit_is_minus_one_and_scores_may_go_below_zero() {
    let mut game = Reflex::new(1, CYCLING);
    (0..3).for_each(|_| skip_face(&mut game));
    assert_eq!(game.score, -1);
}

#[test]
fn every_fresh_press_counts_and_holding_does_not() {
    let mut game = Reflex::new(1, CYCLING);
    tick(&mut game, Input::TAP);
    tick(
        &mut game,
        Input {
            presses: 2,
            ..Input::IDLE
        },
    );
    tick(
        &mut game,
        Input {
            held: true,
            ..Input::IDLE
        },
    );
    skip_face(&mut game);
    assert_eq!(game.score, 3);
}

#[test]
fn a_press_is_judged_against_the_face_that_was_on_screen() {
    let mut game = Reflex::new(1, CYCLING);
    (1..FACE_TICKS).for_each(|_| tick(&mut game, Input::IDLE));
    tick(
        &mut game,
        Input {
            presses: 2,
            ..Input::IDLE
        },
    );
    assert_eq!((game.score, game.face()), (2, Face::Grey));
}

#[test]
fn cycle_order_is_green_grey_red() {
    assert_eq!(faces(Reflex::new(9, CYCLING), 30), Face::COLOURS.repeat(10));
}

#[test]
fn high_score_ends_after_30_90_or_300_buttons() {
    let shown = |length| {
        faces(
            Reflex::new(1, ReflexMode::HighScore(length, Order::Cycle)),
            999,
        )
    };
    assert_eq!(Length::ALL.map(|length| shown(length).len()), [30, 90, 300]);
}

#[test]
fn endless_shrinks_from_900_towards_400_ms() {
    let mut game = Reflex::new(1, CYCLING);
    assert_eq!(game.face_ticks(), millis(900));
    (0..30).for_each(|_| skip_face(&mut game));
    assert_eq!(game.face_ticks(), millis(650));
    (0..3000).for_each(|_| skip_face(&mut game));
    assert_eq!((game.face_ticks(), game.is_over()), (millis(400), false));
}

#[test]
fn stats_give_accuracy_and_first_hit_reactions() {
    let mut game = Reflex::new(1, ReflexMode::Classic);
    assert_eq!(
        (game.stats.accuracy(), game.stats.best_reaction()),
        (None, None)
    );
    for delay in [40, 5, 20, 5, 30] {
        (0..delay).for_each(|_| tick(&mut game, Input::IDLE));
        (0..2).for_each(|_| tick(&mut game, Input::TAP));
        skip_face(&mut game);
    }
    let stats = game.stats();
    assert_eq!(stats.reactions(), [40, 20, 30]);
    assert_eq!(
        (median(stats.reactions().to_vec()), stats.best_reaction()),
        (Some(30), Some(20))
    );
    assert_eq!(stats.accuracy(), Some(60));
    assert_eq!(stats::median(vec![300, 200, 500, 250]), Some(275));
}

#[test]
fn random_order_depends_on_the_seed() {
    let course = |seed| faces(Reflex::new(seed, ReflexMode::Endless(Order::Random)), 30);
    assert_ne!(course(1), course(2));
}

proptest! {
    #![proptest_config(crate::engine::testing::seeded(64))]

    #[test]
    fn random_keeps_the_ratios_exact_and_opens_on_green(seed: u64) {
        for length in Length::ALL {
            let seen = faces(Reflex::new(seed, ReflexMode::HighScore(length, Order::Random)), 999);
            prop_assert_eq!(colour_counts(&seen), [length.buttons() as usize / 3; 3]);
            prop_assert_eq!(seen[0], Face::Green);
        }
    }

    #[test]
    fn endless_draws_from_bags_with_equal_numbers_of_each(seed: u64) {
        for bag in faces(Reflex::new(seed, ReflexMode::Endless(Order::Random)), 90).chunks(9) {
            prop_assert_eq!(colour_counts(bag), [3; 3]);
        }
    }
}

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::engine::testing::seeded;
use crate::engine::units::WORLD_HEIGHT;
use crate::games::raccoon::tuning::CEILING_Y;

#[test]
fn gravity_pulls_it_down() {
    let mut game = flying(1);
    for _ in 0..seconds(1) {
        step(&mut game, Input::IDLE);
    }
    assert!(game.flyer.y > Flyer::START.y + px(100));
}

#[test]
fn a_press_makes_it_fly_up() {
    let mut game = flying(1);
    wait(&mut game, 1);
    let at = game.flyer.position();
    assert_eq!(step(&mut game, Input::TAP), [Event::Flapped { at }]);
    assert!(game.flyer.y < at.y);
}

#[test]
fn it_cannot_pass_the_top() {
    let mut game = flying(1);
    for _ in 0..seconds(2) {
        step(&mut game, Input::TAP);
        assert!(game.flyer.y >= CEILING_Y);
    }
    assert_eq!(game.flyer.y, CEILING_Y);
    step(&mut game, Input::IDLE);
    assert!(game.flyer.y > CEILING_Y, "it does not stick there");
}

#[test]
fn falling_below_the_bottom_is_game_over_however_many_lives_are_left() {
    let mut game = flying(1);
    let events = (0..seconds(3)).flat_map(|_| step(&mut game, Input::IDLE));
    assert_eq!(events.filter(|&event| event == Event::Fell).count(), 1);
    assert!(game.is_over() && game.flyer.y > px(WORLD_HEIGHT));
    assert_eq!(game.status().lives, 3);
}

#[test]
fn it_starts_with_three_lives() {
    assert_eq!(Raccoon::new(1).status().lives, 3);
}

#[test]
fn touching_an_enemy_takes_one_life() {
    for kind in [
        Kind::Hornet,
        Kind::Puffer,
        Kind::Thorn,
        Kind::Bat,
        Kind::Hawk,
    ] {
        let mut game = flying(1);
        assert!(matches!(meet(&mut game, kind)[..], [Event::Hurt { .. }]));
        assert_eq!(game.status().lives, 2, "{kind:?}");
    }
}

#[test]
fn at_zero_lives_it_is_game_over() {
    let mut game = flying(1);
    for _ in 0..3 {
        wait(&mut game, seconds(2));
        assert!(!game.is_over());
        meet(&mut game, Kind::Hornet);
    }
    assert!(game.is_over());
    let before = digest(&game);
    assert_eq!(step(&mut game, Input::TAP), []);
    assert_eq!((digest(&game), game.status().lives), (before, 0));
}

#[test]
fn a_star_scores_one() {
    let mut game = flying(1);
    assert!(matches!(
        meet(&mut game, Kind::Star)[..],
        [Event::Star { .. }]
    ));
    step(&mut game, Input::IDLE);
    assert_eq!(game.status().score, 1);
}

#[test]
fn a_mushroom_adds_a_life_up_to_three() {
    let mut game = flying(1);
    meet(&mut game, Kind::Hornet);
    for expected in [true, false] {
        let events = meet(&mut game, Kind::Mushroom);
        assert!(matches!(events[..], [Event::Mushroom { gained, .. }] if gained == expected));
        assert_eq!((game.status().lives, game.status().score), (3, 0));
    }
}

#[test]
fn enemies_come_at_random_heights_and_speeds() {
    let (mut heights, mut speeds) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..40 {
        let mut first = None;
        watch(seed, seconds(8), |course, _| {
            first = first.or(enemies_on_screen(course).next().copied());
        });
        heights.insert(first.unwrap().height);
        speeds.insert(first.unwrap().speed_percent);
    }
    assert!(heights.len() > 15, "{heights:?}");
    assert!(speeds.len() > 15, "{speeds:?}");
}

#[test]
fn enemies_are_dropped_once_off_screen() {
    let mut leftmost = 0;
    watch(1, seconds(90), |course, _| {
        let xs = course.things_mut().iter().map(|thing| thing.position().x);
        leftmost = xs.fold(leftmost, Fixed::min);
    });
    assert!((px(-48)..px(-42)).contains(&leftmost));
}

#[test]
fn with_time_come_three_levels_each_harder() {
    let mut level_ups = Vec::new();
    let mut enemies_passed = [0; 3];
    for seed in 0..10 {
        watch(seed, seconds(100), |course, events| {
            let (ticks, pace) = (course.ticks(), course.pace());
            if let [Event::LevelUp { level }, ..] = events {
                level_ups.push((*level, ticks));
            }
            if let Some(count) = enemies_passed.get_mut((ticks / seconds(30)) as usize) {
                let passing = |enemy: &&Thing| (0..pace).contains(&enemy.ahead);
                *count += enemies_on_screen(course).filter(passing).count();
            }
        });
    }
    assert_eq!(level_ups, [(2, seconds(30)), (3, seconds(60))].repeat(10));
    assert!(enemies_passed.is_sorted(), "{enemies_passed:?}");
}

/// Flaps at each of `floors` for a second, keeping on even into enemies.
fn play(seed: u64, floors: &[i32], mut look: impl FnMut(&Raccoon)) -> Raccoon {
    let mut game = flying(seed);
    for &floor in floors {
        for _ in 0..seconds(1) {
            let flap = game.flyer.y > px(floor);
            step(&mut game, if flap { Input::TAP } else { Input::IDLE });
            look(&game);
        }
    }
    game
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn lives_stay_within_zero_to_three_and_the_score_never_falls(
        seed: u64,
        floors in prop::collection::vec(0..660, 90),
    ) {
        let mut score = 0;
        play(seed, &floors, |game| {
            let status = game.status();
            assert!((0..=3).contains(&status.lives) && status.score >= score);
            assert!(status.lives > 0 || game.is_over());
            score = status.score;
        });
    }

    #[test]
    fn one_seed_and_input_list_give_one_run(
        seed: u64,
        floors in prop::collection::vec(0..660, 20),
    ) {
        let outcome = |seed| digest(&play(seed, &floors, |_| {}));
        prop_assert_eq!(outcome(seed), outcome(seed));
        prop_assert_ne!(outcome(seed), outcome(seed ^ 1));
    }
}

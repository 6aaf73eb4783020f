//! The ways in which movement forgives.

use super::*;

fn jumps(event: Option<Event>) -> bool {
    matches!(event, Some(Event::Jumped { .. }))
}

#[test]
fn full_speed_comes_within_a_tenth_of_a_second_and_stopping_is_quicker() {
    let mut game = CoinRush::new(1);
    play(&mut game, RIGHT, 1);
    assert!(game.runner.velocity.x < RUN_SPEED / 2);
    play(&mut game, RIGHT, millis(100) - 1);
    assert_eq!(game.runner.velocity.x, RUN_SPEED);
    play(&mut game, Input::IDLE, millis(60));
    assert_eq!(game.runner.velocity.x, 0);
}

#[test]
fn the_jump_is_higher_while_held() {
    let heights = [0, millis(120), seconds(1)].map(|hold_ticks| {
        let path = jump_path(Runner::new(), hold_ticks);
        let top = path.iter().map(|runner| runner.feet.y).min().unwrap();
        (GROUND_Y - top) / px(1)
    });
    let [tap, half, full] = heights;
    assert!(
        tap > 50 && half > tap + 20 && full > half + 20,
        "{heights:?}"
    );
}

#[test]
fn there_is_no_second_jump_in_the_air() {
    let mut runner = Runner::new();
    assert_eq!(
        (0..millis(500))
            .filter(|_| jumps(runner.step(PRESS)))
            .count(),
        1
    );
}

#[test]
fn coyote_time_allows_a_jump_for_a_tenth_of_a_second_after_a_ledge() {
    let jumps_after = |ticks| {
        let mut runner = standing_at(LEDGE_XS[0], LEDGE_Y);
        while runner.grounded {
            runner.step(RIGHT);
        }
        for _ in 1..ticks {
            runner.step(RIGHT);
        }
        jumps(runner.step(PRESS))
    };
    assert!(jumps_after(millis(100)));
    assert!(!jumps_after(millis(100) + 1));
}

#[test]
fn the_jump_buffer_keeps_a_press_made_80_ms_before_landing() {
    let path = jump_path(Runner::new(), seconds(1));
    let jumps_if_early_by = |ticks: u32| {
        let mut runner = path[path.len() - 1 - ticks as usize];
        runner.step(PRESS);
        (0..seconds(1)).any(|_| jumps(runner.step(HOLD)))
    };
    assert!(jumps_if_early_by(millis(80)));
    assert!(!jumps_if_early_by(millis(80) + 1));
}

#[test]
fn ledges_are_one_way() {
    for x in LEDGE_XS {
        let lands_at = |hold| {
            jump_path(standing_at(x, GROUND_Y), hold)
                .pop()
                .unwrap()
                .feet
                .y
        };
        assert_eq!(lands_at(seconds(1)), LEDGE_Y, "up through, then onto it");
        assert_eq!(lands_at(0), GROUND_Y, "a hop falls short");
    }
}

#[test]
fn a_running_jump_crosses_from_ledge_to_ledge() {
    let mut runner = standing_at(LEDGE_XS[0], LEDGE_Y);
    while runner.grounded {
        runner.step(RIGHT);
    }
    runner.step(Input {
        right: true,
        ..PRESS
    });
    while !runner.grounded {
        runner.step(Input {
            right: true,
            ..HOLD
        });
    }
    assert!(runner.feet.x > WIDTH / 2 && runner.feet.y == LEDGE_Y);
}

#[test]
fn a_jump_reports_one_take_off_and_one_landing() {
    let mut runner = Runner::new();
    let feet = runner.feet;
    let events = [PRESS]
        .into_iter()
        .chain([HOLD; 200])
        .filter_map(|input| runner.step(input));
    assert_eq!(
        Vec::from_iter(events),
        [Event::Jumped { feet }, Event::Landed { feet }]
    );
}

#[test]
fn the_raccoon_wraps_at_the_sides_and_reaches_across_them() {
    for (input, from, to) in [
        (LEFT, px(5), WIDTH - px(20)),
        (RIGHT, WIDTH - px(5), px(20)),
    ] {
        let mut runner = standing_at(from, GROUND_Y);
        assert!(runner.touches(Kind::Coin, Point::new(to, GROUND_Y - ITEM_RADIUS)));
        for _ in 0..millis(100) {
            runner.step(input);
        }
        assert!((runner.feet.x - to).abs() < px(10));
    }
}

#[test]
fn a_short_grace_follows_paralysis() {
    let mut game = CoinRush::new(1);
    offer(&mut game, Kind::Poison);
    for _ in 1..PARALYSIS_TICKS + GRACE_TICKS {
        assert_eq!(offer(&mut game, Kind::Poison), []);
    }
    assert!(!game.runner.is_paralysed());
    offer(&mut game, Kind::Poison);
    assert!(game.runner.is_paralysed());
}

#[test]
fn a_near_miss_catches_a_coin_but_not_poison() {
    let graze = |kind| offer_at(&mut CoinRush::new(1), kind, (36, 0)).len();
    assert_eq!((graze(Kind::Coin), graze(Kind::Poison)), (1, 0));
}

//! The fixed rules of the clock, the raccoon and the things that it can catch.

use super::*;

#[test]
fn the_clock_starts_at_30_s_and_the_run_ends_at_0() {
    let mut game = CoinRush::new(1);
    assert_eq!(game.status().seconds, 30);
    play(&mut game, Input::IDLE, seconds(30) - 1);
    assert_eq!((game.status().seconds, game.is_over()), (1, false));
    assert!(play(&mut game, Input::IDLE, 1).contains(&Event::TimeUp));
    assert_eq!((game.status().seconds, game.is_over()), (0, true));
    assert_eq!(offer(&mut game, Kind::Coin), [], "nothing happens after");
}

#[test]
fn each_coin_scores_1() {
    let mut game = CoinRush::new(1);
    offer(&mut game, Kind::Coin);
    assert_eq!((game.score, game.items.len()), (1, 0));
    offer_at(&mut game, Kind::Coin, (100, 0));
    assert_eq!((game.score, game.items.len()), (1, 1));
}

#[test]
fn every_100th_coin_adds_5_s() {
    let mut game = CoinRush::new(1);
    let is_bonus = |event: &Event| matches!(event, Event::TimeBonus { .. });
    let paying = (1..=350).filter(|_| offer(&mut game, Kind::Coin).iter().any(is_bonus));
    assert_eq!(Vec::from_iter(paying), [100, 200, 300]);
    assert_eq!(game.ticks + game.ticks_left, seconds(45));
}

#[test]
fn a_bonus_on_the_last_tick_saves_the_run() {
    let mut game = CoinRush::new(1);
    (game.score, game.ticks_left) = (99, 1);
    offer(&mut game, Kind::Coin);
    assert_eq!((game.status().seconds, game.is_over()), (5, false));
}

#[test]
fn the_last_five_seconds_are_announced() {
    let events = play(&mut CoinRush::new(1), Input::IDLE, seconds(30));
    let announced = events.iter().filter_map(|event| match event {
        Event::FinalSecond { left } => Some(*left),
        _ => None,
    });
    assert_eq!(Vec::from_iter(announced), [5, 4, 3, 2, 1]);
}

#[test]
fn coins_in_quick_succession_make_a_streak() {
    let mut game = CoinRush::new(1);
    let streaks = [0, 10, 10, STREAK_TICKS, 10].map(|pause| {
        play(&mut game, Input::IDLE, pause);
        match offer(&mut game, Kind::Coin)[..] {
            [Event::Coin { streak, .. }] => streak,
            _ => 0,
        }
    });
    assert_eq!(streaks, [1, 2, 3, 1, 2]);
}

#[test]
fn the_raccoon_moves_left_and_right_and_jumps() {
    let start = Runner::new().feet;
    let moves = [LEFT, RIGHT, PRESS, HOLD].map(|input| {
        let mut game = CoinRush::new(1);
        play(&mut game, input, 10);
        let feet = game.runner.feet;
        ((feet.x - start.x).signum(), (feet.y - start.y).signum())
    });
    assert_eq!(moves, [(-1, 0), (1, 0), (0, -1), (0, 0)]);
}

#[test]
fn poison_paralyses_for_2_s_with_no_moving() {
    let mut game = CoinRush::new(1);
    play(&mut game, RIGHT, 20);
    assert!(matches!(
        offer(&mut game, Kind::Poison)[..],
        [Event::Poisoned { .. }]
    ));
    let stuck = game.runner.feet;
    play(
        &mut game,
        Input {
            right: true,
            ..PRESS
        },
        seconds(2),
    );
    assert_eq!(game.runner.feet, stuck);
    play(&mut game, RIGHT, 1);
    assert!(game.runner.feet.x > stuck.x);
}

#[test]
fn poison_paralyses_for_2_s_with_no_collecting() {
    let mut game = CoinRush::new(1);
    offer(&mut game, Kind::Poison);
    let kinds = [Kind::Coin, Kind::Star, Kind::Mushroom];
    for &kind in kinds.iter().cycle().take(seconds(2) as usize - 1) {
        assert_eq!(offer(&mut game, kind), []);
    }
    offer(&mut game, Kind::Coin);
    assert_eq!(game.score, 1);
}

#[test]
fn a_star_makes_the_raccoon_immune_to_poison_for_a_while() {
    let mut game = CoinRush::new(1);
    assert!(matches!(
        offer(&mut game, Kind::Star)[..],
        [Event::StarPower { .. }]
    ));
    assert_eq!(game.star_ticks_left(), STAR_TICKS);
    play(&mut game, Input::IDLE, STAR_TICKS - 2);
    assert!(matches!(
        offer(&mut game, Kind::Poison)[..],
        [Event::PoisonBlocked { .. }]
    ));
    assert!(game.items.is_empty() && !game.runner.is_paralysed());
    offer(&mut game, Kind::Poison);
    assert!(game.runner.is_paralysed());
}

#[test]
fn a_good_mushroom_makes_it_grow_for_a_while_so_that_it_collects_more() {
    let far_coins_caught = |game: &mut CoinRush| {
        [(-48, 0), (48, 0), (0, -75)].map(|offset| offer_at(game, Kind::Coin, offset).len())
    };
    let mut game = CoinRush::new(1);
    assert_eq!(far_coins_caught(&mut game), [0; 3]);
    assert!(matches!(
        offer(&mut game, Kind::Mushroom)[..],
        [Event::Grew { .. }]
    ));
    assert_eq!(game.growth_ticks_left(), GROWTH_TICKS);
    play(&mut game, Input::IDLE, GROWTH_TICKS - 4);
    assert_eq!(far_coins_caught(&mut game), [1; 3]);
    assert_eq!(far_coins_caught(&mut game), [0; 3]);
}

#[test]
fn thrown_things_arc_bounce_off_walls_and_floor_blink_then_vanish() {
    let mut coin = Item::new(
        Kind::Coin,
        Point::new(px(900), SACK_Y),
        Point::new(px(1), -px(1)),
    );
    let path = Vec::from_iter((0..seconds(9)).map_while(|_| coin.step().then_some(coin)));
    let first = |test: fn(&Item) -> bool| path.iter().position(test).unwrap();
    let falling = first(|coin| coin.velocity.y > 0);
    let off_wall = first(|coin| coin.velocity.x < 0);
    let off_floor = first(|coin| coin.position.y == GROUND_Y - ITEM_RADIUS && coin.velocity.y < 0);
    let blinking = first(Item::is_blinking);
    assert!([1, falling, off_wall, off_floor, blinking, path.len()].is_sorted());
    assert_eq!(path.len() - off_floor, COIN_LINGER_TICKS as usize - 1);
}

#[test]
fn thrown_things_land_on_ledges() {
    let mut coin = Item::new(
        Kind::Coin,
        Point::new(LEDGE_XS[0], SACK_Y),
        Point::default(),
    );
    let lowest = std::iter::from_fn(|| coin.step().then_some(coin.position.y)).max();
    assert_eq!(lowest, Some(LEDGE_Y - ITEM_RADIUS));
}

//! The magpie and its throws, over many seeds.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::games::coin_rush::rules::patterns::PATTERNS;
use crate::games::{Mode, Track};

/// The least time between poison appearing and its reaching any raccoon.
const POISON_NOTICE_TICKS: u32 = millis(600);
/// Half the width of the magpie's picture.
const MAGPIE_REACH: i32 = px(70);

/// Shows `watch` the tick, the magpie and what it has just thrown, for `ticks` ticks.
fn fly(seed: u64, ticks: u32, mut watch: impl FnMut(u32, &Magpie, &[Item])) {
    let (mut magpie, mut thrown) = (Magpie::new(seed), Vec::new());
    for tick in 0..ticks {
        thrown.clear();
        magpie.step(tick, &mut thrown, &mut Vec::new());
        watch(tick, &magpie, &thrown);
    }
}

/// The tick of each `kind` thrown in the first `ticks`.
fn throws_of(kind: Kind, seed: u64, ticks: u32) -> Vec<u32> {
    let mut times = Vec::new();
    fly(seed, ticks, |tick, _, thrown| {
        times.extend(thrown.iter().filter(|item| item.kind == kind).map(|_| tick));
    });
    times
}

/// Half a minute or so of arbitrary play.
fn any_inputs() -> impl Strategy<Value = Vec<Input>> {
    let stretch = any::<[bool; 4]>().prop_map(|[left, right, held, press]| {
        let mut inputs = [Input {
            left,
            right,
            held,
            presses: 0,
        }; 30];
        inputs[0].presses = press.into();
        inputs
    });
    prop::collection::vec(stretch, 120).prop_map(|stretches| stretches.concat())
}

#[test]
fn there_are_at_least_six_patterns_and_each_grows_harder() {
    assert!(PATTERNS.len() >= 6);
    for pattern in PATTERNS {
        let volleys = |heat| {
            pattern
                .volleys
                .iter()
                .filter(|one| one.min_heat <= heat)
                .count()
        };
        assert!(
            volleys(0) < volleys(2) && volleys(2) <= volleys(MAX_HEAT),
            "{pattern:?}"
        );
        assert!(
            pattern.period() > WIND_UP_TICKS + pattern.throw_ticks(),
            "{pattern:?}"
        );
    }
}

#[test]
fn object_counts_stay_bounded_for_an_hour() {
    let (mut game, mut events, mut most) = (CoinRush::new(1), Vec::new(), 0);
    // Paralysis keeps the raccoon from thinning the count.
    for _ in 0..seconds(3600) {
        game.ticks_left = START_TICKS;
        game.runner.paralyse();
        events.clear();
        game.step(Input::IDLE, &mut events);
        most = most.max(game.items.len());
    }
    assert!((30..=ITEM_CAPACITY).contains(&most), "{most} at once");
}

proptest! {
    #![proptest_config(crate::engine::testing::seeded(32))]

    #[test]
    fn the_magpie_flies_left_and_right_at_random_speeds_and_never_leaves_the_screen(seed: u64) {
        let (mut speeds, mut last) = (BTreeSet::new(), 0);
        fly(seed, seconds(120), |_, magpie, _| {
            assert!((MAGPIE_REACH..=WIDTH - MAGPIE_REACH).contains(&magpie.x));
            if magpie.pose == Pose::Cruising && magpie.velocity == last {
                speeds.insert(last);
            }
            last = magpie.velocity;
        });
        prop_assert!(speeds.range(..0).count() >= 5 && speeds.range(1..).count() >= 5);
    }

    #[test]
    fn it_throws_hundreds_of_coins_in_a_run_and_some_poison_mushrooms(seed: u64) {
        let count = |kind| throws_of(kind, seed, seconds(30)).len();
        prop_assert!((390..=450).contains(&count(Kind::Coin)));
        prop_assert!((10..=45).contains(&count(Kind::Poison)));
        prop_assert_eq!((count(Kind::Star), count(Kind::Mushroom)), (2, 2));
    }

    #[test]
    fn coins_come_at_under_20_a_second(seed: u64) {
        // Any hundred take longer than the five seconds that they earn.
        for hundred in throws_of(Kind::Coin, seed, seconds(120)).windows(101) {
            prop_assert!(hundred[100] - hundred[0] > BONUS_TICKS);
        }
    }

    #[test]
    fn every_run_ends_even_for_a_perfect_collector(seed: u64) {
        let mut game = CoinRush::new(seed);
        while !game.is_over() && game.ticks < seconds(120) {
            game.items.retain(|item| item.kind == Kind::Coin);
            for coin in &mut game.items {
                coin.position = game.runner.feet;
            }
            game.step(Input::IDLE, &mut Vec::new());
        }
        prop_assert!(game.is_over());
        prop_assert_eq!(game.score as usize, throws_of(Kind::Coin, seed, game.ticks - 1).len());
    }

    #[test]
    fn the_opening_is_free_of_poison_and_later_throws_hold_more(seed: u64) {
        let times = throws_of(Kind::Poison, seed, seconds(60));
        let early = times.iter().filter(|&&tick| tick < seconds(30)).count();
        prop_assert!(times[0] > seconds(6) && times.len() > early * 2);
    }

    #[test]
    fn every_throw_follows_a_wind_up_that_warns_of_its_poison(seed: u64) {
        let (mut wound_up, mut warned, mut poisons) = (0, false, 0);
        fly(seed, seconds(60), |_, magpie, thrown| {
            poisons += thrown.iter().filter(|item| item.kind == Kind::Poison).count();
            assert!(thrown.is_empty() || wound_up >= millis(400));
            match magpie.pose {
                Pose::WindingUp => (wound_up, warned) = (wound_up + 1, magpie.threatens()),
                Pose::Throwing => {}
                Pose::Cruising => {
                    assert_eq!(warned, poisons > 0);
                    (wound_up, warned, poisons) = (0, false, 0);
                }
            }
        });
    }

    #[test]
    fn poison_is_always_seen_coming(seed: u64) {
        let mut giant = standing_at(LEDGE_XS[0], LEDGE_Y);
        giant.effects.growth = GROWTH_TICKS;
        let path = jump_path(giant, seconds(1));
        let mut highest = *path.iter().min_by_key(|runner| runner.feet.y).unwrap();
        fly(seed, seconds(90), |_, _, thrown| {
            for mut poison in thrown.iter().copied().filter(|item| item.kind == Kind::Poison) {
                while !highest.touches(Kind::Poison, poison.position) {
                    assert!(poison.step());
                    highest.feet.x = poison.position.x;
                }
                assert!(poison.age >= POISON_NOTICE_TICKS, "after {} ticks", poison.age);
            }
        });
    }

    #[test]
    fn the_course_never_depends_on_the_player(seed: u64, inputs in any_inputs()) {
        let mut game = CoinRush::new(seed);
        fly(seed, START_TICKS, |tick, magpie, thrown| {
            game.step(inputs[tick as usize], &mut Vec::new());
            let played = game.items.iter().filter(|item| item.age == 1).copied();
            let unplayed = thrown.iter().copied().filter_map(|mut item| item.step().then_some(item));
            assert!(played.eq(unplayed));
            assert_eq!(game.magpie(), magpie.sighting());
        });
    }

    #[test]
    fn everything_stays_in_the_world(seed: u64, inputs in any_inputs()) {
        let mut game = CoinRush::new(seed);
        for input in inputs {
            game.step(input, &mut Vec::new());
            for place in game.items.iter().map(|item| item.position).chain([game.runner.feet]) {
                prop_assert!((0..WIDTH).contains(&place.x) && (px(70)..=GROUND_Y).contains(&place.y));
            }
        }
    }

    #[test]
    fn one_seed_and_input_list_give_one_run(seed: u64, inputs in any_inputs()) {
        let checksum = |seed| {
            let mut world = Track::seeded(Mode::CoinRush, seed).world();
            inputs.iter().for_each(|&input| world.step(input, &mut Vec::new()));
            world.checksum()
        };
        prop_assert_eq!(checksum(seed), checksum(seed));
        prop_assert_ne!(checksum(seed), checksum(seed ^ 1));
    }
}

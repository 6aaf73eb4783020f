use proptest::prelude::*;

use super::*;
use crate::engine::testing::seeded;
use crate::engine::units::WORLD_WIDTH;
use crate::games::raccoon::rules::sky::MAX_THINGS;
use crate::games::raccoon::tuning::{CEILING_Y, FALLEN_Y, PACE, RAMP_TICKS};

#[test]
fn each_level_brings_new_enemies() {
    use Kind::*;
    for seed in 0..20 {
        let mut first_seen = [None; 7];
        watch(seed, seconds(100), |course, _| {
            for enemy in enemies_on_screen(course) {
                first_seen[enemy.kind as usize].get_or_insert(course.level());
            }
        });
        let levels = [Hornet, Puffer, Thorn, Bat, Hawk].map(|kind| first_seen[kind as usize]);
        assert_eq!(levels, [1, 1, 2, 2, 3].map(Some), "seed {seed}");
    }
}

#[test]
fn the_pace_keeps_rising_after_level_three_up_to_a_ceiling() {
    let mut paces = Vec::new();
    watch(1, RAMP_TICKS + seconds(60), |course, _| {
        paces.push(course.pace())
    });
    assert!(paces.is_sorted());
    assert!(paces[seconds(120) as usize] > paces[seconds(90) as usize]);
    assert!(
        paces[RAMP_TICKS as usize..]
            .iter()
            .all(|&pace| pace == PACE.1)
    );
}

#[test]
fn a_hawk_warns_for_a_second_in_plain_sight_before_it_dives() {
    let mut warnings = 0;
    watch(1, seconds(240), |course, events| {
        if !events.contains(&Event::Warning) {
            return;
        }
        warnings += 1;
        let just_perched = |thing: &&Thing| thing.warning_percent() == Some(0);
        let mut hawk = *course.on_screen().find(just_perched).unwrap();
        let perch = hawk.position();
        assert!(perch.x < px(WORLD_WIDTH - 48) && perch.y > px(100));
        hawk.ahead -= PACE.1 * millis(990) as i32;
        assert_eq!(hawk.position(), perch);
    });
    assert!(warnings >= 8);
}

#[test]
fn no_height_is_safe_for_long() {
    for y in (CEILING_Y..FALLEN_Y).step_by(px(20) as usize) {
        let mut body = Raccoon::new(1).body();
        body.centre.y = y;
        let mut touched = false;
        watch(1, seconds(60), |course, _| {
            touched |= course.hazards().any(|enemy| enemy.touches(body));
        });
        assert!(touched, "at {} px", y / px(1));
    }
}

#[test]
fn object_counts_stay_bounded_for_an_hour() {
    let mut game = flying(1);
    let mut events = Vec::new();
    for _ in 0..seconds(3600) {
        (game.flyer, game.lives) = (Flyer::START, 3);
        events.clear();
        game.step(Input::IDLE, &mut events);
    }
    assert_eq!(game.status().seconds, 3600);
    assert_eq!(game.sky.things_mut().capacity(), MAX_THINGS);
    assert!(events.capacity() <= 8);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_first_three_seconds_have_no_enemies(seed: u64) {
        watch(seed, seconds(3), |course, _| assert_eq!(enemies_on_screen(course).count(), 0));
    }

    #[test]
    fn nothing_appears_in_mid_screen_or_outgrows_its_store(seed: u64) {
        let mut drawn_to = Fixed::MAX;
        watch(seed, seconds(200), |course, _| {
            let pace = course.pace();
            let things = course.things_mut();
            assert!(things.len() <= MAX_THINGS);
            // A new pattern lies beyond all that came before it.
            let mut new = things.iter().filter(|thing| thing.ahead > drawn_to - pace);
            assert!(new.all(|thing| !thing.is_on_screen()));
            drawn_to = things.iter().map(|thing| thing.ahead).max().unwrap();
        });
    }

    #[test]
    fn no_pickup_passes_inside_an_enemy(seed: u64) {
        watch(seed, seconds(200), |course, _| {
            let passing = |thing: &&Thing| (0..course.pace()).contains(&thing.ahead);
            for pickup in course.on_screen().filter(passing).filter(|t| !t.kind.is_enemy()) {
                let body = Circle { centre: pickup.position(), radius: px(FLYER_RADIUS) };
                assert!(!course.hazards().any(|enemy| enemy.touches(body)));
            }
        });
    }

    #[test]
    fn the_course_never_depends_on_the_player(seed: u64, hover in 0..500, floor in 100..600) {
        let mut game = Raccoon::new(seed);
        for _ in 0..hover {
            step(&mut game, Input::IDLE);
        }
        watch(seed, seconds(100), |alone, _| {
            game.lives = 3;
            let flap = game.is_hovering() || game.flyer.y > px(floor);
            step(&mut game, if flap { Input::TAP } else { Input::IDLE });
            assert!(enemies_on_screen(&game.sky).eq(enemies_on_screen(alone)));
            // Pickups differ only by having been taken.
            let mut offered = alone.on_screen();
            assert!(game.sky.on_screen().all(|thing| offered.any(|same| same == thing)));
        });
    }
}

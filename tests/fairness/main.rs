//! No Raccoon course is unwinnable. `examples/fairness.rs` runs the same proof on more seeds.

mod proof;
mod search;

use proof::{Fault, fly, prove};
use ringtail_arcade::game::raccoon::Circle;
use ringtail_arcade::game::units::{Point, WORLD_HEIGHT, px, seconds};
use search::{Sky, find_path};

#[test]
fn every_course_has_a_way_through_with_room_to_spare() {
    // Players type small seeds; the site draws large ones.
    for seed in (0..150).flat_map(|seed| [seed, u64::MAX / 151 * (seed + 1)]) {
        assert_eq!(prove(seed).err(), None, "seed {seed}");
    }
}

/// The course of seed 1, with a wall across its quiet opening that leaves `gap` pixels open.
fn walled(gap: i32) -> Sky {
    let mut sky = Sky::survey(1);
    for offset in (gap / 2 + 32..WORLD_HEIGHT).step_by(64) {
        for y in [300 - offset, 300 + offset] {
            for tick in 0..120 {
                let centre = Point::new(px(340 - 2 * tick as i32), px(y));
                let radius = px(32);
                sky.block(seconds(2) + tick, Circle { centre, radius });
            }
        }
    }
    sky
}

#[test]
fn a_blocked_course_fails_the_check() {
    assert!(find_path(&walled(200)).is_some());
    assert_eq!(find_path(&walled(0)), None);
}

#[test]
fn a_gap_with_no_room_to_spare_fails_the_check() {
    assert_eq!(find_path(&walled(68)), None);
}

#[test]
fn the_path_of_another_course_fails_in_the_real_game() {
    let flaps = find_path(&Sky::survey(1)).unwrap();
    assert_eq!(fly(1, &flaps), Ok(()));
    assert!(matches!(fly(2, &flaps), Err(Fault::TooClose { .. })));
}

#[test]
fn a_seventh_flap_a_second_fails_the_check() {
    assert_eq!(fly(1, &[0, 20, 39]), Err(Fault::FlapsTooFast { tick: 39 }));
}

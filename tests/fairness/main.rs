//! No Raccoon course is unwinnable. `examples/fairness.rs` runs the same proof on more seeds.

mod proof;

use proof::{Fault, find_path, fly, prove};
use ringtail_arcade::games::read_design;
use ringtail_arcade::games::{Mode, Track};

fn assert_a_way_through_with_room_to_spare(seeds: impl Iterator<Item = u64>) {
    for seed in seeds {
        assert_eq!(prove(seed).err(), None, "seed {seed}");
    }
}

#[test]
fn every_small_seed_that_a_player_types_has_a_way_through() {
    assert_a_way_through_with_room_to_spare(0..150);
}

#[test]
fn every_large_seed_that_the_site_draws_has_a_way_through() {
    assert_a_way_through_with_room_to_spare((1..=150).map(|step| u64::MAX / 151 * step));
}

/// An empty course, but for a wall that leaves `gap` pixels open.
fn walled(gap: i32) -> Track {
    let (above, below) = (320 - gap / 2 - 32, 320 + gap / 2 + 32);
    let count = above / 64 + 1;
    let file = format!(
        "ringtail-course 1\ntitle Wall\ngame raccoon\nworld hills\nseconds 10\npace 240\n\
         thorn at=600 y={above} count={count} every=0 dy=-64\n\
         thorn at=600 y={below} count={count} every=0 dy=64"
    );
    Track::designed(read_design(&file).unwrap()).unwrap()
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
    let flaps = find_path(&Track::seeded(Mode::Raccoon, 1)).unwrap();
    assert_eq!(fly(1, &flaps), Ok(()));
    assert!(matches!(fly(2, &flaps), Err(Fault::TooClose { .. })));
}

#[test]
fn a_seventh_flap_a_second_fails_the_check() {
    assert_eq!(fly(1, &[0, 20, 39]), Err(Fault::FlapsTooFast { tick: 39 }));
}

use super::*;
use crate::games::raccoon::tuning::{FLAP_SPEED, GRAVITY, MAX_FALL_SPEED};

/// The raccoon at each tick after one flap, until it has fallen.
fn arc(input: Input) -> Vec<Flyer> {
    let mut game = flying(1);
    let mut arc = vec![game.flyer];
    while !game.is_over() {
        step(&mut game, input);
        arc.push(game.flyer);
    }
    arc
}

#[test]
fn it_hovers_until_the_first_flap_and_the_course_waits() {
    let mut game = Raccoon::new(1);
    for _ in 0..seconds(40) {
        assert_eq!(step(&mut game, Input::IDLE), []);
    }
    assert!(game.is_hovering());
    assert_eq!(game.status(), Raccoon::new(1).status());
    step(&mut game, Input::TAP);
    assert!(!game.is_hovering());
    assert_eq!(digest(&game), digest(&flying(1)));
}

#[test]
fn a_flap_is_an_impulse_with_a_smooth_arc() {
    let arc = arc(Input::IDLE);
    let top = arc.iter().min_by_key(|flyer| flyer.y).unwrap();
    assert!((px(65)..px(75)).contains(&(Flyer::START.y - top.y)));
    assert!((millis(300)..millis(360)).contains(&top.ticks_since_flap));
    for pair in arc.windows(2) {
        assert!((0..=GRAVITY).contains(&(pair[1].speed - pair[0].speed)));
    }
}

#[test]
fn the_fall_is_capped() {
    let arc = arc(Input::IDLE);
    let at_the_cap = arc.iter().filter(|flyer| flyer.speed == MAX_FALL_SPEED);
    assert!(at_the_cap.count() > 10);
    assert!(arc.iter().all(|flyer| flyer.speed <= MAX_FALL_SPEED));
}

#[test]
fn holding_the_key_gives_one_flap() {
    let held = Input {
        held: true,
        ..Input::IDLE
    };
    assert_eq!(arc(held), arc(Input::IDLE));
}

#[test]
fn every_flap_is_the_same_whatever_came_before() {
    for (speed, presses) in [(MAX_FALL_SPEED, 1), (-FLAP_SPEED, 1), (0, 4)] {
        let mut game = flying(1);
        game.flyer.speed = speed;
        step(
            &mut game,
            Input {
                presses,
                ..Input::IDLE
            },
        );
        assert_eq!(game.flyer.speed, -FLAP_SPEED);
    }
}

#[test]
fn a_hit_gives_a_second_and_a_half_of_safety() {
    let mut game = flying(1);
    meet(&mut game, Kind::Thorn);
    for _ in 1..millis(1500) {
        assert_eq!(meet(&mut game, Kind::Thorn), []);
    }
    meet(&mut game, Kind::Thorn);
    assert_eq!(game.status().lives, 1);
}

#[test]
fn hit_circles_are_smaller_than_the_art_and_pickups_larger() {
    use Kind::*;
    for (kind, art) in [
        (Hornet, 60),
        (Puffer, 68),
        (Hawk, 76),
        (Thorn, 84),
        (Bat, 48),
    ] {
        assert!(2 * kind.radius() <= art * 8 / 10, "{kind:?}");
    }
    assert!(2 * flying(1).body().radius <= px(64) * 8 / 10);
    assert!(2 * Star.radius() > 46 && 2 * Mushroom.radius() > 44);
}

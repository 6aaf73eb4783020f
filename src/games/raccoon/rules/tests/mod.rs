//! The fixed rules, the feel of flight, and the course, each in a file of its own.

mod course;
mod designed;
mod feel;
mod rules;

use super::*;
use crate::engine::units::{Fixed, millis, px, seconds};

/// A game just after its first flap.
fn flying(seed: u64) -> Raccoon {
    let mut game = Raccoon::new(seed);
    step(&mut game, Input::TAP);
    game
}

fn step(game: &mut Raccoon, input: Input) -> Vec<Event> {
    let mut events = Vec::new();
    game.step(input, &mut events);
    events
}

/// Plays one tick in mid-air, with nothing in the sky but `kind` on top of the raccoon.
fn meet(game: &mut Raccoon, kind: Kind) -> Vec<Event> {
    game.flyer = Flyer::START;
    *game.sky.things_mut() = vec![Thing::new(kind, 0, game.flyer.y)];
    step(game, Input::IDLE)
}

/// Lets `ticks` pass in mid-air, in an empty sky.
fn wait(game: &mut Raccoon, ticks: u32) {
    for _ in 0..ticks {
        game.flyer = Flyer::START;
        game.sky.things_mut().clear();
        step(game, Input::IDLE);
    }
}

/// Shows `look` the course of `seed` after each of its first `ticks` ticks.
fn watch(seed: u64, ticks: u32, mut look: impl FnMut(&mut Sky, &[Event])) {
    let (mut course, mut events) = (Sky::new(seed), Vec::new());
    for _ in 0..ticks {
        events.clear();
        course.step(&mut events);
        look(&mut course, &events);
    }
}

fn enemies_on_screen(course: &Sky) -> impl Iterator<Item = &Thing> {
    course.on_screen().filter(|thing| thing.kind.is_enemy())
}

fn digest(game: &Raccoon) -> u32 {
    let mut checksum = Checksum::default();
    game.add_to(&mut checksum);
    checksum.value()
}

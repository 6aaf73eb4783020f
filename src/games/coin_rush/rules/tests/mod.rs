//! Helpers shared by the tests of the rules, the feel and the course.

mod course;
mod designed;
mod feel;
mod rules;

use super::arena::*;
use super::tuning::*;
use super::*;
use crate::engine::units::{millis, px, seconds};

const LEFT: Input = Input {
    left: true,
    ..Input::IDLE
};
const RIGHT: Input = Input {
    right: true,
    ..Input::IDLE
};
const HOLD: Input = Input {
    held: true,
    ..Input::IDLE
};
const PRESS: Input = Input { presses: 1, ..HOLD };

/// Plays `ticks` ticks with nothing in the air, and returns the events.
fn play(game: &mut CoinRush, input: Input, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        game.items.clear();
        game.step(input, &mut events);
    }
    events
}

/// Plays one tick with only a `kind` in the air, `offset` pixels from the raccoon's chest.
fn offer_at(game: &mut CoinRush, kind: Kind, offset: (i32, i32)) -> Vec<Event> {
    let mut place = game.runner.feet;
    place += Point::new(px(offset.0), px(offset.1 - 40));
    game.items = vec![Item::new(kind, place, Point::default())];
    let mut events = Vec::new();
    game.step(Input::IDLE, &mut events);
    events.retain(|event| !matches!(event, Event::WoundUp | Event::Threw { .. }));
    events
}

fn offer(game: &mut CoinRush, kind: Kind) -> Vec<Event> {
    offer_at(game, kind, (0, 0))
}

/// A raccoon at rest on the ground or on a ledge.
fn standing_at(x: i32, y: i32) -> Runner {
    let mut runner = Runner::new();
    runner.feet = Point::new(x, y);
    runner
}

/// Each place that `runner` passes through in one jump, with the button down for `hold_ticks`.
fn jump_path(mut runner: Runner, hold_ticks: u32) -> Vec<Runner> {
    runner.step(PRESS);
    let mut path = vec![runner];
    while !runner.grounded {
        let held = (path.len() as u32) < hold_ticks;
        runner.step(Input {
            held,
            ..Input::IDLE
        });
        path.push(runner);
    }
    path
}

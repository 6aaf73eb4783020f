//! Reflex's description.

use super::{drawing, rules};
use crate::engine::Game;
use crate::games::Figure::Face as Shows;
use crate::games::reflex::{Face, Length, Order, Reflex, ReflexMode};
use crate::games::{Counter, Description, Hint, Instruction, Lesson, Surface};
use crate::games::{Mode, World};
use crate::input::keymap::Action;

const HIT: &[(Action, &str)] = &[(Action::Act, "tap")];

pub static DESCRIPTION: Description = Description {
    title: "Reflex",
    kit: &rules::KIT,
    staging: &drawing::STAGING,
    pitch: "One button. Hit the good faces, fast.",
    accent: "var(--mint)",
    first_mode: Mode::Reflex(ReflexMode::Classic),
    surface: Surface::Button,
    controls: &[Hint {
        presses: HIT,
        text: "Hit",
    }],
    counters: &[Counter::TimePlayed],
    meters: &[],
    levels: &[],
    rules: |mode| match options(mode) {
        ReflexMode::Classic => "Win +1, lose −5. Stop when you like.",
        ReflexMode::Endless(_) => "Green +1, grey −2, until you hit red.",
        ReflexMode::HighScore(..) => "Green +1, grey −2, until red or the last button.",
    },
    instructions: |mode| match mode.map(options) {
        Some(ReflexMode::Classic) => CLASSIC,
        _ => COLOURS,
    },
    lessons: &[
        Lesson {
            key: "reflex/hit",
            hint: Hint {
                presses: HIT,
                text: "Hit it!",
            },
            is_due: |world| holds(world, |game| is_good(game) && !game.face_was_hit()),
            is_done: |world| holds(world, |game| game.stats().has_scored()),
        },
        Lesson {
            key: "reflex/hit-again",
            hint: Hint {
                presses: HIT,
                text: "Again! Every hit counts",
            },
            is_due: |world| holds(world, |game| is_good(game) && game.face_was_hit()),
            is_done: |world| holds(world, |game| game.stats().has_repeated_a_hit()),
        },
    ],
    ending: |world| {
        // Only a press on red ends a run before its face's time is up.
        if holds(world, |game| game.face_age() < game.face_ticks()) {
            return "You hit red";
        }
        match world.journey() {
            Some(journey) if journey.is_cleared => "You kept the beat",
            Some(_) => "Short of the goal",
            None => "That was the last button",
        }
    },
    medals: |mode| match options(mode) {
        ReflexMode::Classic => [45, 95, 150],
        ReflexMode::Endless(Order::Cycle) => [30, 70, 170],
        ReflexMode::Endless(Order::Random) => [25, 55, 110],
        ReflexMode::HighScore(Length::Short, _) => [10, 25, 45],
        ReflexMode::HighScore(Length::Medium, Order::Cycle) => [40, 85, 140],
        ReflexMode::HighScore(Length::Medium, Order::Random) => [35, 75, 130],
        ReflexMode::HighScore(Length::Long, Order::Cycle) => [65, 150, 360],
        ReflexMode::HighScore(Length::Long, Order::Random) => [50, 110, 220],
    },
};

const CLASSIC: &[Instruction] = &[
    Shows(Face::Win).means("Hit to win", "+1 for every hit, so hit it again."),
    Shows(Face::Lose).means("Hit to lose", "−5. Pause when you want to end the run."),
];

const COLOURS: &[Instruction] = &[
    Shows(Face::Green).means(
        "Round green",
        "+1 for every hit, so hit it again. −1 if it gets away.",
    ),
    Shows(Face::Grey).means("Square grey", "−2. Let it sleep."),
    Shows(Face::Red).means("Spiky red", "Game over. Hands off!"),
];

fn options(mode: Mode) -> ReflexMode {
    match mode {
        Mode::Reflex(options) => options,
        _ => ReflexMode::Classic,
    }
}

fn holds(world: &World, test: fn(&Reflex) -> bool) -> bool {
    matches!(world, World::Reflex(game) if test(game))
}

fn is_good(game: &Reflex) -> bool {
    game.face().points() > Some(0)
}

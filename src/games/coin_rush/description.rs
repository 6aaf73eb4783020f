//! Coin Rush's description.

use std::ops::Range;

use super::{drawing, rules};
use crate::engine::Game;
use crate::engine::units::{Fixed, WORLD_WIDTH, px};
use crate::games::Figure::Sprite;
use crate::games::coin_rush::arena::{GROUND_Y, LEDGE_Y, wrapped_distance};
use crate::games::coin_rush::{COINS_PER_BONUS, CoinRush, GROWTH_TICKS, Kind, STAR_TICKS};
use crate::games::{Badge, Counter, Description, Hint, Instruction, Lesson, Meter, Surface};
use crate::games::{Mode, World};
use crate::input::keymap::Action;
use crate::scene::Art;

const RUN: &[(Action, &str)] = &[(Action::Left, "left"), (Action::Right, "right")];
const JUMP: &[(Action, &str)] = &[(Action::Act, "up")];
/// Meters move in this many steps, so that most frames leave the page alone.
const METER_STEPS: u32 = 20;
/// The heights above the ground that a held jump reaches and a tapped one does not.
const HIGH_COINS: Range<Fixed> = px(150)..px(220);

pub static DESCRIPTION: Description = Description {
    title: "Coin Rush",
    kit: &rules::KIT,
    staging: &drawing::STAGING,
    pitch: "Catch the magpie’s hoard in 30 seconds.",
    accent: "var(--gold)",
    first_mode: Mode::CoinRush,
    surface: Surface::CanvasWithPads,
    controls: &[
        Hint {
            presses: RUN,
            text: "Run",
        },
        Hint {
            presses: JUMP,
            text: "Jump",
        },
    ],
    counters: &[Counter::TimeLeft],
    meters: &[
        Meter {
            label: "Star time left",
            badge: Badge::Sprite(Art::STAR),
            percent: |world| time_left(game(world)?.star_ticks_left(), STAR_TICKS),
        },
        Meter {
            label: "Growth time left",
            badge: Badge::Sprite(Art::MUSHROOM),
            percent: |world| time_left(game(world)?.growth_ticks_left(), GROWTH_TICKS),
        },
        Meter {
            label: "Coins towards 5 more seconds",
            badge: Badge::Words("+5 s"),
            percent: |world| {
                let percent = world.status().score % COINS_PER_BONUS * 100 / COINS_PER_BONUS;
                world.journey().is_none().then_some(percent)
            },
        },
    ],
    levels: &[],
    rules: |_| "Catch coins. Dodge poison.",
    instructions: |mode| if mode.is_some() { SEEDED } else { DESIGNED },
    lessons: &[
        Lesson {
            key: "coin-rush/run",
            hint: Hint {
                presses: RUN,
                text: "Run to the coins",
            },
            is_due: |_| true,
            is_done: |world| game(world).is_some_and(|game| game.runner.velocity.x != 0),
        },
        Lesson {
            key: "coin-rush/wrap",
            hint: Hint {
                presses: &[],
                text: "Keep going: the sides join up",
            },
            is_due: |world| is_near_a_side(world, px(170)),
            is_done: |world| is_near_a_side(world, px(20)),
        },
        Lesson {
            key: "coin-rush/high-jump",
            hint: Hint {
                presses: JUMP,
                text: "Hold to jump higher",
            },
            is_due: |world| match world.journey() {
                Some(_) => game(world).is_some_and(is_under_a_high_coin),
                None => (18..=26).contains(&world.status().seconds),
            },
            is_done: |world| game(world).is_some_and(has_jumped_high),
        },
    ],
    ending: |world| match world.journey() {
        Some(journey) if journey.is_cleared => "Course cleared",
        Some(_) => "Not enough coins",
        None => "Time is up",
    },
    medals: |_| [120, 230, 360],
};

const MAGPIE: Instruction =
    Sprite(Art::MAGPIE_WIND_UP).means("Magpie", "Winds up before each throw. Watch where.");
const POISON: Instruction =
    Sprite(Art::POISON).means("Poison mushroom", "Paralyses you for 2 seconds.");
const STAR: Instruction = Sprite(Art::STAR).means("Star", "Poison cannot touch you for a while.");
const MUSHROOM: Instruction =
    Sprite(Art::MUSHROOM).means("Good mushroom", "Grow big, and catch more.");
const YOU: Instruction = Sprite(Art::JUMP).means(
    "You",
    "Hold jump to go higher. Run off one side to come in at the other.",
);

const SEEDED: &[Instruction] = &[
    Sprite(Art::COIN).means("Coin", "+1. Every 100th adds 5 seconds."),
    MAGPIE,
    POISON,
    STAR,
    MUSHROOM,
    YOU,
];
const DESIGNED: &[Instruction] = &[
    Sprite(Art::COIN).means("Coin", "+1. It blinks before it goes."),
    MAGPIE,
    POISON,
    STAR,
    MUSHROOM,
    YOU,
];

fn game(world: &World) -> Option<&CoinRush> {
    match world {
        World::CoinRush(game) => Some(game),
        _ => None,
    }
}

fn time_left(ticks: u32, full: u32) -> Option<i32> {
    (ticks > 0).then(|| ((ticks * METER_STEPS).div_ceil(full) * (100 / METER_STEPS)) as i32)
}

fn is_under_a_high_coin(game: &CoinRush) -> bool {
    game.items.iter().any(|item| {
        item.hangs
            && item.kind == Kind::Coin
            && HIGH_COINS.contains(&(GROUND_Y - item.position.y))
            && wrapped_distance(item.position.x, game.runner.feet.x) < px(240)
    })
}

fn has_jumped_high(game: &CoinRush) -> bool {
    game.runner.feet.y <= LEDGE_Y && !game.runner.sprung
}

fn is_near_a_side(world: &World, distance: Fixed) -> bool {
    let middle = distance..px(WORLD_WIDTH) - distance;
    game(world).is_some_and(|game| !middle.contains(&game.runner.feet.x))
}

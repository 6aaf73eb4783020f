//! Raccoon's description.

use super::{drawing, rules};
use crate::engine::Game;
use crate::games::Figure::Sprite;
use crate::games::{Counter, Description, Hint, Instruction, Lesson, Surface};
use crate::games::{Mode, World};
use crate::input::keymap::Action;
use crate::scene::Art;

const FLAP: &[(Action, &str)] = &[(Action::Act, "tap")];
/// A player who has stayed up this long has understood.
const STAYING_UP_SECONDS: u32 = 5;

pub static DESCRIPTION: Description = Description {
    title: "Raccoon",
    kit: &rules::KIT,
    staging: &drawing::STAGING,
    pitch: "Spin your tail, grab stars, stay up.",
    accent: "var(--coral)",
    first_mode: Mode::Raccoon,
    surface: Surface::CanvasToTap,
    controls: &[Hint {
        presses: FLAP,
        text: "Flap",
    }],
    counters: &[Counter::TimePlayed, Counter::Level, Counter::Lives],
    meters: &[],
    levels: &["Sunset Hills", "Lantern Town", "Aurora Peaks"],
    rules: |_| "Grab stars. Don’t fall.",
    instructions: |_| INSTRUCTIONS,
    lessons: &[
        Lesson {
            key: "raccoon/first-flap",
            hint: Hint {
                presses: FLAP,
                text: "to fly",
            },
            is_due: World::awaits_first_press,
            // Every run waits for it, so every run says so.
            is_done: |_| false,
        },
        Lesson {
            key: "raccoon/stay-up",
            hint: Hint {
                presses: FLAP,
                text: "Stay up! One fall ends the run",
            },
            is_due: |_| true,
            is_done: |world| world.status().seconds >= STAYING_UP_SECONDS,
        },
    ],
    ending: |world| match world.status().lives {
        _ if world.journey().is_some_and(|journey| journey.is_cleared) => "You made it!",
        0 => "Out of lives",
        _ => "You fell",
    },
    medals: |_| [25, 160, 340],
};

const INSTRUCTIONS: &[Instruction] = &[
    Sprite(Art::FLY).means("You", "Three lives, but one fall ends it all."),
    Sprite(Art::STAR).means("Star", "+1. The best trails are risky."),
    Sprite(Art::MUSHROOM).means("Mushroom", "Gives back a life."),
    Sprite(Art::HORNET).means("Hornet", "Flies straight at its own pace."),
    Sprite(Art::PUFFER).means("Puffer", "Bobs up and down."),
    Sprite(Art::HAWK_HOVER).means("Hawk", "Gives a warning, then dives."),
    Sprite(Art::THORN_CLOUD).means("Thorn clouds", "A wall. Find the gap."),
    Sprite(Art::BAT).means("Bats", "Come in flocks."),
];

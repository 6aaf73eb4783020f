//! Prints entries for `tests/fixtures/golden-links.json`, played by bots under the current rules.
//!
//! `cargo run --release --example golden`

use ringtail_arcade::engine::units::seconds;
use ringtail_arcade::engine::{Game, Player};
use ringtail_arcade::games::bots::{self, Skill};
use ringtail_arcade::games::reflex::{Length, Order, ReflexMode};
use ringtail_arcade::games::{Mode, Phase, Run, Track};
use serde::Serialize;

/// A bot that is still going by then ends its run.
const LONGEST_RUN: u32 = seconds(180);
/// Each entry is the longest run on this many seeds, since it meets the most rules.
const SEEDS: u64 = 100;

const ENTRIES: [(Mode, Skill); 5] = [
    (
        Mode::Reflex(ReflexMode::HighScore(Length::Short, Order::Random)),
        Skill::Steady,
    ),
    (Mode::CoinRush, Skill::Quick),
    (Mode::Raccoon, Skill::Quick),
    (Mode::Reflex(ReflexMode::Classic), Skill::Slow),
    (
        Mode::Reflex(ReflexMode::Endless(Order::Random)),
        Skill::Quick,
    ),
];

#[derive(Serialize)]
struct Golden {
    game: &'static str,
    name: String,
    code: String,
    score: i32,
    checksum: u32,
    ticks: u32,
}

fn main() {
    let entries = ENTRIES.map(|(mode, skill)| golden(mode, skill));
    println!("{}", serde_json::to_string_pretty(&entries).unwrap());
}

/// The figures come from the live run, so checking them also checks the link against it.
fn golden(mode: Mode, skill: Skill) -> Golden {
    let runs = (1..=SEEDS).map(|seed| play(mode, seed, skill));
    let run = runs.max_by_key(|run| run.tape().ticks()).unwrap();
    let name = format!("{skill:?} bot");
    Golden {
        game: mode.game().slug(),
        code: run.recording(Player::untagged(&name)).encode().unwrap(),
        name,
        score: run.world().status().score,
        checksum: run.world().checksum(),
        ticks: run.tape().ticks(),
    }
}

fn play(mode: Mode, seed: u64, skill: Skill) -> Run {
    let mut bot = bots::skilled(mode.game(), skill, seed);
    let mut run = Run::new(Track::seeded(mode, seed));
    run.play();
    while run.phase() == Phase::Playing && run.tape().ticks() < LONGEST_RUN {
        run.step(bot.play(run.world()), &mut Vec::new());
    }
    run
}

//! Prints how each bot scores in each mode, as the Markdown tables of `docs/balance.md`.
//!
//! `cargo run --release --example balance [SEEDS] [GAME]`, where GAME is `reflex`, `coin-rush` or
//! `raccoon`.

use std::process::ExitCode;

use ringtail_arcade::engine::units::TICKS_PER_SECOND;
use ringtail_arcade::games::bots::{BotRun, Entrant, Skill};
use ringtail_arcade::games::{GameKind, Mode};
use ringtail_arcade::scene::{Shot, Viewport};

const DEFAULT_SEEDS: u64 = 500;
const ENTRANTS: [Entrant; 5] = [
    Entrant::Idle,
    Entrant::Random,
    Entrant::Skilled(Skill::Slow),
    Entrant::Skilled(Skill::Steady),
    Entrant::Skilled(Skill::Quick),
];
const BOT_COLUMNS: &str = "Idle | Random | Slow | Steady | Quick";

fn main() -> ExitCode {
    let Some((seeds, games)) = arguments() else {
        eprintln!("usage: balance [SEEDS, at least 1] [reflex | coin-rush | raccoon]");
        return ExitCode::FAILURE;
    };
    let modes = Vec::from_iter(
        Mode::ALL
            .into_iter()
            .filter(|mode| games.contains(&mode.game())),
    );

    println!("Seeds 1 to {seeds}. Each cell is p10 / **median** / p90.\n");
    println!("| Mode | {BOT_COLUMNS} |\n|---|---|---|---|---|---|");
    for &mode in &modes {
        print_rows(mode, seeds);
    }
    println!("\n| Mode | Bronze | Silver | Gold |\n|---|---|---|---|");
    for &mode in &modes {
        let thresholds = mode.medal_scores().map(|score| score.to_string());
        println!("| {} | {} |", mode.title(), thresholds.join(" | "));
    }
    println!("\n| Game | Scale | Whole stage | Upright phone | Kept |\n|---|---|---|---|---|");
    for &mode in &modes {
        print_camera_row(mode, seeds);
    }
    ExitCode::SUCCESS
}

fn arguments() -> Option<(u64, Vec<GameKind>)> {
    let (mut seeds, mut games) = (DEFAULT_SEEDS, GameKind::ALL.to_vec());
    for word in std::env::args().skip(1) {
        match GameKind::ALL.into_iter().find(|game| game.slug() == word) {
            Some(game) => games = vec![game],
            None => seeds = word.parse().ok().filter(|&seeds| seeds > 0)?,
        }
    }
    Some((seeds, games))
}

fn print_rows(mode: Mode, seeds: u64) {
    let runs =
        ENTRANTS.map(|bot| Vec::from_iter((1..=seeds).map(|seed| bot.play_seed(mode, seed, None))));
    let row = |label: &str, measure: fn(&BotRun) -> i32| {
        let cells = runs.each_ref().map(|runs| spread(runs, measure));
        println!("| {}{label} | {} |", mode.title(), cells.join(" | "));
    };
    row("", |run| run.score);
    match mode.game() {
        GameKind::Reflex => {}
        GameKind::CoinRush => row(": time bonuses", |run| run.time_bonuses),
        GameKind::Raccoon => {
            row(": level", |run| run.level.into());
            row(": seconds", |run| {
                (run.tape.ticks() / TICKS_PER_SECOND) as i32
            });
        }
    }
}

/// The steady bot's median with and without the camera, for a game that has one.
fn print_camera_row(mode: Mode, seeds: u64) {
    let (bot, phone) = (Entrant::Skilled(Skill::Steady), Viewport::UPRIGHT_PHONE);
    let shot = Shot::new(mode.game().staging(), phone, false);
    if !shot.follows() {
        return;
    }
    let median = |run: &dyn Fn(u64) -> BotRun| {
        let mut scores = Vec::from_iter((1..=seeds).map(|seed| run(seed).score));
        scores.sort_unstable();
        scores[scores.len() / 2]
    };
    let whole = median(&|seed| bot.play_seed(mode, seed, None));
    let upright = median(&|seed| bot.play_seed(mode, seed, Some(phone)));
    let (title, scale, kept) = (mode.title(), shot.scale(), 100 * upright / whole.max(1));
    println!("| {title} | {scale:.2} | {whole} | {upright} | {kept}% |");
}

fn spread(runs: &[BotRun], measure: fn(&BotRun) -> i32) -> String {
    let mut values = Vec::from_iter(runs.iter().map(measure));
    values.sort_unstable();
    let [low, median, high] = [10, 50, 90].map(|percent| values[values.len() * percent / 100]);
    format!("{low} / **{median}** / {high}")
}

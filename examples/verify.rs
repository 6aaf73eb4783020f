//! Plays a replay link through the rules and prints the score that results.
//!
//! `cargo run --example verify -- LINK`

use ringtail_arcade::engine::Game;
use ringtail_arcade::games::{Playback, Recording};
use ringtail_arcade::link::Link;
use std::process::ExitCode;

fn main() -> ExitCode {
    // A wrapped link that was pasted without quotes arrives as several arguments.
    let arguments = std::env::args_os().skip(1);
    let words = Vec::from_iter(arguments.map(|word| word.to_string_lossy().into_owned()));
    if words.is_empty() {
        eprintln!("Usage: cargo run --example verify -- LINK");
        return ExitCode::from(2);
    }
    match Link::decode(&words.join(" ")) {
        Ok(link) => {
            for (index, run) in link.runs().iter().enumerate() {
                if index > 0 {
                    println!();
                }
                report(run.replay.clone());
            }
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("{cause}");
            ExitCode::FAILURE
        }
    }
}

fn report(replay: Recording) {
    let mut playback = Playback::new(replay);
    playback.seek(u32::MAX, u32::MAX);
    let Replay { setup, name, .. } = playback.replay();
    let seconds = f64::from(setup.speed.real_ms(playback.tick())) / 1000.0;

    let (track, journey) = (playback.track(), playback.world().journey());
    let game = journey.map_or(setup.mode.title(), |_| track.game().title().into());
    println!("Game:           {game}");
    if !name.is_empty() {
        println!("Player:         {name}");
    }
    println!("Speed:          {}%", setup.speed.percent());
    match journey.map(|journey| journey.is_cleared) {
        None => println!("Seed:           {}", setup.seed),
        Some(true) => println!("Course:         {} (cleared)", track.title()),
        Some(false) => println!("Course:         {} (not cleared)", track.title()),
    }
    println!("Length:         {seconds:.1} s ({} ticks)", playback.tick());
    println!("State checksum: {}", playback.world().checksum());
    println!("Verified score: {}", playback.world().status().score);
}

//! Plays a replay link through the rules and prints the score that results.
//!
//! `cargo run --example verify -- LINK`

use ringtail_arcade::engine::Game;
use ringtail_arcade::games::{CourseId, Mode, Playback, Recording};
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
                report(run.clone());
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
    let Recording { track, player, .. } = playback.recording();
    let seconds = f64::from(track.speed.real_ms(playback.tick())) / 1000.0;

    let is_cleared = playback.world().journey().is_some_and(|it| it.is_cleared);
    let game = (track.mode()).map_or(track.game().title().into(), Mode::title);
    println!("Game:           {game}");
    if !player.name.is_empty() {
        println!("Player:         {}", player.name);
    }
    println!("Speed:          {}%", track.speed.percent());
    match track.id().course {
        CourseId::Seeded { seed, .. } => println!("Seed:           {seed}"),
        _ if is_cleared => println!("Course:         {} (cleared)", track.title()),
        _ => println!("Course:         {} (not cleared)", track.title()),
    }
    println!("Length:         {seconds:.1} s ({} ticks)", playback.tick());
    println!("State checksum: {}", playback.world().checksum());
    println!("Verified score: {}", playback.world().status().score);
}

//! Prints `tests/fixtures/golden-formats.json`: bots' runs in each link format after the first.
//!
//! `cargo run --release --example golden_formats`

use std::fs::read_to_string;

use ringtail_arcade::engine::units::seconds;
use ringtail_arcade::engine::{Date, Game, Player};
use ringtail_arcade::games::bots::{self, Skill};
use ringtail_arcade::games::{CourseId, Mode, Phase, Playback, Recording, Run, Track, daily};
use ringtail_arcade::link::Link;
use serde_json::{Value, json};

const LONGEST_RUN: u32 = seconds(30);

fn main() {
    let date = Date::new(2026, 12, 25).unwrap();
    let leg = |track| play(track, Skill::Steady);
    let rival = |skill| play(Track::seeded(Mode::CoinRush, 1), skill);
    let best_ghost = |slug| Link::Run(ghosts(slug).pop().unwrap());
    let links = [
        Link::Board([Skill::Slow, Skill::Quick].map(rival).into()),
        Link::Daily(date, daily::tracks(date).map(leg).collect()),
        best_ghost("3-3-avalanche"),
        best_ghost("3-7-dont-look-down"),
        best_ghost("3-8-give-it-back"),
        Link::Board(ghosts("1-4-hoop-dreams")),
    ];
    println!("{:#}", Value::from_iter(links.iter().map(entry)));
}

fn entry(link: &Link) -> Value {
    let result = |run: &Recording| {
        let mut playback = Playback::new(run.clone());
        playback.seek(u32::MAX, u32::MAX);
        let world = playback.world();
        json!({ "name": run.player.name, "score": world.status().score, "checksum": world.checksum(), "ticks": playback.tick() })
    };
    json!({ "code": link.encode().unwrap(), "runs": Value::from_iter(link.runs().iter().map(result)) })
}

fn ghosts(slug: &str) -> Vec<Recording> {
    let codes = read_to_string(format!("public/trail/{slug}.ghosts")).unwrap();
    Vec::from_iter(codes.lines().map(|code| Recording::decode(code).unwrap()))
}

fn play(track: Track, skill: Skill) -> Recording {
    let CourseId::Seeded { mode, seed } = track.id().course else {
        unreachable!("the bots play seeded courses here")
    };
    let mut bot = bots::skilled(mode.game(), skill, seed);
    let mut run = Run::new(track);
    run.play();
    while run.phase() == Phase::Playing && run.tape().ticks() < LONGEST_RUN {
        run.step(bot.play(run.world()), &mut Vec::new());
    }
    run.recording(Player {
        name: format!("{skill:?} bot"),
        tag: Some((skill as u64).into()),
    })
}

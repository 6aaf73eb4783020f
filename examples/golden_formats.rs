//! Prints `tests/fixtures/golden-formats.json`: bots' runs in each link format after the first.
//!
//! `cargo run --release --example golden_formats`

use std::fs::read_to_string;

use ringtail_arcade::engine::units::seconds;
use ringtail_arcade::engine::{Date, Game};
use ringtail_arcade::games::bots::{self, Skill};
use ringtail_arcade::games::{Mode, Phase, Playback, Recording, Run, Track};
use ringtail_arcade::link::Link;
use ringtail_arcade::progress::daily::{self, LEGS};
use serde_json::{Value, json};

const LONGEST_RUN: u32 = seconds(30);

fn main() {
    let date = Date::new(2026, 12, 25).unwrap();
    let leg = |leg: usize| {
        play(
            Track::seeded(LEGS[leg], daily::seed(date, leg)),
            Skill::Steady,
        )
    };
    let rival = |skill| play(Track::seeded(Mode::CoinRush, 1), skill);
    let best_ghost = |slug| Link::Run(ghosts(slug).pop().unwrap());
    let links = [
        Link::Board([Skill::Slow, Skill::Quick].map(rival).into()),
        Link::Daily(date, (0..LEGS.len()).map(leg).collect()),
        best_ghost("3-3-avalanche"),
        best_ghost("3-7-dont-look-down"),
        best_ghost("3-8-give-it-back"),
        Link::Board(ghosts("1-4-hoop-dreams")),
    ];
    println!("{:#}", Value::from_iter(links.iter().map(entry)));
}

fn entry(link: &Link) -> Value {
    let result = |run: &Signed| {
        let mut playback = Playback::new(run.replay.clone());
        playback.seek(u32::MAX, u32::MAX);
        let world = playback.world();
        json!({ "name": run.replay.name, "score": world.status().score, "checksum": world.checksum(), "ticks": playback.tick() })
    };
    json!({ "code": link.encode().unwrap(), "runs": Value::from_iter(link.runs().iter().map(result)) })
}

fn ghosts(slug: &str) -> Vec<Signed> {
    let codes = read_to_string(format!("public/trail/{slug}.ghosts")).unwrap();
    Vec::from_iter(codes.lines().map(|code| Signed::decode(code).unwrap()))
}

fn play(setup: Setup, skill: Skill) -> Signed {
    let mut bot = bots::skilled(setup.mode.game(), skill, setup.seed);
    let mut run = Run::new(setup);
    run.play();
    while run.phase() == Phase::Playing && run.tape().ticks() < LONGEST_RUN {
        run.step(bot.play(run.world()), &mut Vec::new());
    }
    Signed {
        replay: Recording::of(&run, &format!("{skill:?} bot")),
        tag: Some((skill as u64).into()),
    }
}

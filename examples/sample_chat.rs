//! Prints a chat in which six bots share their runs, as WhatsApp would export it. The benchmark
//! pastes it.
//!
//! `cargo run --release --example sample_chat [LINKS]`

use ringtail_arcade::engine::units::seconds;
use ringtail_arcade::engine::{Date, Game, Player, Tape};
use ringtail_arcade::games::bots::{Skill, skilled};
use ringtail_arcade::games::{Recording, Track, daily};
use ringtail_arcade::link::with_breaks;

const NAMES: [&str; 6] = ["Ada", "Bo", "Zoë", "مريم", "李小龍", "Sam"];
const LINKS_PER_COURSE: u64 = 12;
/// A quick bot can fly for ever.
const LONGEST_TICKS: u32 = seconds(180);

fn main() {
    let links = std::env::args().nth(1).and_then(|count| count.parse().ok());
    let modes = daily::legs(Date::new(2026, 12, 25).unwrap());
    for number in 0..links.unwrap_or(36) {
        let (course, player) = (number / LINKS_PER_COURSE, number as usize % NAMES.len());
        let track = Track::seeded(modes[course as usize % modes.len()], course + 1);
        let mut bot = skilled(track.game(), Skill::ALL[player % Skill::ALL.len()], number);
        let (mut world, mut tape) = (track.world(), Tape::default());
        while !world.is_over() && tape.ticks() < LONGEST_TICKS {
            let input = bot.play(&world);
            world.step(input, &mut Vec::new());
            tape.push(input, 1);
        }
        let (name, score) = (NAMES[player], world.status().score);
        let player = Player {
            name: name.into(),
            tag: Some((player as u64).into()),
        };
        let run = Recording {
            track,
            tape,
            player,
        };
        let code = with_breaks(&run.encode().expect("three minutes fit in a link"));
        println!("25/12/2026, 17:04 - {name}: I scored {score}. https://example.org/replay#{code}");
        println!("25/12/2026, 17:05 - {name}: Really, one more go and then I’m off");
    }
}

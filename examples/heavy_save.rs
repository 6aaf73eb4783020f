//! Prints the export of a very keen player, made of bots' runs. The benchmark imports it.
//!
//! `cargo run --release --example heavy_save -- DAYS LAST_DATE`, as in `3650 2026-12-25`

use std::collections::BTreeMap;
use std::process::ExitCode;

use ringtail_arcade::engine::{Date, Player};
use ringtail_arcade::friends::Topic;
use ringtail_arcade::games::bots::{Entrant, Skill};
use ringtail_arcade::games::{Recording, Track, VerifiedRun, daily};
use ringtail_arcade::maker::Draft;
use ringtail_arcade::progress::daily::Day;
use ringtail_arcade::progress::{Attainment, Category, Record};
use serde::Serialize;
use serde_json::json;

const TEN_YEARS: usize = 3650;
/// In ten years. The runs include those of the Dailies.
const RUNS: usize = 50_000;
const DRAFTS: usize = 1000;
const FRIENDS: [&str; 12] = [
    "Ada",
    "Bo",
    "Cy",
    "Zoë",
    "مريم",
    "李小龍",
    "Sam",
    "Rae",
    "Ivo",
    "Uma",
    "Kit",
    "Lou",
];
/// How many runs the bots play in each game. Their inputs are used over and over.
const BOT_RUNS: u64 = 12;
const DAY_MS: u64 = 86_400_000;
const MINUTE_MS: u64 = 60_000;
const COURSE: &str = include_str!("../public/trail/1-1-first-flight.course");

/// The rows of each table, as JSON.
#[derive(Default)]
struct Export {
    tables: BTreeMap<&'static str, Vec<String>>,
    bests: BTreeMap<String, Record>,
}

fn main() -> ExitCode {
    let argument = |place| std::env::args().nth(place);
    let days = argument(1).and_then(|days| days.parse().ok());
    let last = argument(2).and_then(|date| Date::parse(&date));
    let (Some(days @ 1..), Some(last)) = (days, last) else {
        eprintln!("Usage: cargo run --release --example heavy_save -- DAYS LAST_DATE");
        return ExitCode::from(2);
    };
    Export::of(days, last).print();
    ExitCode::SUCCESS
}

impl Export {
    fn of(days: usize, last: Date) -> Export {
        let since_1970 = last.and_earlier().take_while(|&it| it > Date::default());
        let last_ms = since_1970.count() as u64 * DAY_MS;
        let (mut export, bots) = (Export::default(), bots_runs(last));
        for (age, date) in last.and_earlier().take(days).enumerate() {
            let start_ms = last_ms.saturating_sub(age as u64 * DAY_MS);
            let share_of = |all: usize| all * age / TEN_YEARS..all * (age + 1) / TEN_YEARS;
            let own = Vec::from_iter(
                daily_runs(&bots, date, age, &Player::default()).map(Recording::verify),
            );
            export.add("days", Day::of_runs(date, &own, start_ms));
            let others = share_of(RUNS).skip(own.len());
            let others = others.map(|number| &bots[number % bots.len()]);
            for (run, minute) in own.iter().chain(others).zip(0..) {
                export.add_run(run, date, start_ms + minute * MINUTE_MS);
            }
            for (number, player) in friends().enumerate() {
                // An import reads only the codes, and works out the rest.
                let saved = |run: Recording| json!({ "code": run.encode().unwrap(), "speed": 100, "ticks": 0, "score": 0 });
                let runs =
                    Vec::from_iter(daily_runs(&bots, date, age + number, &player).map(saved));
                let topic = Topic::Day(date);
                export.add(
                    "entries",
                    json!({ "topic": topic, "player": player, "runs": runs, "is_verified": false }),
                );
            }
            for number in share_of(DRAFTS) {
                let course = COURSE.replace("First Flight", &format!("Draft {number}"));
                let (id, saved_ms, clears) = (number as u64, start_ms, Vec::new());
                export.add(
                    "drafts",
                    Draft {
                        id,
                        saved_ms,
                        course,
                        clears,
                        original: None,
                    },
                );
            }
        }
        let first = last.and_earlier().nth(days - 1);
        export.add("streaks", json!({ "spans": [[first, last]] }));
        export.add("boards", json!({ "topic": last, "touched_ms": last_ms }));
        export.add(
            "identity",
            json!({ "signs_with": 100, "rank": 0, "earlier": [] }),
        );
        for player in friends() {
            export.add("friends", json!({ "player": player }));
        }
        for best in std::mem::take(&mut export.bests).into_values() {
            export.add("bests", best);
        }
        export
    }

    fn add(&mut self, table: &'static str, row: impl Serialize) {
        let row = serde_json::to_string(&row).unwrap();
        self.tables.entry(table).or_default().push(row);
    }

    fn add_run(&mut self, run: &VerifiedRun, date: Date, finished_ms: u64) {
        let track = run.track().id();
        let record = Record {
            category: Category::of(track),
            score: run.score(),
            state: Attainment::Tried,
            date,
            finished_ms,
            track: Some(track),
            code: run.recording().encode().ok(),
        };
        self.add("runs", &record);
        let best = self
            .bests
            .entry(record.category.into())
            .or_insert(record.clone());
        if (record.score, best.finished_ms) > (best.score, record.finished_ms) {
            *best = record;
        }
    }

    fn print(self) {
        print!("{{\n\"format\": \"ringtail-arcade-save\",\n\"version\": 2");
        for (table, rows) in self.tables {
            print!(",\n\"{table}\": [\n{}\n]", rows.join(",\n"));
        }
        println!("\n}}");
    }
}

fn friends() -> impl Iterator<Item = Player> {
    let player = |(name, tag): (&str, u64)| Player {
        name: name.into(),
        tag: Some(tag.into()),
    };
    FRIENDS.into_iter().zip(1..).map(player)
}

/// Runs in each of the Daily's games.
fn bots_runs(date: Date) -> Vec<VerifiedRun> {
    let play = |track: Track, seed| {
        let tape = Entrant::Skilled(Skill::Steady)
            .play(&track, seed, None)
            .tape;
        let player = Player::default();
        Recording {
            track,
            tape,
            player,
        }
        .verify()
    };
    let on_seed = |seed| {
        daily::legs(date)
            .iter()
            .map(move |&mode| play(Track::seeded(mode, seed), seed))
    };
    (1..=BOT_RUNS).flat_map(on_seed).collect()
}

/// The inputs of some of `bots`, on the courses of `date`.
fn daily_runs(
    bots: &[VerifiedRun],
    date: Date,
    pick: usize,
    player: &Player,
) -> impl Iterator<Item = Recording> {
    daily::tracks(date).map(move |track| {
        let mut of_game = bots
            .iter()
            .cycle()
            .filter(|run| run.track().game() == track.game());
        let tape = of_game
            .nth(pick % BOT_RUNS as usize)
            .unwrap()
            .recording()
            .tape
            .clone();
        Recording {
            track,
            tape,
            player: player.clone(),
        }
    })
}

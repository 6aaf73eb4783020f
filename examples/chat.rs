//! Finds the links in a chat's export, plays their runs and prints the tables.
//!
//! `cargo run --release --example chat -- FILE`

use std::error::Error;
use std::process::ExitCode;
use std::time::UNIX_EPOCH;

use ringtail_arcade::engine::Date;
use ringtail_arcade::friends::{ChatFile, Group, GroupId, League, Topic, read_chat, take_in};
use ringtail_arcade::save;
use ringtail_arcade::store::Batch;
use ringtail_arcade::store::fake::{FakeBrowser, now};
use unicode_normalization::UnicodeNormalization;

struct Whole(Vec<u8>);

impl ChatFile for Whole {
    fn size(&self) -> u64 {
        self.0.len() as u64
    }

    async fn read(&self, range: std::ops::Range<u64>) -> Option<Vec<u8>> {
        Some(self.0[range.start as usize..range.end as usize].into())
    }
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("{cause}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os()
        .nth(1)
        .ok_or("Usage: cargo run --example chat -- FILE")?;
    let file = std::fs::read(path)?;
    let text = now(read_chat(&Whole(file)))?;
    let today = Date::in_utc(UNIX_EPOCH.elapsed()?.as_millis() as u64);
    let browser = FakeBrowser::new(777);
    browser.normalise.set(Some(|text| text.nfkd().collect()));
    let store = now(save::open(
        browser,
        || Box::pin(async { save::TABLES }),
        Batch::default(),
        today,
    ));
    let report = now(take_in(&store, text, today, &|_| true));
    println!("Runs: {}", report.new);
    report
        .remarks()
        .iter()
        .for_each(|remark| println!("{remark}"));

    let (league, topics) = (League::new(&store, today), report.changed_topics());
    let everyone = Group::new(GroupId::LOOSE, "");
    now(league.load(&topics));
    for topic in topics {
        match topic {
            Topic::Day(date) => println!("\nDaily, {}", date.title()),
            Topic::Track(id) => {
                let Some(track) = league.track(id) else {
                    continue;
                };
                println!("\n{}: {}", track.title(), track.game_title());
            }
        }
        for table in league.tables(topic, &everyone) {
            table
                .heading
                .iter()
                .for_each(|heading| println!("{heading}"));
            for row in table.rows {
                println!(
                    "{:>3} {:>6}  {}",
                    row.place.number, row.place.score, row.label
                );
            }
        }
    }
    Ok(())
}

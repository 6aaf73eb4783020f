//! Finds the links in a chat's export, plays their runs and prints the tables.
//!
//! `cargo run --release --example chat -- FILE`

use std::error::Error;
use std::process::ExitCode;

use ringtail_arcade::friends::{Friends, League, Topic, ZIP_MARK, unzip_chat};
use ringtail_arcade::progress::daily::Calendar;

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
    let text = if file.starts_with(ZIP_MARK) {
        unzip_chat(&file)?
    } else {
        encoding_rs::UTF_8.decode(&file).0.into()
    };
    let (friends, report) = Friends::from_text(text);
    println!("Runs: {}", report.new);
    report
        .remarks()
        .iter()
        .for_each(|remark| println!("{remark}"));

    let league = League::new(friends, "", Calendar::default());
    for topic in league.friends().topics() {
        match (topic, league.track(topic)) {
            (Topic::Day(date), _) => println!("\nDaily, {}", date.title()),
            (_, Some(track)) => println!("\n{}: {}", track.title(), track.game_title()),
            (_, None) => continue,
        }
        for table in league.tables(topic) {
            table
                .heading
                .iter()
                .for_each(|heading| println!("{heading}"));
            for row in table.rows {
                println!("{:>3} {:>6}  {}", row.place, row.score, row.label);
            }
        }
    }
    Ok(())
}

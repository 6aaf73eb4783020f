//! Boards as the pages use them: links go in as text, and tables come out.

mod boards;
mod dailies;
mod people;

use super::*;
use crate::engine::{Date, Input, Tape};
use crate::games::reflex::ReflexMode;
use crate::games::{Mode, Recording, Track};
use crate::link::{Link, with_breaks};
use crate::progress::{Record, daily};
use crate::store::{Store, Table};

pub const PAGE: &str = "https://example.org/arcade/replay#";

pub fn course(seed: u64) -> Setup {
    Track::seeded(LEGS[0], seed)
}

/// A run of Reflex, which opens on a good face, that scores `score`: up to 100.
pub fn run_on(setup: Setup, name: &str, tag: Option<u64>, score: u32) -> Signed {
    let mut tape = Tape::default();
    tape.push(Input::TAP, score);
    tape.push(Input::IDLE, 100 - score);
    let replay = Replay {
        setup,
        tape,
        name: name.into(),
    };
    Signed {
        replay: replay.into(),
        tag: tag.map(Into::into),
    }
}

pub fn address(link: Link) -> String {
    format!("{PAGE}{}\n", with_breaks(&link.encode().unwrap()))
}

pub fn link(seed: u64, name: &str, score: u32) -> String {
    address(Link::Run(run_on(course(seed), name, None, score)))
}

pub fn paste(save: &mut Save, text: &str) -> Report {
    let mut intake = save.intake(text.into(), 77);
    let mut progress = 0.0;
    while !intake.step() {
        assert!((progress..=1.0).contains(&intake.progress()));
        progress = intake.progress();
    }
    save.keep_haul(intake.finish(), 1000)
}

pub fn rows(table: &Table) -> Vec<String> {
    let row = |row: &Standing| format!("{} {} {}", row.place, row.label, row.score);
    table.rows.iter().map(row).collect()
}

pub fn board(save: &Save, seed: u64) -> Vec<String> {
    save.league()
        .tables(Topic::Course(course(seed)))
        .iter()
        .flat_map(rows)
        .collect()
}

fn fresh() -> Save {
    MemoryStore::default().tab()
}

fn day(day: u32) -> Date {
    Date::new(2026, 12, day).unwrap()
}

fn play(save: &mut Save, run: &Signed, score: i32) {
    let Setup { mode, speed, .. } = run.replay.setup();
    let finished_ms = save.history().len() as u64;
    let replay = run.replay.encode().ok();
    save.add_run(Record {
        mode,
        speed,
        score,
        date: day(25),
        finished_ms,
        replay,
    });
}

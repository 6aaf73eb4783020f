//! Tests of [`Save`] as the pages use it, over a stand-in for a browser's storage.

mod dailies;
mod drafts;
mod files;
mod fixtures;
mod full;
mod imports;
mod preferences;
mod records;
mod social;
mod storage;
mod unfinished;

use super::*;
use crate::testing::MemoryStore;

fn fresh_save() -> Save {
    MemoryStore::default().tab()
}

/// Day 0 is 1 December 2026.
fn day(number: usize) -> Date {
    Date::all_from(2026).nth(334 + number).unwrap()
}

fn run(finished_ms: u64, score: i32) -> Record {
    Record {
        mode: Mode::Raccoon,
        speed: Speed::Normal,
        score,
        date: day(0),
        finished_ms,
        replay: None,
    }
}

fn run_with_replay(finished_ms: u64, score: i32, bytes: usize) -> Record {
    Record {
        replay: Some("r".repeat(bytes)),
        ..run(finished_ms, score)
    }
}

/// One run with a replay for each mode and speed, oldest first.
fn a_best_of_everything() -> Vec<Record> {
    let categories = Mode::ALL
        .iter()
        .flat_map(|&mode| Speed::ALL.map(|speed| (mode, speed)));
    let best = |((mode, speed), time)| Record {
        mode,
        speed,
        ..run_with_replay(time, 50, 400)
    };
    categories.zip(1..).map(best).collect()
}

fn leg(score: i32) -> Leg {
    let speed = Speed::Normal;
    Leg { score, speed }
}

fn finish_daily(save: &mut Save, date: Date) {
    for index in 0..3 {
        assert!(save.add_daily_leg(date, index, leg(10)));
    }
}

fn scores(save: &Save) -> Vec<i32> {
    save.history().iter().map(|run| run.score).collect()
}

/// An export of these runs with no trimming, which spares a test from adding each in turn.
fn file_of(runs: &[Record]) -> Vec<u8> {
    let mut data = Data::default();
    runs.iter().for_each(|run| data.runs.add(run.clone()));
    file::write(&data, "").into_bytes()
}

#[track_caller]
fn assert_one_notice(save: &mut Save, cause: &str) {
    let notices = save.take_notices();
    assert!(
        notices.len() == 1 && notices[0].contains(cause),
        "{notices:?}"
    );
}

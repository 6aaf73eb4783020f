//! Today's rows, as they come from outside: each is checked, and no friend's score is believed.

use serde_json::Value;

use super::json::{BadField, check, read};
use crate::engine::clean_name;
use crate::friends::{Board, Cup, Entry, Friend, Group, Identity, ReportedDay, Tally, Trophy};
use crate::games::read_design;
use crate::maker::{Deleted, Draft};
use crate::progress::daily::{Day, Streaks, points};
use crate::progress::{Best, Category, Record, Tries};
use crate::settings::Setting;
use crate::store::{DAMAGED, Row, Table};

/// Above this, a JavaScript number skips whole values.
const MAX_INTEGER: u64 = (1 << 53) - 1;
/// One for every other day of a long life.
const MAX_STREAKS: usize = 20_000;
const MAX_TAGS: usize = 1000;

/// `None` for a table that this release does not have.
pub fn row(table: &str, json: &Value) -> Result<Option<Row>, BadField> {
    Ok(Some(match table {
        Identity::NAME => {
            let identity: Identity = read(json)?;
            check(identity.earlier.len() <= MAX_TAGS, "earlier")?;
            Row::of(&identity)
        }
        Setting::NAME => {
            let setting: Setting = read(json)?;
            check(setting.is_sound(), &setting.name)?;
            Row::of(&setting)
        }
        Streaks::NAME => Row::of(&sound_streaks(read(json)?)?),
        Friend::NAME => Row::of(&sound_friend(read(json)?)),
        Best::NAME => Row::of(&Best(sound_record(read(json)?)?)),
        Record::NAME => Row::of(&sound_record(read(json)?)?),
        Tries::NAME => {
            let tries: Tries = read(json)?;
            check(tries.furthest <= 100, "furthest")?;
            Row::of(&tries)
        }
        Day::NAME => Row::of(&sound_day(read(json)?)?),
        Draft::NAME => Row::of(&sound_draft(read(json)?)?),
        Deleted::NAME => {
            let deleted: Deleted = read(json)?;
            check_integer(deleted.deleted_ms, "deleted_ms")?;
            deleted.draft().cloned().map(sound_draft).transpose()?;
            Row::of(&deleted)
        }
        Board::NAME => {
            let board: Board = read(json)?;
            check_integer(board.touched_ms, "touched_ms")?;
            Row::of(&board)
        }
        Entry::NAME => {
            let Entry {
                topic,
                runs,
                is_removed,
                ..
            } = read(json)?;
            let codes = runs.into_iter().map(|run| run.code).collect();
            let entry = Entry::unverified(topic, codes).ok_or("runs")?;
            Row::of(&Entry {
                is_removed,
                ..entry
            })
        }
        Group::NAME => Row::of(&read::<Group>(json)?.cleaned().ok_or("id")?),
        Cup::NAME => Row::of(&Some(read(json)?).filter(Cup::is_sound).ok_or("schedule")?),
        Tally::NAME => Row::of(&Some(read(json)?).filter(Tally::is_sound).ok_or("results")?),
        ReportedDay::NAME => Row::of(
            &Some(read(json)?)
                .filter(ReportedDay::is_sound)
                .ok_or("total")?,
        ),
        Trophy::NAME => Row::of(&Some(read(json)?).filter(Trophy::is_sound).ok_or("place")?),
        DAMAGED => Row::damaged(
            json["key"].as_str().ok_or("key")?,
            json["text"].as_str().ok_or("text")?,
        ),
        _ => return Ok(None),
    }))
}

pub fn check_integer(number: u64, field: &str) -> Result<(), BadField> {
    check(number <= MAX_INTEGER, field)
}

/// Whether `code` could be part of a link.
pub fn is_code(code: &str) -> bool {
    !code.is_empty()
        && code
            .bytes()
            .all(|byte| byte.is_ascii_graphic() && !matches!(byte, b'"' | b'\\'))
}

pub fn sound_record(record: Record) -> Result<Record, BadField> {
    check_integer(record.finished_ms, "finished_ms")?;
    check(record.code.as_deref().is_none_or(is_code), "code")?;
    check(
        record
            .track
            .is_none_or(|track| Category::of(track) == record.category),
        "track",
    )?;
    Ok(record)
}

pub fn sound_day(day: Day) -> Result<Day, BadField> {
    let most = day.legs().map(|(mode, _)| points(mode, i32::MAX)).sum();
    check(
        day.total()
            .is_none_or(|total| (0..=most).contains(&total.points)),
        "total",
    )?;
    Ok(day)
}

pub fn sound_draft(draft: Draft) -> Result<Draft, BadField> {
    check_integer(draft.id, "id")?;
    check_integer(draft.saved_ms, "saved_ms")?;
    check(read_design(&draft.course).is_ok(), "course")?;
    check(draft.clears.iter().all(|code| is_code(code)), "clear")?;
    Ok(draft)
}

pub fn sound_friend(mut friend: Friend) -> Friend {
    friend.player.name = clean_name(&friend.player.name);
    friend.called = friend
        .called
        .as_deref()
        .map(clean_name)
        .filter(|name| !name.is_empty());
    friend
}

pub fn sound_streaks(streaks: Streaks) -> Result<Streaks, BadField> {
    check(streaks.spans.len() <= MAX_STREAKS, "spans")?;
    check(
        streaks.spans.iter().all(|(first, last)| first <= last),
        "last",
    )?;
    Ok(Streaks::default().merge(streaks))
}

//! Moves what older releases kept in local storage into the database.

use super::{format_1, json};
use crate::play::UnfinishedRun;
use crate::play::party::SavedParty;
use crate::store::{Batch, LOCAL_PREFIX, NOTES, Platform, Row, Table};

/// Whether [`older_save`] would find anything. It is quick.
pub fn has_older_save(platform: &dyn Platform) -> bool {
    !older_keys(platform).is_empty()
}

/// The rows of an older save. Its keys are released with them, so they go only once those are
/// stored. What cannot be read is kept as it was found.
pub fn older_save(platform: &dyn Platform) -> Batch {
    let (mut reader, mut unread) = (format_1::Reader::new(false), Vec::new());
    let keys = older_keys(platform);
    for key in &keys {
        let Some(text) = platform.get_local(key) else {
            continue;
        };
        let json = json::parse(&text).filter(|json| json["version"] == 1);
        if json.is_none_or(|json| reader.add(&key[LOCAL_PREFIX.len()..], &json) != Ok(true)) {
            unread.push(Row::damaged(key, &text));
        }
    }
    let mut batch = reader.finish();
    unread.into_iter().for_each(|row| batch.merge_row(row));
    keys.into_iter().for_each(|key| batch.release(key));
    batch
}

/// Ours, but for notes, the party and runs in progress, which belong in local storage.
fn older_keys(platform: &dyn Platform) -> Vec<String> {
    let is_in_progress = |key: &String, name: &str| {
        let Some(id) = name
            .strip_prefix(UnfinishedRun::NAME)
            .and_then(|rest| rest.strip_prefix(':'))
        else {
            return false;
        };
        let run = platform
            .get_local(key)
            .and_then(|text| serde_json::from_str::<UnfinishedRun>(&text).ok());
        run.is_some_and(|run| run.key() == id && run.is_sound())
    };
    let mut keys = platform.local_keys().unwrap_or_default();
    keys.retain(|key| {
        let name = key.strip_prefix(LOCAL_PREFIX);
        let is_party = |name: &str| name.strip_suffix(':') == Some(SavedParty::NAME);
        name.is_some_and(|name| {
            !name.starts_with(NOTES) && !is_party(name) && !is_in_progress(key, name)
        })
    });
    keys
}

//! One storage entry for each board.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::yielding;
use crate::friends::{Board, CheckedRun, Entry, Topic};
use crate::save::format::{self, Unreadable};
use crate::save::notice::Notice;
use crate::save::{Save, StoreError, fields};

pub(super) const SLUG: &str = "board";
/// All boards together: a fifth of what most browsers allow a site.
pub(super) const MAX_BYTES: usize = 1_000_000;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredBoard {
    #[serde(deserialize_with = "fields::unix_ms")]
    pub touched_ms: u64,
    results: Vec<StoredResult>,
    /// The codes of imported results, until they have been played here.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unchecked: Vec<Vec<String>>,
}

#[derive(Serialize, Deserialize)]
struct StoredResult {
    /// Each code, with the score that it gave on this device.
    runs: Vec<(String, i32)>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    seen: BTreeSet<u32>,
}

pub(super) fn key(topic: Topic) -> String {
    format::key(&format!("{SLUG}:{}", topic.key()))
}

pub(super) fn text(board: &Board) -> String {
    let result = |entry: &Entry| StoredResult {
        runs: entry
            .runs
            .iter()
            .map(|run| (run.code.clone(), run.score))
            .collect(),
        seen: entry.seen.clone(),
    };
    format::to_stored(&StoredBoard {
        touched_ms: board.touched_ms.min(format::MAX_INTEGER),
        results: board.entries.iter().map(result).collect(),
        unchecked: board.unchecked.clone(),
    })
}

fn revive(stored_key: &str, stored: StoredBoard) -> Option<Board> {
    let topic =
        Topic::from_key(stored_key.splitn(3, ':').nth(2)?).filter(|&it| key(it) == stored_key)?;
    let entry = |StoredResult { runs, seen }| {
        let runs = runs
            .into_iter()
            .map(|(code, score)| CheckedRun::new(code, score).ok());
        let runs = runs.collect::<Option<Vec<_>>>()?;
        topic
            .is_made_of(runs.iter().map(|run| &run.track))
            .then_some(Entry { runs, seen })
    };
    Some(Board {
        topic,
        touched_ms: stored.touched_ms,
        entries: stored
            .results
            .into_iter()
            .map(entry)
            .collect::<Option<_>>()?,
        unchecked: stored.unchecked,
    })
}

impl Save {
    /// Whether there is a board for `topic`, which is quick to find out.
    pub fn has_board(&self, topic: Topic) -> bool {
        self.side_text(&key(topic)).is_some()
    }

    pub(super) fn boards(&self) -> Vec<Board> {
        let keys = self.board_keys().into_iter();
        keys.filter_map(|key| self.read_board(&key)?.ok()).collect()
    }

    pub(super) fn set_aside_unreadable_boards(&mut self) {
        for key in self.board_keys() {
            if let (Some(Err(why)), Some(text)) = (self.read_board(&key), self.side_text(&key)) {
                self.entries.set_aside(&key, &text, "board", why);
            }
        }
    }

    /// Makes the store hold the latest of `after` that are within [`MAX_BYTES`].
    pub(super) fn put_boards(&mut self, before: &[Board], mut after: Vec<Board>) {
        after.sort_by_key(|board| Reverse(board.touched_ms));
        let mut room = MAX_BYTES;
        after.retain(|board| {
            room.checked_sub(text(board).len())
                .map(|left| room = left)
                .is_some()
        });
        for gone in before
            .iter()
            .filter(|old| after.iter().all(|new| new.topic != old.topic))
        {
            self.unstored.remove(&key(gone.topic));
            self.entries.store.remove(&key(gone.topic));
        }
        for board in after.iter().filter(|board| !before.contains(board)) {
            let mut result = self.put_board(board);
            if result == Err(StoreError::Full) {
                let older = yielding::boards_before(&*self.entries.store, board.touched_ms);
                for old in older.iter().filter(|&old| *old != key(board.topic)) {
                    self.entries.store.remove(old);
                    self.entries.notices.raise(Notice::BoardsDropped);
                    result = self.put_board(board);
                    if result.is_ok() {
                        break;
                    }
                }
            }
            if result.is_err() {
                self.unstored.insert(key(board.topic), text(board));
            }
            self.tell_of(result);
        }
    }

    /// Writes one board, and makes no room for it.
    pub(super) fn put_board(&mut self, board: &Board) -> Result<(), StoreError> {
        let key = key(board.topic);
        self.unstored.remove(&key);
        if let Some(Err(_)) = self.read_board(&key) {
            self.unstored.insert(key, text(board));
            return Ok(());
        }
        self.entries.store.set(&key, &text(board))
    }

    fn board_keys(&self) -> BTreeSet<String> {
        let keys = self
            .entries
            .store
            .keys()
            .into_iter()
            .chain(self.unstored.keys().cloned());
        keys.filter(|key| format::slug_of(key) == Some(SLUG))
            .collect()
    }

    fn read_board(&self, key: &str) -> Option<Result<Board, Unreadable>> {
        Some(
            self.read_side(key)?
                .and_then(|stored| revive(key, stored).ok_or(Unreadable::Damaged)),
        )
    }
}

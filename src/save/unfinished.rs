//! Runs in progress, kept so that a run outlives its page.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::entry_store::EntryStore;
use super::format::{self, Unreadable};
use super::{Store, StoreError};
use crate::engine::Date;
use crate::progress::daily::LEGS;

const SLUG: &str = "unfinished";

/// A run in progress. Each is one storage entry, under a key that release 1 ignores.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnfinishedRun {
    /// Below 2^53, so that JavaScript reads it exactly.
    pub id: u64,
    /// Lets a tab see that another has taken the run over.
    pub revision: u32,
    /// Unix time.
    pub saved_ms: u64,
    /// The day on which it began.
    pub date: Date,
    pub score: i32,
    /// The link code of the run so far.
    pub replay: String,
    pub rivals: Vec<KeptRival>,
    /// The leg of the Daily that it counts for.
    pub daily_leg: Option<usize>,
}

/// A run that an unfinished one is racing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptRival {
    /// Its link code.
    pub replay: String,
    pub score: i32,
    /// Whether it is one of the player's own runs.
    pub is_own: bool,
}

/// The unfinished runs in a store. They bypass [`Data`](super::data::Data), so that keeping one
/// costs a single write.
#[derive(Default)]
pub(super) struct UnfinishedRuns {
    /// By key, those that the store would not take.
    waiting: BTreeMap<String, Waiting>,
}

struct Waiting {
    run: UnfinishedRun,
    /// What its key held then. If that changes, another tab has taken the run over or ended it.
    stored: Result<Option<String>, StoreError>,
}

impl UnfinishedRuns {
    /// Oldest saved first.
    pub fn list(&self, store: &dyn Store) -> Vec<UnfinishedRun> {
        let mut runs = BTreeMap::new();
        for (key, text) in stored_texts(store) {
            if let Ok(run) = read(&key, &text) {
                runs.insert(key, run);
            }
        }
        for (key, waiting) in &self.waiting {
            let is_outdated =
                matches!((&waiting.stored, store.get(key)), (Ok(then), Ok(now)) if *then != now);
            if !is_outdated {
                runs.insert(key.clone(), waiting.run.clone());
            }
        }
        let mut runs = Vec::from_iter(runs.into_values());
        runs.sort_by_key(|run| (run.saved_ms, run.id));
        runs
    }

    pub fn keep(&mut self, store: &mut dyn Store, run: UnfinishedRun) {
        let key = key(run.id);
        if store.set(&key, &format::to_stored(&run)).is_ok() {
            self.waiting.remove(&key);
        } else {
            let stored = store.get(&key);
            self.waiting.insert(key, Waiting { run, stored });
        }
    }

    pub fn forget(&mut self, store: &mut dyn Store, id: u64) {
        self.waiting.remove(&key(id));
        store.remove(&key(id));
    }
}

pub(super) fn set_aside_unreadable(entries: &mut EntryStore) {
    for (key, text) in stored_texts(&*entries.store) {
        if let Err(why) = read(&key, &text) {
            entries.set_aside(&key, &text, "unfinished run", why);
        }
    }
}

fn key(id: u64) -> String {
    format::key(&format!("{SLUG}:{id}"))
}

fn stored_texts(store: &dyn Store) -> Vec<(String, String)> {
    let keys = store.keys().into_iter();
    keys.filter(|key| format::slug_of(key) == Some(SLUG))
        .filter_map(|key| store.get(&key).ok()?.map(|text| (key, text)))
        .collect()
}

fn read(stored_key: &str, text: &str) -> Result<UnfinishedRun, Unreadable> {
    // Under any other key, it could never be forgotten.
    let is_sound = |run: &UnfinishedRun| {
        key(run.id) == stored_key && run.daily_leg.is_none_or(|leg| leg < LEGS.len())
    };
    let run = serde_json::from_value(format::from_stored(text)?);
    run.ok().filter(is_sound).ok_or(Unreadable::Damaged)
}

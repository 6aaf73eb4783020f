//! Our entries in a [`Store`]: reading them, guarding the unreadable, and following other tabs.

mod write;

use std::collections::{BTreeMap, BTreeSet};

use super::data::Data;
use super::entry::{Entry, Kind};
use super::format::{self, PREFIX, Unreadable};
use super::notice::{Notice, Notices};
use super::{Store, StoreError};
use crate::engine::Checksum;

/// What one key held when it was last read or written.
struct Slot {
    /// While this stays the same, the key need not be parsed again.
    text: String,
    /// `None` guards the key from being written: it holds newer data, or damaged data that there
    /// was no room to set aside.
    entry: Option<Entry>,
}

/// Which of the keys seen before are read again. Those that came or went are always noticed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reread {
    Everything,
    /// Only settings and preferences, which is quick enough to do during play.
    Choices,
}

pub struct EntryStore {
    pub store: Box<dyn Store>,
    slots: BTreeMap<String, Slot>,
    /// What the store would not take. It lasts for this visit, and each write tries it again.
    waiting: Vec<Entry>,
    pub notices: Notices,
}

impl EntryStore {
    pub fn new(store: Box<dyn Store>) -> EntryStore {
        EntryStore {
            store,
            slots: BTreeMap::new(),
            waiting: Vec::new(),
            notices: Notices::default(),
        }
    }

    /// Catches up with the store, so that writing what waits here will not undo another tab's work.
    pub fn read(&mut self, reread: Reread) -> Data {
        let choices_before = self.stored_choices();
        if self.read_slots(reread).is_err() {
            self.notices.raise(Notice::Blocked);
        }
        let choices = self.stored_choices();
        for entry in &mut self.waiting {
            match entry {
                Entry::Settings(ours) => ours.merge(&choices_before.settings, &choices.settings),
                Entry::Preferences(ours) => {
                    ours.merge(&choices_before.preferences, &choices.preferences);
                }
                _ => {}
            }
        }
        self.data()
    }

    /// What the store holds, with what it would not take.
    pub fn data(&self) -> Data {
        let stored = self.stored().map(|(_, entry)| entry);
        stored.chain(&self.waiting).cloned().collect()
    }

    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn erase(&mut self) {
        for key in self.store.keys() {
            if key.starts_with(PREFIX) {
                self.store.remove(&key);
            }
        }
        self.slots.clear();
        self.waiting.clear();
    }

    /// Tells the player of a value that cannot be read, and moves a damaged one out of the way.
    /// Returns whether its key is free now.
    pub fn set_aside(
        &mut self,
        key: &str,
        text: &str,
        title: &'static str,
        why: Unreadable,
    ) -> bool {
        if why == Unreadable::Newer {
            self.notices.raise(Notice::Newer);
            return false;
        }
        self.notices.raise(Notice::Damaged(title));
        // Named after its content, so that later damage to the same entry does not replace it.
        let mut checksum = Checksum::default();
        text.bytes().for_each(|byte| checksum.add(&[byte.into()]));
        let name = key.strip_prefix(PREFIX).unwrap_or(key);
        let aside = format::key(&format!("damaged:{name}:{}", checksum.value()));
        let is_copied = self.store.set(&aside, text).is_ok();
        if is_copied {
            self.store.remove(key);
        }
        is_copied
    }

    fn stored(&self) -> impl Iterator<Item = (&String, &Entry)> {
        let slots = self.slots.iter();
        slots.filter_map(|(key, slot)| Some((key, slot.entry.as_ref()?)))
    }

    fn stored_choices(&self) -> Data {
        let entries = self.stored().map(|(_, entry)| entry);
        entries.filter(|entry| is_single(entry)).cloned().collect()
    }

    fn read_slots(&mut self, reread: Reread) -> Result<(), StoreError> {
        // A blocked store lists no keys, which would look like an empty one.
        self.store.get(PREFIX)?;
        let keys = BTreeSet::from_iter(self.store.keys());
        if self.was_erased(&keys) {
            self.waiting.clear();
        }
        self.slots.retain(|key, _| keys.contains(key));
        for key in keys {
            let Some(kind) = kind_of(&key) else { continue };
            let is_due = reread == Reread::Everything || kind.describe().is_single;
            if is_due || !self.slots.contains_key(&key) {
                self.read_slot(kind, key)?;
            }
        }
        Ok(())
    }

    fn read_slot(&mut self, kind: Kind, key: String) -> Result<(), StoreError> {
        let text = self.store.get(&key)?;
        if text.as_ref() == self.slots.get(&key).map(|slot| &slot.text) {
            return Ok(());
        }
        self.slots.remove(&key);
        let Some(text) = text else { return Ok(()) };
        let read = |json| kind.read(&json).map_err(|_| Unreadable::Damaged);
        let entry = match format::from_stored(&text).and_then(read) {
            Ok(entry) => Some(entry),
            Err(why) if self.set_aside(&key, &text, kind.describe().title, why) => return Ok(()),
            Err(_) => None,
        };
        self.slots.insert(key, Slot { text, entry });
        Ok(())
    }

    /// An erase leaves no mark, but nothing else removes every result at once, or the settings.
    fn was_erased(&self, keys_now: &BTreeSet<String>) -> bool {
        let (choices, results): (Vec<_>, Vec<_>) =
            self.stored().partition(|(_, entry)| is_single(entry));
        let is_gone = |&(key, _): &(&String, &Entry)| !keys_now.contains(key);
        if results.is_empty() {
            choices.iter().any(is_gone)
        } else {
            results.iter().all(is_gone)
        }
    }
}

fn is_single(entry: &Entry) -> bool {
    entry.kind().describe().is_single
}

/// `None` for keys that hold no [`Entry`], such as other sites', set-aside ones and future kinds.
fn kind_of(key: &str) -> Option<Kind> {
    let slug = format::slug_of(key)?;
    let mut kinds = Kind::ALL.iter().copied();
    kinds.find(|kind| kind.describe().slug == slug)
}

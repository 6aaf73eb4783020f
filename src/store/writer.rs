//! The one writer. A batch shows at once, is noted in local storage if it is small, and waits until
//! the database confirms it. Whichever tab finds a note may store it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::{Batch, Commit, LOCAL_PREFIX, Range, Row, State, Store, StoreError};
use crate::engine::sort;

/// After [`LOCAL_PREFIX`], the start of a note's key.
pub(crate) const NOTES: &str = "waiting:";
/// Room for the longest run, with its copy as a best.
const MAX_NOTE_BYTES: usize = 200_000;
/// More are part of an import, which can be done again, and would crowd out the notes of runs.
const MAX_NOTE_ROWS: usize = 200;

pub(super) struct Waiting {
    number: u32,
    pub batch: Batch,
    /// Its key in local storage.
    note: Option<String>,
    /// Whether it removes something that a reload would bring back, since the move still waits.
    is_behind_move: bool,
}

impl Store {
    /// The database gets it at the next [`Store::flush`].
    pub fn write(&self, mut batch: Batch) {
        self.learn(&batch.tables);
        batch.merged.retain(|row| !self.write_local(row));
        if !batch.is_empty() {
            let note = self.note(&batch);
            if note.is_some() {
                self.drop_superseded(&batch);
                self.release(&batch);
            }
            self.enqueue(batch, note);
        }
        self.platform.notify();
    }

    /// Removes every row, and every key of ours in local storage.
    pub(crate) fn erase(&self) {
        self.state.borrow_mut().waiting.clear();
        for key in self.platform.local_keys().unwrap_or_default() {
            if key.starts_with(LOCAL_PREFIX) {
                self.platform.remove_local(&key);
            }
        }
        let mut batch = Batch::default();
        batch.remove_range(Range::starting(""));
        self.write(batch);
    }

    /// Stores all that waits, as far as the database takes it.
    pub async fn flush(&self) {
        let _one_at_a_time = self.writer.lock().await;
        self.follow_notes();
        self.learn_for(&|_| true).await;
        self.follow_removals_from_notes();
        let (all, before) = (self.waiting_numbers(), self.trouble());
        let mut result = self.commit(&all).await;
        if result == Err(StoreError::Full) && all.len() > 1 {
            result = self.commit_each().await;
        }
        self.state.borrow_mut().write_trouble = result.err();
        if self.trouble() != before {
            self.platform.notify();
        }
        if !all.is_empty() && result != Err(StoreError::Unavailable) {
            self.refill().await;
        }
    }

    /// One that does not fit must not hold up the others, of which one may make room for it.
    async fn commit_each(&self) -> Result<(), StoreError> {
        loop {
            let (mut is_full, mut may_fit_now) = (false, false);
            for number in self.waiting_numbers() {
                if self.is_held_back(number) {
                    break;
                }
                match self.commit(&[number]).await {
                    Ok(()) => may_fit_now = is_full,
                    Err(StoreError::Full) => is_full = true,
                    // Were this one a removal, it would later take away what those after it wrote.
                    Err(error) => return Err(error),
                }
            }
            if !may_fit_now {
                return if is_full {
                    Err(StoreError::Full)
                } else {
                    Ok(())
                };
            }
        }
    }

    fn is_held_back(&self, number: u32) -> bool {
        let State {
            waiting,
            move_number,
            ..
        } = &*self.state.borrow();
        waiting.iter().any(|it| Some(it.number) == *move_number)
            && waiting
                .iter()
                .any(|it| it.number == number && it.is_behind_move)
    }

    /// Another tab may have taken rows out of a note since this one read it.
    fn follow_removals_from_notes(&self) {
        for Waiting { batch, note, .. } in &mut self.state.borrow_mut().waiting {
            if let Some(text) = note.as_ref().and_then(|key| self.platform.get_local(key))
                && let Ok(noted) = serde_json::from_str::<Batch>(&text)
            {
                batch.merged.retain(|row| noted.merged.contains(row));
            }
        }
    }

    /// For long work, which writes as it goes. Once the database has refused, the rest only queues.
    pub(crate) async fn write_through(&self, batch: Batch) {
        let is_refusing = self.trouble().is_some();
        self.write(batch);
        if !is_refusing {
            self.flush().await;
        }
    }

    /// How many batches have been written. While it stays the same, there is nothing new to flush.
    pub fn writes(&self) -> u32 {
        self.state.borrow().writes
    }

    /// For when another tab has written to local storage.
    pub fn follow_local(&self) {
        self.follow_notes();
        self.platform.notify();
    }

    /// Takes up other tabs' notes, and lets go of those that have been stored or erased.
    pub(crate) fn follow_notes(&self) {
        let Ok(mut keys) = self.platform.local_keys() else {
            return;
        };
        keys.retain(|key| key.starts_with(&format!("{LOCAL_PREFIX}{NOTES}")));
        sort::by(&mut keys, Ord::cmp);
        let is_gone = |it: &Waiting| it.note.as_ref().is_some_and(|note| !keys.contains(note));
        self.state.borrow_mut().waiting.retain(|it| !is_gone(it));
        for key in keys {
            let is_known = |it: &Waiting| it.note.as_ref() == Some(&key);
            if !self.state.borrow().waiting.iter().any(is_known)
                && let Some(text) = self.platform.get_local(&key)
            {
                let batch = serde_json::from_str(&text).unwrap_or_else(|_| {
                    self.note_damage();
                    Batch {
                        merged: vec![Row::damaged(&key, &text)],
                        ..Batch::default()
                    }
                });
                self.enqueue(batch, Some(key));
            }
        }
    }

    pub(super) fn is_releasing(&self, local_key: &String) -> bool {
        let waiting = &self.state.borrow().waiting;
        (waiting.iter()).any(|it| it.batch.released.contains(local_key))
    }

    pub(super) fn enqueue(&self, batch: Batch, note: Option<String>) {
        if batch.is_empty() && note.is_none() {
            return;
        }
        let state = &mut *self.state.borrow_mut();
        let mut is_behind_move = false;
        for range in &batch.removed {
            range.remove_from(&mut state.rows);
            // Or a refused write would bring the rows back once it is tried again.
            for earlier in &mut state.waiting {
                let count = earlier.batch.merged.len();
                earlier.batch.merged.retain(|row| !range.covers(row));
                if earlier.batch.merged.len() < count {
                    is_behind_move |= Some(earlier.number) == state.move_number;
                    if let Some(note) = &earlier.note {
                        _ = self.platform.set_local(note, &text_of(&earlier.batch));
                    }
                }
            }
        }
        for row in &batch.merged {
            self.merge_into(&mut state.rows, row);
        }
        state.writes += 1;
        let number = state.writes;
        state.waiting.push(Waiting {
            number,
            batch,
            note,
            is_behind_move,
        });
    }

    /// Returns false if the row is for the database, as it also is when local storage refuses.
    fn write_local(&self, row: &Row) -> bool {
        let key = format!("{LOCAL_PREFIX}{}", row.key);
        self.schema(row).is_some_and(|it| it.is_local)
            && self.platform.set_local(&key, &row.value).is_ok()
    }

    fn note(&self, batch: &Batch) -> Option<String> {
        if !is_small(batch) {
            return None;
        }
        // Keys sort in the order of writing, whatever the clock says.
        self.follow_notes();
        let start = format!("{LOCAL_PREFIX}{NOTES}");
        let place = |it: &Waiting| it.note.as_ref()?.get(start.len()..)?.get(..9)?.parse().ok();
        let last: Option<u32> = self.state.borrow().waiting.iter().filter_map(place).max();
        let place = last.map_or(0, |last| last + 1);
        let key = format!("{start}{place:09}:{}", self.platform.random());
        self.platform.set_local(&key, &text_of(batch)).ok()?;
        Some(key)
    }

    /// Spares local storage a note for each step of a slider or a drag.
    fn drop_superseded(&self, new: &Batch) {
        let is_in_new = |old: &Row| {
            let mut same_key = new.merged.iter().filter(|row| row.key == old.key);
            same_key.any(|row| self.merged(Some(old), row).as_ref() == Some(row))
        };
        let last = self
            .state
            .borrow_mut()
            .waiting
            .pop_if(|Waiting { batch, .. }| {
                batch.removed.is_empty()
                    && batch.released.is_empty()
                    && batch.merged.iter().all(is_in_new)
            });
        if let Some(note) = last.and_then(|last| last.note) {
            self.platform.remove_local(&note);
        }
    }

    fn release(&self, batch: &Batch) {
        for key in &batch.released {
            self.platform.remove_local(key);
        }
    }

    fn waiting_numbers(&self) -> Vec<u32> {
        let waiting = &self.state.borrow().waiting;
        waiting.iter().map(|it| it.number).collect()
    }

    /// Stores the waiting batches with these `numbers` in one transaction.
    async fn commit(&self, numbers: &[u32]) -> Result<(), StoreError> {
        // Another tab's note may have come since the last commit.
        self.learn_for(&|_| true).await;
        let (mut removed, mut new) = (Vec::new(), BTreeMap::new());
        let mut has_any = false;
        for Waiting { number, batch, .. } in &self.state.borrow().waiting {
            if numbers.contains(number) {
                has_any = true;
                removed.extend(batch.removed.iter().cloned());
                (batch.merged.iter()).for_each(|row| self.merge_into(&mut new, row));
            }
        }
        if !has_any {
            return Ok(());
        }
        let stored = RefCell::new(Vec::new());
        let update = |old: Vec<Option<Row>>| {
            let mut changed = Vec::new();
            for (old, new) in old.into_iter().zip(new.values()) {
                let merged = self.merged(old.as_ref(), new).unwrap_or_else(|| {
                    changed.extend(old.iter().map(|old| Row::damaged(&old.key, &old.value)));
                    new.clone()
                });
                changed.extend((old.as_ref() != Some(&merged)).then(|| merged.clone()));
                stored.borrow_mut().push(merged);
            }
            changed
        };
        let commit = Commit {
            removed: &removed,
            keys: &Vec::from_iter(new.keys().cloned()),
            update: &update,
        };
        self.platform.commit(commit).await?;
        self.confirm(numbers, stored.take());
        Ok(())
    }

    /// `stored` is what the database now has at the keys of these batches.
    fn confirm(&self, numbers: &[u32], stored: Vec<Row>) {
        let mut state = self.state.borrow_mut();
        let done =
            Vec::from_iter((state.waiting).extract_if(.., |it| numbers.contains(&it.number)));
        // An import must not stay in memory. A small write does, so that it can be read back.
        let may_forget = state.waiting.is_empty() && done.iter().any(|it| !is_small(&it.batch));
        let mut is_news = false;
        for row in stored {
            if may_forget && !state.held.iter().any(|(_, reach)| reach.covers(&row)) {
                state.rows.remove(&row.key);
            } else if state.rows.get(&row.key).is_some_and(|known| *known != row) {
                self.merge_into(&mut state.rows, &row);
                is_news = true;
            }
        }
        drop(state);
        for Waiting { batch, note, .. } in done {
            self.release(&batch);
            note.iter()
                .for_each(|note| self.platform.remove_local(note));
        }
        if is_news {
            self.platform.notify();
        }
    }
}

fn text_of(batch: &Batch) -> String {
    serde_json::to_string(batch).expect("a batch is lists of text")
}

fn is_small(batch: &Batch) -> bool {
    let bytes = batch
        .merged
        .iter()
        .map(|row| row.key.len() + row.value.len());
    batch.merged.len() <= MAX_NOTE_ROWS && bytes.sum::<usize>() <= MAX_NOTE_BYTES
}

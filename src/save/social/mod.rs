//! Friends' boards, who is who, and the year of Daily totals.
//!
//! They bypass [`Data`](super::data::Data) and are read only by the pages that show them, so they
//! cost nothing at the start of a visit or the end of a run.

mod boards;
mod file;
mod totals;
mod yielding;

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(super) use file::{Imported, SocialFile};
pub(super) use yielding::{Room, YieldingStore};

use super::format::{self, Unreadable};
use super::{Save, StoreError};
use crate::friends::{Friends, Haul, Intake, League, People, Report};
use crate::link::Tag;

const PEOPLE: &str = "people";

/// By key, the texts that the store would not take. They last for this visit.
pub(super) type Unstored = BTreeMap<String, String>;

impl Save {
    /// Friends' boards as stored now.
    pub fn friends(&self) -> Friends {
        let boards = self.boards();
        Friends {
            boards,
            people: self.people(),
        }
    }

    /// The boards with the player's own name and totals, ready to rank.
    pub fn league(&self) -> League {
        League::new(self.friends(), &self.settings().name, self.calendar())
    }

    /// Applies `change` to the boards as stored now, which keeps another tab's changes.
    pub fn change_friends(&mut self, change: impl FnOnce(&mut Friends)) {
        self.set_aside_unreadable_boards();
        let before = self.friends();
        let mut after = before.clone();
        change(&mut after);
        self.put_people(&after.people);
        self.put_boards(&before.boards, after.boards);
    }

    /// What this device signs its links with, if it has signed any.
    pub fn own_tag(&self) -> Option<Tag> {
        self.people().own_tag()
    }

    /// Whether `tag` is that of this device, or of one whose export was imported here.
    pub fn is_own_tag(&self, tag: Option<Tag>) -> bool {
        self.people().is_own(tag)
    }

    /// As [`Save::own_tag`], made from `random` the first time.
    pub fn own_tag_or(&mut self, random: u64) -> Tag {
        let mut people = self.people();
        let tag = people.own_tag().unwrap_or(random.into());
        people.add_own_tag(tag);
        self.put_people(&people);
        tag
    }

    /// Begins to check the links in `text`, and any runs that were imported. [`Save::keep_haul`]
    /// takes the result.
    pub fn intake(&mut self, text: String, random: u64) -> Intake {
        if !self.history().is_empty() {
            self.own_tag_or(random);
        }
        self.set_aside_unreadable_boards();
        Intake::new(
            text,
            self.friends(),
            self.own_codes(),
            &self.settings().name,
        )
    }

    pub fn keep_haul(&mut self, haul: Haul, now_ms: u64) -> Report {
        if haul.is_empty() {
            return haul.into_report(&Friends::default());
        }
        self.change_friends(|friends| haul.add_to(friends, now_ms));
        haul.into_report(&self.friends())
    }

    fn people(&self) -> People {
        self.read_side(&format::key(PEOPLE))
            .and_then(Result::ok)
            .unwrap_or_default()
    }

    fn put_people(&mut self, people: &People) {
        if *people != self.people() {
            self.put_single(PEOPLE, "list of friends", people);
        }
    }

    fn side_text(&self, key: &str) -> Option<String> {
        let unstored = self.unstored.get(key).cloned();
        unstored.or_else(|| self.entries.store.get(key).ok()?)
    }

    fn read_side<T: DeserializeOwned>(&self, key: &str) -> Option<Result<T, Unreadable>> {
        let read = |json| serde_json::from_value(json).map_err(|_| Unreadable::Damaged);
        Some(format::from_stored(&self.side_text(key)?).and_then(read))
    }

    /// Writes an entry that is the player's own, unless its key holds what must not be overwritten.
    fn put_single<T: Serialize + DeserializeOwned>(
        &mut self,
        slug: &str,
        title: &'static str,
        value: &T,
    ) {
        let (key, text) = (format::key(slug), format::to_stored(value));
        let is_free = match (self.read_side::<T>(&key), self.side_text(&key)) {
            (Some(Err(why)), Some(old)) => self.entries.set_aside(&key, &old, title, why),
            // What waits may stand in front of something guarded.
            _ => !self.unstored.contains_key(&key),
        };
        let result = if is_free {
            self.entries.store.set(&key, &text)
        } else {
            Ok(())
        };
        if result.is_err() || !is_free {
            self.unstored.insert(key, text);
        }
        self.tell_of(result);
    }

    fn tell_of(&mut self, result: Result<(), StoreError>) {
        if let Err(error) = result {
            self.entries.notices.raise(error.into());
        }
    }
}

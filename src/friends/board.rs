//! Which boards there are, and when each last had news.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::engine::{Date, Rules};
use crate::games::{Track, TrackId, daily};
use crate::store::{Batch, Range, Store, Table, descending};

/// What a board is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Topic {
    Track(TrackId),
    Day(Date),
}

impl Topic {
    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Topic> {
        let day = || Date::parse(text).map(Topic::Day);
        TrackId::parse(text).map(Topic::Track).or_else(day)
    }

    /// Whether runs on these `tracks` are one whole result for it.
    pub(super) fn is_made_of<'a>(self, tracks: impl Iterator<Item = &'a Track>) -> bool {
        match self {
            Topic::Track(id) => tracks.map(Track::id).eq([id]),
            Topic::Day(date) => {
                let legs = daily::tracks(date).map(|leg| leg.course);
                tracks.map(|track| track.course.clone()).eq(legs)
            }
        }
    }

    /// The table to open for it. A friend to the east may be on tomorrow's Daily, but a later date
    /// comes from a wrong clock, and must not hide today's.
    pub fn as_of(self, today: Date) -> Topic {
        match self {
            Topic::Day(date) if date > today.next() => Topic::Day(today),
            other => other,
        }
    }
}

/// Its name in stored data and in addresses: a [`TrackId`], or a date.
impl fmt::Display for Topic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Topic::Track(id) => id.fmt(formatter),
            Topic::Day(date) => date.fmt(formatter),
        }
    }
}

impl From<Topic> for String {
    fn from(topic: Topic) -> String {
        topic.to_string()
    }
}

impl TryFrom<String> for Topic {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Topic, Self::Error> {
        Topic::parse(&text).ok_or("not a board")
    }
}

/// One line of the list of boards. All the days of the Daily are one, under the latest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub topic: Topic,
    /// Unix time of its latest new run.
    pub touched_ms: u64,
}

impl Board {
    /// The `count` with the latest news, latest first.
    pub fn latest(count: u32) -> Range {
        Range::under::<Board>("").by_index().first(count)
    }

    /// Those of all designed courses, under today's rules.
    pub(crate) fn of_designed_courses() -> Range {
        Range::under::<Board>(&format!("v{}:designed:", Rules::CURRENT as u8))
    }

    pub fn list(store: &Store, range: &Range) -> Vec<Board> {
        store.list(range)
    }

    /// Has one row if `topic` has a board.
    pub fn range(topic: Topic) -> Range {
        Range::key::<Board>(&key_of(topic))
    }

    /// Removes a track's board with its entries. The player's own records stay.
    pub fn remove(store: &Store, track: TrackId) {
        let (mut batch, topic) = (Batch::default(), Topic::Track(track));
        batch.remove_range(Board::range(topic));
        batch.remove_range(Entry::on(topic));
        store.write(batch);
    }
}

fn key_of(topic: Topic) -> String {
    match topic {
        Topic::Track(id) => id.to_string(),
        Topic::Day(_) => "daily".into(),
    }
}

impl Table for Board {
    const NAME: &str = "boards";

    fn key(&self) -> String {
        key_of(self.topic)
    }

    fn index(&self) -> Option<String> {
        Some(descending(self.touched_ms as i64))
    }

    fn merge(self, other: Self) -> Self {
        let topic = match (self.topic, other.topic) {
            (Topic::Day(ours), Topic::Day(theirs)) => Topic::Day(ours.max(theirs)),
            _ => self.topic,
        };
        let touched_ms = self.touched_ms.max(other.touched_ms);
        Board { topic, touched_ms }
    }
}

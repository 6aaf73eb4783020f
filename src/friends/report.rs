//! What came of a paste, in numbers and in words.

use std::collections::BTreeSet;

use super::{CupId, GroupId, Topic};
use crate::engine::{Date, Player};
use crate::link::DecodeError;

/// Runs are counted once however often the text repeats them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub new: usize,
    pub known: usize,
    /// How many links failed for each cause.
    pub unreadable: Vec<(DecodeError, usize)>,
    /// The board of each result in the text, and of each new one.
    found: Vec<Topic>,
    changed: Vec<Topic>,
    /// The cup of the last post in it, and the day that told of.
    pub cup: Option<(CupId, Date)>,
    pub gathering: Option<Gathering>,
    pub(super) has_encoded_mail: bool,
}

/// What became of the people in a pasted chat.
#[derive(Clone, Debug, PartialEq)]
pub enum Gathering {
    /// They are a new group.
    Made(GroupId),
    /// They were all in this one, or have joined it through its cup.
    Known(GroupId),
    /// Most are in this one. Whether the others belong there too is for the player to say.
    Unsure {
        group: GroupId,
        everyone: Vec<Player>,
    },
}

impl Gathering {
    pub fn group(&self) -> GroupId {
        match *self {
            Gathering::Made(group) | Gathering::Known(group) | Gathering::Unsure { group, .. } => {
                group
            }
        }
    }
}

impl Report {
    pub(super) fn count(&mut self, topic: Topic, runs: usize, is_new: bool) {
        self.found.push(topic);
        if is_new {
            self.new += runs;
            self.changed.push(topic);
        } else {
            self.known += runs;
        }
    }

    pub(super) fn add_unreadable(&mut self, cause: DecodeError) {
        match self
            .unreadable
            .iter_mut()
            .find(|(other, _)| *other == cause)
        {
            Some((_, count)) => *count += 1,
            None => self.unreadable.push((cause, 1)),
        }
    }

    /// The board to show: the last that changed, or else the last that the text spoke of. Of
    /// several Dailies it is the latest.
    pub fn topic(&self, today: Date) -> Option<Topic> {
        match *self.shown().last()? {
            Topic::Day(_) => {
                let real = self.days().filter(|&date| date <= today.next());
                Some(Topic::Day(real.max().unwrap_or(today)))
            }
            course => Some(course),
        }
    }

    /// Those with new runs, the latest news first.
    pub fn changed_topics(&self) -> Vec<Topic> {
        let mut seen = BTreeSet::new();
        let latest_first = self.changed.iter().rev().copied();
        Vec::from_iter(latest_first.filter(|topic| seen.insert(topic.to_string())))
    }

    /// Whether there was more than one day of the Daily, so that the week says more than a day.
    pub fn spans_days(&self) -> bool {
        self.days().min() != self.days().max()
    }

    /// What there is to say besides the number of new runs.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if self.has_encoded_mail {
            let cause =
                "An e-mail in it is saved as base64, which was not read: copy its text instead.";
            remarks.push(cause.into());
        } else if self.new + self.known == 0 && self.unreadable.is_empty() && self.cup.is_none() {
            remarks.push("There is no link to a run in that text.".into());
        }
        if self.known > 0 {
            remarks.push(format!(
                "{} already known.",
                counted(self.known, "run was", "runs were")
            ));
        }
        for &(cause, count) in &self.unreadable {
            let why = match cause {
                DecodeError::NoCode | DecodeError::Personal => "no code after the #",
                DecodeError::CutOff => "cut off",
                DecodeError::Damaged | DecodeError::IsCup => "changed on the way",
                DecodeError::TooLong | DecodeError::CupTooLarge => "too long",
                DecodeError::NewerFormat | DecodeError::NewerRules | DecodeError::NewerMode => {
                    "from a newer version of the arcade"
                }
            };
            remarks.push(format!(
                "{} unreadable: {why}.",
                counted(count, "link was", "links were")
            ));
        }
        remarks
    }

    fn shown(&self) -> &[Topic] {
        if self.changed.is_empty() {
            &self.found
        } else {
            &self.changed
        }
    }

    fn days(&self) -> impl Iterator<Item = Date> {
        self.shown().iter().filter_map(|topic| match topic {
            Topic::Day(date) => Some(*date),
            Topic::Track(_) => None,
        })
    }
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

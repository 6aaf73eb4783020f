//! Who is who: the players that links name, and what this device calls them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::clean_name;
use crate::link::Tag;

/// How many renamed or merged players are remembered.
const MAX_NOTES: usize = 500;

/// A name on one device, as links give it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub tag: Option<Tag>,
}

/// A person, who may be several players.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Me,
    Friend(Player),
}

/// What a person is called on this device.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    pub name: String,
    /// Only where someone else has the same name.
    pub tag: Option<Tag>,
}

impl fmt::Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.name)?;
        self.tag.map_or(Ok(()), |tag| write!(formatter, " {tag}"))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Note {
    player: Player,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    called: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    same_as: Option<Who>,
}

/// Renaming and merging change how runs are shown and never the runs, so both can be undone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct People {
    /// This device signs with the first. The others came with the player's exports.
    own_tags: Vec<Tag>,
    notes: Vec<Note>,
}

impl People {
    pub fn own_tag(&self) -> Option<Tag> {
        self.own_tags.first().copied()
    }

    pub(crate) fn add_own_tag(&mut self, tag: Tag) {
        if !self.own_tags.contains(&tag) && self.own_tags.len() < MAX_NOTES {
            self.own_tags.push(tag);
        }
    }

    pub fn is_own(&self, tag: Option<Tag>) -> bool {
        tag.is_some_and(|tag| self.own_tags.contains(&tag))
    }

    /// An empty `name` brings back the one in their links.
    pub fn rename(&mut self, player: &Player, name: &str) {
        let called = Some(clean_name(name)).filter(|name| !name.is_empty() && *name != player.name);
        self.change_note(player, |note| note.called = called);
    }

    /// Counts `player`, and everyone merged into them, as `other`.
    pub fn merge(&mut self, player: &Player, other: &Who) {
        let (from, into) = (
            Who::Friend(player.clone()),
            match other {
                Who::Me => Who::Me,
                Who::Friend(other) => self.who(other),
            },
        );
        if from == into {
            return;
        }
        for note in self
            .notes
            .iter_mut()
            .filter(|note| note.same_as.as_ref() == Some(&from))
        {
            note.same_as = Some(into.clone());
        }
        self.change_note(player, |note| note.same_as = Some(into));
    }

    /// Undoes a merge.
    pub fn separate(&mut self, player: &Player) {
        self.change_note(player, |note| note.same_as = None);
    }

    /// The players that were merged into `who`.
    pub fn merged_into(&self, who: &Who) -> Vec<Player> {
        let notes = self
            .notes
            .iter()
            .filter(|note| note.same_as.as_ref() == Some(who));
        notes.map(|note| note.player.clone()).collect()
    }

    /// Takes in what an export says of players about whom nothing is noted here.
    pub(crate) fn import(&mut self, theirs: &People) {
        theirs
            .own_tags
            .iter()
            .for_each(|&tag| self.add_own_tag(tag));
        for note in theirs.notes.iter().take(MAX_NOTES) {
            if self.note(&note.player).is_none() && self.notes.len() < MAX_NOTES {
                self.rename(&note.player, note.called.as_deref().unwrap_or_default());
                note.same_as
                    .iter()
                    .for_each(|other| self.merge(&note.player, other));
            }
        }
    }

    pub(crate) fn has_other_notes_than(&self, other: &People) -> bool {
        self.notes != other.notes
    }

    fn who(&self, player: &Player) -> Who {
        if self.is_own(player.tag) {
            return Who::Me;
        }
        let merged = self.note(player).and_then(|note| note.same_as.clone());
        merged.unwrap_or_else(|| Who::Friend(player.clone()))
    }

    fn note(&self, player: &Player) -> Option<&Note> {
        self.notes.iter().find(|note| note.player == *player)
    }

    fn change_note(&mut self, player: &Player, change: impl FnOnce(&mut Note)) {
        let blank = Note {
            player: player.clone(),
            called: None,
            same_as: None,
        };
        let mut note = self.note(player).unwrap_or(&blank).clone();
        change(&mut note);
        self.notes.retain(|note| note.player != *player);
        self.notes.extend((note != blank).then_some(note));
        self.notes
            .drain(..self.notes.len().saturating_sub(MAX_NOTES));
    }
}

/// Every player on the boards as a person, and every person's label.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Roster {
    pub who: BTreeMap<Player, Who>,
    pub labels: BTreeMap<Who, Label>,
}

impl Roster {
    pub fn new(people: &People, players: BTreeSet<&Player>, own_name: &str) -> Roster {
        // Someone who shared before giving a name is the one who later gave it on that device.
        let named = players.iter().filter(|player| !player.name.is_empty());
        let named = BTreeMap::from_iter(named.filter_map(|&player| Some((player.tag?, player))));
        let person = |player: &Player| match player.tag.and_then(|tag| named.get(&tag)) {
            Some(later) if player.name.is_empty() && people.note(player).is_none() => {
                people.who(later)
            }
            _ => people.who(player),
        };
        let who = BTreeMap::from_iter(
            players
                .iter()
                .map(|&player| (player.clone(), person(player))),
        );

        let label = |who: &Who| {
            let (name, otherwise, tag) = match who {
                Who::Me => (own_name, "You", None),
                Who::Friend(player) => {
                    let called = people.note(player).and_then(|note| note.called.as_ref());
                    (
                        called.unwrap_or(&player.name).as_str(),
                        "A friend",
                        player.tag,
                    )
                }
            };
            let name = if name.is_empty() {
                otherwise.into()
            } else {
                clean_name(name)
            };
            (who.clone(), Label { name, tag })
        };
        let mut labels = BTreeMap::from_iter(who.values().chain([&Who::Me]).map(label));
        let mut bearers = BTreeMap::<String, u32>::new();
        for label in labels.values() {
            *bearers.entry(label.name.to_lowercase()).or_default() += 1;
        }
        for label in labels.values_mut() {
            label.tag = label
                .tag
                .filter(|_| bearers[&label.name.to_lowercase()] > 1);
        }
        Roster { who, labels }
    }
}

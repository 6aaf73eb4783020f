//! The people of one chat. Every table is shown, and shared, for one group.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::dated::Dated;
use super::{Cup, People};
use crate::engine::{Date, Player, clean_name, fit_name};
use crate::store::{Batch, Range, Store, Table};

pub(super) const GROUP_ID_BITS: u32 = 30;

/// Drawn by whoever makes the group, and passed on in its cups' links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GroupId(pub(super) u32);

impl GroupId {
    /// Of everyone who is in no group. Nothing is ever sent to it.
    pub const LOOSE: GroupId = GroupId(0);

    pub fn draw(store: &Store) -> GroupId {
        GroupId(1 + store.platform().random() % ((1 << GROUP_ID_BITS) - 1))
    }

    pub fn parse(text: &str) -> Option<GroupId> {
        text.parse().ok().map(GroupId)
    }
}

impl fmt::Display for GroupId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The player is in all of theirs, and is not listed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub id: GroupId,
    name: Dated<String>,
    /// In the order of [`seat_of`]. One who was removed stays, so that no link brings them back.
    members: Vec<Member>,
    is_left: Dated<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Member {
    is_in: Dated<bool>,
    player: Player,
}

/// What stays the same about a member who changes their name.
pub(super) fn seat_of(player: &Player) -> String {
    match player.tag {
        Some(tag) => tag.number().to_string(),
        None => format!("-{}", player.name.escape_default()),
    }
}

impl Group {
    pub fn new(id: GroupId, name: &str) -> Group {
        let name = Some(fit_name(name)).filter(|name| !name.is_empty());
        Group {
            id,
            name: Dated::unchosen(name.unwrap_or("Our group".into())),
            members: Vec::new(),
            is_left: Dated::default(),
        }
    }

    pub fn range() -> Range {
        Range::under::<Group>("")
    }

    /// Even if the player has left it.
    pub fn find(store: &Store, id: GroupId) -> Option<Group> {
        match id {
            GroupId::LOOSE => Some(Group::loose(store)),
            id => store.get(&id.to_string()),
        }
    }

    /// Those that the player is in, by name.
    pub fn joined(store: &Store) -> Vec<Group> {
        let mut groups = store.list::<Group>(&Group::range());
        groups.retain(|group| !group.is_left.value);
        groups.sort_by_key(|group| group.name().to_lowercase());
        groups
    }

    /// The joined ones, and then the loose people if any of them was never in a group.
    pub fn shown(store: &Store) -> Vec<Group> {
        let all = store.list::<Group>(&Group::range());
        let is_new = |player: &Player| !all.iter().any(|group| group.has_met(player));
        let loose = People::of(store).players().any(is_new);
        let loose = loose.then(|| Group::loose(store));
        Group::joined(store).into_iter().chain(loose).collect()
    }

    /// The first that has `player`, to show a link of theirs in.
    pub async fn of_player(store: &Store, player: &Player) -> GroupId {
        store.hold(vec![Group::range()]).await;
        let group = Group::joined(store)
            .into_iter()
            .find(|group| group.has(player));
        group.map_or(GroupId::LOOSE, |group| group.id)
    }

    /// Its members are those who are not in it.
    pub fn loose(store: &Store) -> Group {
        let joined = Group::joined(store);
        let name = if joined.is_empty() {
            "Friends"
        } else {
            "Others"
        };
        let placed = joined.iter().flat_map(|group| group.players().cloned());
        Group::new(GroupId::LOOSE, name).with(placed)
    }

    pub fn is_loose(&self) -> bool {
        self.id == GroupId::LOOSE
    }

    pub(super) fn is_left(&self) -> bool {
        self.is_left.value
    }

    pub fn name(&self) -> &str {
        &self.name.value
    }

    pub fn has(&self, player: &Player) -> bool {
        self.member(player).is_some_and(|it| it.is_in.value) != self.is_loose()
    }

    /// Whether `player` is in it, or was removed from it.
    pub fn has_met(&self, player: &Player) -> bool {
        self.member(player).is_some()
    }

    /// Without the player.
    pub fn size(&self) -> usize {
        self.players().count()
    }

    /// Everyone who could be in it, once each, with whether they are. Of the loose people, only those
    /// `suggested` count as in.
    pub fn candidates(&self, store: &Store, suggested: &[Player]) -> Vec<(Player, bool)> {
        let (people, mut seats) = (People::of(store), BTreeMap::new());
        for player in suggested
            .iter()
            .chain(self.players())
            .chain(people.players())
        {
            let kept = seats.entry(seat_of(player)).or_insert(player);
            if kept.name.is_empty() {
                *kept = player;
            }
        }
        let is_in = |player| match self.is_loose() {
            true => suggested.iter().any(|it| seat_of(it) == seat_of(player)),
            false => self.has(player),
        };
        let mut all = Vec::from_iter(seats.into_values().map(|it| (it.clone(), is_in(it))));
        all.sort_by_key(|(player, is_in)| (!is_in, player.name.to_lowercase()));
        all
    }

    /// A new group of `players`, with a weekly cup to hold their Dailies.
    pub fn make(store: &Store, id: GroupId, name: &str, players: &[Player], today: Date) -> Group {
        let unnamed = format!("Chat {}", store.list::<Group>(&Group::range()).len() + 1);
        let name = if fit_name(name).is_empty() {
            &unnamed
        } else {
            name
        };
        let group = Group::new(id, name).with(players.iter().cloned());
        let mut batch = Batch::of(&group);
        batch.merge(&Cup::weekly(id, today));
        store.write(batch);
        group
    }

    pub fn rename(mut self, store: &Store, name: &str) {
        let name = fit_name(name);
        if !name.is_empty() && name != self.name() {
            self.name.set(store, name);
            store.write(Batch::of(&self));
        }
    }

    /// Adds `players`, except any that were removed.
    pub fn admit(self, store: &Store, players: Vec<Player>) -> GroupId {
        let group = self.with(players);
        store.write(Batch::of(&group));
        group.id
    }

    pub fn set_members(self, store: &Store, players: &[Player], is_in: bool) {
        let mut group = self.with(players.iter().cloned());
        for member in &mut group.members {
            if players
                .iter()
                .any(|it| seat_of(it) == seat_of(&member.player))
            {
                member.is_in.set(store, is_in);
            }
        }
        store.write(Batch::of(&group));
    }

    /// Leaving puts its cups away too. Runs and trophies stay.
    pub fn set_left(mut self, store: &Store, is_left: bool) {
        self.is_left.set(store, is_left);
        store.write(Batch::of(&self));
    }

    /// As it comes from outside.
    pub(crate) fn cleaned(mut self) -> Option<Group> {
        self.name.value = clean_name(&self.name.value);
        for member in &mut self.members {
            member.player.name = clean_name(&member.player.name);
        }
        (self.id.0 < 1 << GROUP_ID_BITS && !self.is_loose()).then(|| self.with([]))
    }

    /// With `players` too, except any that were removed.
    pub(super) fn with(self, players: impl IntoIterator<Item = Player>) -> Group {
        let member = |player| Member {
            is_in: Dated::unchosen(true),
            player,
        };
        self.with_members(players.into_iter().map(member))
    }

    fn with_members(mut self, new: impl Iterator<Item = Member>) -> Group {
        let mut seats = BTreeMap::<String, Member>::new();
        for member in std::mem::take(&mut self.members).into_iter().chain(new) {
            let kept = seats
                .entry(seat_of(&member.player))
                .or_insert(member.clone());
            kept.is_in = member.is_in.max(kept.is_in.clone());
            kept.player = member.player.max(kept.player.clone());
        }
        self.members = seats.into_values().collect();
        self
    }

    fn players(&self) -> impl Iterator<Item = &Player> {
        let present = self.members.iter().filter(|member| member.is_in.value);
        present.map(|member| &member.player)
    }

    fn member(&self, player: &Player) -> Option<&Member> {
        let is_theirs =
            |it: &Player| it.tag == player.tag && (it.tag.is_some() || it.name == player.name);
        self.members.iter().find(|member| is_theirs(&member.player))
    }
}

impl Table for Group {
    const NAME: &str = "groups";

    fn key(&self) -> String {
        self.id.to_string()
    }

    fn merge(self, other: Self) -> Self {
        let merged = Group {
            name: self.name.max(other.name),
            is_left: self.is_left.max(other.is_left),
            ..self
        };
        merged.with_members(other.members.into_iter())
    }
}

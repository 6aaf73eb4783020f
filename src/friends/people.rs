//! Who is who: whose a run is, and what this device calls them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Identity, Racer, Role, or_friend};
use crate::engine::{Checksum, Player, Tag, clean_name, fit_name, sort};
use crate::games::Recording;
use crate::progress::{Category, Record};
use crate::settings::Settings;
use crate::store::{Batch, Range, Store, Table};

/// A person, who may be several players.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Me,
    Friend(Player),
}

/// What a person is called on this device. It is for showing here, and is never sent.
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

/// A player who has been met in a link. Renaming and merging change how their runs are shown and
/// never the runs, so both can be undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Friend {
    pub player: Player,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub called: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub same_as: Option<Who>,
    /// Unix time, or 0 if the player has said nothing of them.
    #[serde(default)]
    pub changed_ms: u64,
}

impl Friend {
    pub fn new(player: Player) -> Friend {
        Friend {
            player,
            called: None,
            same_as: None,
            changed_ms: 0,
        }
    }
}

impl Table for Friend {
    const NAME: &str = "friends";

    fn key(&self) -> String {
        let tag = self.player.tag.map(|tag| tag.number().to_string());
        format!(
            "{}:{}",
            tag.unwrap_or_default(),
            self.player.name.escape_default()
        )
    }

    fn merge(self, other: Self) -> Self {
        std::cmp::max_by_key(self, other, |it| {
            (it.changed_ms, it.called.clone(), it.same_as.clone())
        })
    }
}

/// Everyone that this device knows, at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct People {
    identity: Option<Identity>,
    own_name: String,
    /// In the order of their players.
    friends: Vec<Friend>,
    /// Each with their name in one spelling, however it was typed.
    persons: Vec<(Who, String)>,
}

impl People {
    pub(crate) fn range() -> Range {
        Range::under::<Friend>("")
    }

    pub fn of(store: &Store) -> People {
        let mut people = People {
            identity: Identity::of(store),
            own_name: Settings::of(store).name,
            friends: store.list(&People::range()),
            persons: Vec::new(),
        };
        sort::by(&mut people.friends, |a, b| a.player.cmp(&b.player));
        let friends = people.friends.iter().map(|it| people.person(&it.player));
        let mut persons = Vec::from_iter(friends.chain([Who::Me]));
        sort::by(&mut persons, Ord::cmp);
        persons.dedup();
        let unicode = store.platform().unicode();
        for who in persons {
            let looks = (unicode.decomposed)(&people.name_of(&who));
            people.persons.push((who, (unicode.lower)(&looks)));
        }
        people
    }

    /// What to hold before asking whose `run` is.
    pub fn range_for(run: &Recording) -> Option<Range> {
        run.player.tag.is_none().then(|| Record::on(run.track.id()))
    }

    /// The one answer to whose a run is. A tag decides it. Without one, `run` is read, and is the
    /// player's own if their records hold the same.
    pub fn whose(
        &self,
        store: &Store,
        player: &Player,
        run: &dyn Fn() -> Option<Recording>,
    ) -> Who {
        let Some(run) = player.tag.is_none().then(run).flatten() else {
            return self.person(player);
        };
        let track = run.track.id();
        let records = Record::list(store, &Record::on(track)).into_iter();
        let mut own = (records.chain(Record::best(store, Category::of(track))))
            .filter_map(|it| it.recording());
        if own.any(|own| {
            own.is_same_run(&run) && ["", &own.player.name, &self.own_name].contains(&&*player.name)
        }) {
            return Who::Me;
        }
        // Nothing says that two runs with neither name nor tag are one person's.
        let code = run.encode().ok().filter(|_| player.name.is_empty());
        self.person(&Player {
            tag: code.map(|code| u64::from(Checksum::of_text(&code)).into()),
            name: player.name.clone(),
        })
    }

    /// The player of `run`, as a ghost in a race.
    pub fn racer(&self, store: &Store, run: &Recording) -> Racer {
        let given_name = run.player.name.clone();
        match self.whose(store, &run.player, &|| Some(run.clone())) {
            Who::Me => Racer {
                role: Role::OwnGhost,
                label: "Your ghost".into(),
                given_name,
            },
            friend => {
                let label = self.label(&friend, &[]).to_string();
                Racer {
                    role: Role::Friend,
                    label,
                    given_name,
                }
            }
        }
    }

    /// Everyone who has given a name or a tag, the player first.
    pub fn everyone(&self) -> impl Iterator<Item = &Who> {
        self.persons.iter().map(|(who, _)| who)
    }

    /// With a tag if anyone else has a name that looks the same, or if they have none and neither
    /// has another of those `beside` them.
    pub fn label(&self, who: &Who, beside: &[Who]) -> Label {
        let (name, looks) = (
            self.name_of(who),
            self.persons.iter().find(|(it, _)| it == who),
        );
        let has_twin = looks.is_some_and(|(_, looks)| {
            self.persons
                .iter()
                .any(|(other, theirs)| other != who && theirs == looks)
        }) || beside
            .iter()
            .any(|other| other != who && self.name_of(other) == name);
        let tag = match who {
            Who::Friend(player) if has_twin => player.tag,
            _ => None,
        };
        Label { name, tag }
    }

    /// The players that were merged into `who`.
    pub fn merged_into(&self, who: &Who) -> Vec<Player> {
        let merged = self
            .friends
            .iter()
            .filter(|it| it.same_as.as_ref() == Some(who));
        merged.map(|friend| friend.player.clone()).collect()
    }

    /// An empty `name` brings back the one in their links.
    pub fn rename(store: &Store, player: &Player, name: &str) {
        let called = Some(fit_name(name)).filter(|name| !name.is_empty() && *name != player.name);
        People::change(store, std::slice::from_ref(player), &|friend| {
            friend.called = called.clone()
        });
    }

    /// Counts `player`, and everyone merged into them, as `other`.
    pub fn merge(store: &Store, player: &Player, other: &Who) {
        let (people, from) = (People::of(store), Who::Friend(player.clone()));
        let into = match other {
            Who::Me => Who::Me,
            Who::Friend(other) => people.person(other),
        };
        if from != into {
            let players = [people.merged_into(&from), vec![player.clone()]].concat();
            People::change(store, &players, &|friend| {
                friend.same_as = Some(into.clone())
            });
        }
    }

    /// Undoes a merge.
    pub fn separate(store: &Store, player: &Player) {
        People::change(store, std::slice::from_ref(player), &|friend| {
            friend.same_as = None
        });
    }

    fn change(store: &Store, players: &[Player], change: &dyn Fn(&mut Friend)) {
        let mut batch = Batch::default();
        for player in players {
            let new = Friend::new(player.clone());
            let mut friend = store.get(&new.key()).unwrap_or(new);
            change(&mut friend);
            friend.changed_ms = store
                .platform()
                .unix_ms()
                .max(friend.changed_ms.saturating_add(1));
            batch.merge(&friend);
        }
        store.write(batch);
    }

    /// Every friend as their links name them.
    pub(super) fn players(&self) -> impl Iterator<Item = &Player> {
        let players = self.friends.iter().map(|friend| &friend.player);
        players.filter(|player| self.person(player) != Who::Me)
    }

    /// As [`People::whose`], for one who is known without a run.
    pub fn person(&self, player: &Player) -> Who {
        if (self.identity.as_ref().zip(player.tag)).is_some_and(|(identity, tag)| identity.has(tag))
        {
            return Who::Me;
        }
        let noted = |player| {
            self.friend(player)
                .filter(|it| it.called.is_some() || it.same_as.is_some())
        };
        // Someone who shared before giving a name is the one who later gave it.
        let is_later_self = |other: &&Player| other.tag == player.tag && !other.name.is_empty();
        let player = match player.name.is_empty() && player.tag.is_some() && noted(player).is_none()
        {
            true => self
                .friends
                .iter()
                .map(|it| &it.player)
                .find(is_later_self)
                .unwrap_or(player),
            false => player,
        };
        let merged = noted(player).and_then(|friend| friend.same_as.clone());
        merged.unwrap_or_else(|| Who::Friend(player.clone()))
    }

    fn name_of(&self, who: &Who) -> String {
        match who {
            Who::Me if self.own_name.is_empty() => "You".into(),
            Who::Me => self.own_name.clone(),
            Who::Friend(player) => {
                let called = self
                    .friend(player)
                    .and_then(|friend| friend.called.as_ref());
                or_friend(&clean_name(called.unwrap_or(&player.name))).into()
            }
        }
    }

    fn friend(&self, player: &Player) -> Option<&Friend> {
        let place = self.friends.binary_search_by(|it| it.player.cmp(player));
        Some(&self.friends[place.ok()?])
    }
}

//! Boards as ranked tables.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::board::Class;
use super::people::Roster;
use super::{CheckedRun, Entry, Friends, Label, Player, Topic, Who};
use crate::engine::Date;
use crate::games::{Setup, Track};
use crate::progress::daily::{self, Calendar};

pub const WEEK_DAYS: usize = 7;

/// One row of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// From 1. Equal scores share a place, and the next is skipped.
    pub place: usize,
    pub is_tied: bool,
    /// How far behind the leader.
    pub gap: i32,
    pub score: i32,
    pub who: Who,
    pub label: Label,
    /// The run that scored it, or a day's three. A week has none.
    pub runs: Vec<CheckedRun>,
    /// How many results add up to the score.
    pub results: u32,
    /// Whether the board that shows it holds it: a course also shows the runs of its Daily.
    pub is_removable: bool,
    pub(super) class: Class,
    pub(super) players: Vec<Player>,
}

/// Results that compare like with like, best first.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// What sets them apart, such as `At 75% speed`.
    pub heading: Option<String>,
    pub rows: Vec<Standing>,
}

impl Table {
    /// Whom to race: the best `count` others, or the player's own run if there is nobody else.
    pub fn field(&self, count: usize) -> Vec<&Standing> {
        let is_rival = |row: &&Standing| row.who != Who::Me || self.rows.len() == 1;
        self.rows.iter().filter(is_rival).take(count).collect()
    }
}

/// Friends' boards as one player sees them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct League {
    friends: Friends,
    roster: Roster,
    own_days: Calendar,
}

type Rows = BTreeMap<(Class, Who), Standing>;

impl League {
    pub fn new(friends: Friends, own_name: &str, own_days: Calendar) -> League {
        let entries = friends.boards.iter().flat_map(|board| &board.entries);
        let roster = Roster::new(
            &friends.people,
            entries.map(Entry::player).collect(),
            own_name,
        );
        League {
            friends,
            roster,
            own_days,
        }
    }

    pub fn friends(&self) -> &Friends {
        &self.friends
    }

    /// Everyone on any board, the player first.
    pub fn everyone(&self) -> impl Iterator<Item = (&Who, &Label)> {
        self.roster.labels.iter()
    }

    /// Who a link's player is here, if they are on any board.
    pub fn person(&self, player: &Player) -> Option<(&Who, &Label)> {
        self.roster
            .labels
            .get_key_value(self.roster.who.get(player)?)
    }

    /// The course of a course's board. A designed one is known only while its board has a run.
    pub fn track(&self, topic: Topic) -> Option<Track> {
        match topic {
            Topic::Course(setup) => Some(setup.into()),
            Topic::Designed(_) => {
                let entries = &self.friends.board(topic)?.entries;
                Some(entries.first()?.runs[0].track.clone())
            }
            Topic::Day(_) => None,
        }
    }

    /// The table that most people are in comes first.
    pub fn tables(&self, topic: Topic) -> Vec<Table> {
        rank(self.rows(topic), topic)
    }

    /// The sum of each person's totals over the seven days that end with `last`.
    pub fn week(&self, last: Date) -> Vec<Table> {
        let mut week = Rows::new();
        for date in daily::days_back_from(last).take(WEEK_DAYS) {
            for (key, day) in self.rows(Topic::Day(date)) {
                let row = week.entry(key).or_insert(Standing {
                    score: 0,
                    results: 0,
                    runs: Vec::new(),
                    is_removable: false,
                    ..day
                });
                row.score += day.score;
                row.results += 1;
            }
        }
        rank(week, Topic::Day(last))
    }

    fn rows(&self, topic: Topic) -> Rows {
        let held = self
            .friends
            .board(topic)
            .map_or(&[][..], |board| &board.entries);
        let borrowed = match topic {
            Topic::Course(setup) => self.daily_runs_on(setup),
            Topic::Designed(_) | Topic::Day(_) => Vec::new(),
        };
        let mut entries = Vec::from_iter(borrowed.iter().map(|entry| (entry, false)));
        entries.extend(held.iter().map(|entry| (entry, true)));
        entries.sort_by_cached_key(|(entry, _)| Reverse(entry.claim(topic)));

        let mut rows = Rows::new();
        for (entry, is_removable) in entries {
            let (class, who) = (entry.class(topic), &self.roster.who[entry.player()]);
            let row = rows
                .entry((class, who.clone()))
                .or_insert_with(|| Standing {
                    runs: entry.runs.clone(),
                    is_removable: is_removable && *who != Who::Me,
                    ..self.row(class, who, entry.score())
                });
            row.players.push(entry.player().clone());
        }
        // The player's own total is the one that counted here, whatever a link says.
        if let Topic::Day(date) = topic
            && let Some(total) = self.own_days.total(date)
        {
            let key = (Class::of_day(total.speed), Who::Me);
            let linked = rows.remove(&key).filter(|row| row.score == total.points);
            rows.retain(|(_, who), _| *who != Who::Me);
            let row = linked.unwrap_or_else(|| self.row(key.0, &Who::Me, total.points));
            rows.insert(key, row);
        }
        rows
    }

    fn daily_runs_on(&self, setup: Setup) -> Vec<Entry> {
        let days = self
            .friends
            .boards
            .iter()
            .filter(|board| matches!(board.topic, Topic::Day(_)));
        let runs = days.flat_map(|day| &day.entries).flat_map(|entry| {
            // A day is signed once, whatever its runs' own codes say.
            let played = entry
                .runs
                .iter()
                .filter(|run| run.track == setup.into() && run.ticks > 0);
            played.map(|run| CheckedRun {
                player: entry.player().clone(),
                ..run.clone()
            })
        });
        runs.map(|run| Entry::new(vec![run])).collect()
    }

    fn row(&self, class: Class, who: &Who, score: i32) -> Standing {
        Standing {
            place: 0,
            is_tied: false,
            gap: 0,
            score,
            who: who.clone(),
            label: self.roster.labels[who].clone(),
            runs: Vec::new(),
            results: 1,
            is_removable: false,
            class,
            players: Vec::new(),
        }
    }
}

fn rank(rows: Rows, topic: Topic) -> Vec<Table> {
    let mut classes = BTreeMap::<Class, Vec<Standing>>::new();
    for row in rows.into_values() {
        classes.entry(row.class).or_default().push(row);
    }
    let mut tables = Vec::new();
    for (class, mut rows) in classes {
        rows.sort_by_cached_key(|row| (Reverse(row.score), row.label.clone()));
        let (lead, mut place) = (rows[0].score, 1);
        for equals in rows.chunk_by_mut(|a, b| a.score == b.score) {
            let count = equals.len();
            for row in equals {
                (row.place, row.is_tied, row.gap) =
                    (place, count > 1, lead.saturating_sub(row.score));
            }
            place += count;
        }
        tables.push(Table {
            heading: heading(class, topic),
            rows,
        });
    }
    tables.sort_by_key(|table| Reverse(table.rows.len()));
    tables
}

fn heading(class: Class, topic: Topic) -> Option<String> {
    match (class, topic) {
        (Class::Ticks(ticks), Topic::Course(setup)) => Some(format!(
            "In {:.1} seconds",
            f64::from(setup.speed.real_ms(ticks)) / 1000.0
        )),
        (Class::Percent(percent), _) => Some(format!("At {percent}% speed")),
        _ => None,
    }
}

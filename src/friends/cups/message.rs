//! What the player tells a group of its cup, made to fit one message.

use std::cmp::Reverse;

use super::code::MAX_PEOPLE;
use super::post::{Line, PostedRun};
use super::table::LATE_DAYS;
use super::{Cup, CupTable, Post, Schedule};
use crate::engine::{Date, Player};
use crate::friends::sentences::{sent_name, top_three};
use crate::friends::{League, Message, Poster, Sender, Standing, Topic, Who, isolated, ordinal};
use crate::games::{GameKind, Recording};
use crate::link::{TooLong, with_breaks};
use crate::progress::Record;
use crate::progress::daily::Day;

#[derive(Clone, Debug, PartialEq)]
pub struct News {
    pub table: CupTable,
    /// Whether it holds the cup's made courses, which results only refer to.
    pub is_invitation: bool,
    /// The season before, while results for it may still be on their way.
    earlier: Option<CupTable>,
    /// The Daily that it tells of.
    day: Day,
    /// The player's, each with its round or leg. Those that matter most come first.
    runs: Vec<(usize, Recording)>,
}

impl League<'_> {
    /// Holds what [`League::news`] reads.
    pub async fn load_news(&self, cup: &Cup, date: Date) {
        self.load_cup(cup, date).await;
        if let Some(before) = day_before_season(cup, date) {
            self.load_season(cup, cup.schedule.season(before)).await;
        }
        if cup.schedule.is_dailies() {
            self.load(&[Topic::Day(date)]).await;
        }
    }

    /// Of the season that `date` falls in, with that date's Daily.
    pub fn news(&self, cup: &Cup, date: Date) -> Option<News> {
        let table = self.cup(cup, date)?;
        let counts = cup.schedule.is_dailies() && table.season.day_of(date).is_some();
        let mut bests = Vec::from_iter(
            self.own_bests(cup, table.season)
                .filter_map(|(round, range)| {
                    Some((round, Record::list(self.store, &range).pop()?))
                }),
        );
        bests.sort_by_key(|(_, record)| Reverse(record.finished_ms));
        let bests = bests
            .into_iter()
            .filter_map(|(round, it)| Some((round, it.recording()?)));
        let legs = counts
            .then(|| self.own_daily(date))
            .flatten()
            .into_iter()
            .flatten();
        Some(News {
            is_invitation: table.rows.iter().all(|row| row.who == Who::Me) && !table.is_over(),
            earlier: day_before_season(cup, date).and_then(|before| self.cup(cup, before)),
            day: if counts {
                Day::of(self.store, date)
            } else {
                Day::new(date)
            },
            runs: bests.chain(legs.enumerate()).collect(),
            table,
        })
    }
}

fn day_before_season(cup: &Cup, date: Date) -> Option<Date> {
    let first = cup.schedule.season(date).first;
    (cup.schedule.renews() && date < first.plus(LATE_DAYS)).then(|| first.previous())
}

impl News {
    /// Whether an invitation would hold more than a result does.
    pub fn has_made_courses(&self) -> bool {
        self.table
            .cup
            .schedule
            .rounds()
            .iter()
            .any(|round| round.code.is_some())
    }

    /// The standings come first, then the words, and then as many runs as there is room for.
    pub(crate) fn message(&self, sender: &Sender) -> Result<Message, TooLong> {
        let message = |text: &str, post: &Post| {
            let link = format!("{}{}", sender.cups_page, with_breaks(&post.encode()?));
            Ok(Message {
                text: text.into(),
                link,
            })
        };
        let (text, mut post) = (self.words(&sender.player), self.post(&sender.player));
        let fits = |post: &Post| message(&text, post).is_ok_and(|it: Message| it.fits());
        if !fits(&post) {
            let whole = post.clone();
            // A name that is left out stays on the devices that have it, and reaches the others
            // with its owner's next post.
            let mut longest_first = Vec::from_iter(1..post.lines.len());
            longest_first.sort_by_key(|&line| Reverse(post.lines[line].player.name.len()));
            for line in longest_first {
                if post.lines[line].player.tag.is_some() && !fits(&post) {
                    post.lines[line].player.name.clear();
                }
            }
            if !fits(&post) {
                post.lines
                    .iter_mut()
                    .for_each(|line| line.earlier = Default::default());
            }
            if !fits(&post) {
                let bare = message("", &whole)?;
                if self.is_invitation && self.has_made_courses() {
                    post.lines.truncate(1);
                }
                return if bare.fits() {
                    Ok(bare)
                } else {
                    message("", &post)
                };
            }
        }
        for (place, run) in &self.runs {
            let (place, speed, tape) = (*place, run.track.speed, run.tape.clone());
            post.runs.push(PostedRun { place, speed, tape });
            if !fits(&post) {
                post.runs.pop();
            }
        }
        message(&text, &post)
    }

    /// Without runs.
    fn post(&self, own: &Player) -> Post {
        let mut lines = vec![(
            Who::Me,
            Line {
                player: own.clone(),
                ..Line::default()
            },
        )];
        for (table, is_earlier) in [(Some(&self.table), false), (self.earlier.as_ref(), true)] {
            for (row, results) in table
                .into_iter()
                .flat_map(|it| it.rows.iter().zip(&it.results))
            {
                if lines.iter().all(|(who, _)| *who != row.who) && lines.len() < MAX_PEOPLE {
                    let player = row.player.clone();
                    lines.push((
                        row.who.clone(),
                        Line {
                            player,
                            ..Line::default()
                        },
                    ));
                }
                match lines.iter_mut().find(|(who, _)| *who == row.who) {
                    Some((_, line)) if is_earlier => line.earlier = results.clone(),
                    Some((_, line)) => line.results = results.clone(),
                    None => {}
                }
            }
        }
        let mut cup = self.table.cup.clone();
        if let (Schedule::Courses { rounds, .. }, false) = (&mut cup.schedule, self.is_invitation) {
            rounds.iter_mut().for_each(|round| round.code = None);
        }
        Post {
            cup,
            group_name: self.table.group.name().into(),
            date: self.day.date,
            lines: lines.into_iter().map(|(_, line)| line).collect(),
            runs: Vec::new(),
        }
    }

    fn words(&self, own: &Player) -> String {
        let (table, name) = (&self.table, isolated(&self.table.cup.name));
        let rounds = table.cup.schedule.rounds().len();
        let day = table.season.day_of(self.day.date).map(|day| day + 1);
        let of_days = |day| format!("day {day} of {}", table.season.length());
        let own_place = table.own_row().map(|row| row.place);
        let standing = own_place.filter(|it| it.field_size > 1);
        let standing = standing.map(|it| format!(", {} of {}", ordinal(it.number), it.field_size));
        let standing = standing.unwrap_or_default();
        let played = table.own_results().map_or(0, |results| results.count());
        let mut lines = vec![match (own_place, self.day.total(), day) {
            (_, Some(total), Some(day)) => {
                let medals = self
                    .day
                    .legs()
                    .filter_map(|(mode, leg)| mode.medal(leg?.score));
                let medals = String::from_iter(medals.map(|it| ["🥉", "🥈", "🥇"][it as usize]));
                let result = format!("I scored {} {medals}", total.points);
                format!(
                    "🏆 {name}, {}\n{}{standing}",
                    of_days(day),
                    result.trim_end()
                )
            }
            _ if table.is_over() => format!("🏆 {name}: the final table"),
            (Some(place), ..) if rounds > 0 => {
                format!(
                    "🏆 {name}, round {played} of {rounds}\nI have {} points{standing}",
                    place.score
                )
            }
            (Some(place), _, Some(day)) => {
                format!(
                    "🏆 {name}, {}\nI have {} points{standing}",
                    of_days(day),
                    place.score
                )
            }
            _ if rounds > 0 => format!("🏆 Join {name}: {rounds} rounds, best run counts"),
            _ => format!("🏆 Join {name}: the Dailies of {}", table.season.title()),
        }];
        match table.rows.len() {
            0 | 1 => lines.push("Tap to play:".into()),
            _ => lines.extend(top_three(&table.rows, &own.name)),
        }
        lines.join("\n")
    }

    pub(crate) fn poster(&self, sender: &Sender) -> Poster {
        let table = &self.table;
        let step = |row: &Standing| (row.place, sent_name(row, &sender.player.name).to_owned());
        let podium = Vec::from_iter(table.rows.iter().take(MAX_PEOPLE).map(step));
        let (score, name) = podium
            .first()
            .map_or((0, "Join in!"), |(place, name)| (place.score, name));
        Poster {
            game: table
                .cup
                .schedule
                .rounds()
                .last()
                .map_or(GameKind::Raccoon, |it| it.game()),
            name: name.into(),
            score,
            course: table.cup.name.clone(),
            about: format!("{} · {}", isolated(table.group.name()), table.stage()),
            medals: Vec::new(),
            has_trophy: true,
            cast: Vec::new(),
            podium,
        }
    }
}

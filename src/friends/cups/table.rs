//! A cup's standings in one season, from the player's own results, runs and reports.

use std::collections::BTreeMap;

use super::round::MAX_SCORE;
use super::tally::{Days, MAX_REVISION, Results, RoundBest};
use super::{Cup, ReportedDay, Round, Season, Tally, Trophy};
use crate::engine::{Date, Player, Speed};
use crate::friends::entry::verify;
use crate::friends::group::seat_of;
use crate::friends::{Entry, Group, Identity, League, Place, Standing, Topic, Who, isolated};
use crate::games::VerifiedRun;
use crate::progress::Record;
use crate::progress::daily::{Day, Total};
use crate::store::{Batch, Range, Store, Table};

/// For this long after a season, results for it may still come from other time zones.
pub(super) const LATE_DAYS: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct CupTable {
    pub cup: Cup,
    pub group: Group,
    pub season: Season,
    pub today: Date,
    /// Best first. Only those who have played have one.
    pub rows: Vec<Standing>,
    /// Of each row.
    pub(super) results: Vec<Results>,
}

/// All that is known of one player.
#[derive(Default)]
struct Seat {
    player: Player,
    reported: Results,
    /// Each with whether its runs were played here.
    days: BTreeMap<usize, (Total, bool)>,
}

impl League<'_> {
    /// Holds what [`League::cup`] reads, and awards the trophies that are due.
    pub async fn load_cup(&self, cup: &Cup, date: Date) {
        let season = cup.schedule.season(date);
        self.load_season(cup, season).await;
        let mut due = cup.schedule.season(cup.settled);
        while cup.schedule.renews() && due.last < self.today {
            self.load_season(cup, due).await;
            if due.last.plus(LATE_DAYS) < self.today && Cup::find(self.store, cup.id()).is_some() {
                let settled = due.last.next();
                let batch = Batch::of(&Cup {
                    settled,
                    ..cup.clone()
                });
                self.store.write_through(batch).await;
            }
            // A clock that jumps by years must not set this reading for ever.
            let year_ago = self.today.and_earlier().nth(366).unwrap_or(self.today);
            due = cup.schedule.season(due.last.next().max(year_ago));
        }
    }

    pub(super) async fn load_season(&self, cup: &Cup, season: Season) {
        let (first, last) = (season.first, season.last);
        let mut ranges = vec![
            Group::range(),
            Cup::range(cup.id()),
            Tally::range(cup.id(), season),
        ];
        let mut entries = Vec::from_iter(
            (cup.schedule.rounds().iter()).map(|round| Entry::on(Topic::Track(round.track))),
        );
        if cup.schedule.is_dailies() {
            ranges.extend([Day::range(first, last), ReportedDay::range(first, last)]);
            entries.push(Entry::on_days(first, last));
        }
        self.store.hold([ranges, entries.clone()].concat()).await;
        self.store
            .hold(self.own_bests(cup, season).map(|it| it.1).collect())
            .await;
        self.verify_imported(&entries).await;

        let is_due = cup.is_over(season, self.today) && Cup::find(self.store, cup.id()).is_some();
        let table = is_due.then(|| self.cup(cup, first)).flatten();
        if let Some(trophy) = table.and_then(|table| table.trophy()) {
            let key = Range::key::<Trophy>(&trophy.key());
            let kept = self.store.fetch_values::<Trophy>(&key).await.pop();
            if kept.is_none_or(|kept| kept.clone().merge(trophy.clone()) != kept) {
                self.store.write_through(Batch::of(&trophy)).await;
            }
        }
    }

    /// The season that `date` falls in. `None` if its group is unknown.
    pub fn cup(&self, cup: &Cup, date: Date) -> Option<CupTable> {
        let (group, season) = (
            Group::find(self.store, cup.group)?,
            cup.schedule.season(date),
        );
        let rounds = cup.schedule.rounds();
        let mut seats = Vec::from_iter(self.friends_seats(cup, &group, season));
        seats.push((Who::Me, self.own_seat(cup, season)));

        let mut field = Vec::<(i32, (Who, Seat, Results))>::new();
        for (who, seat) in seats {
            let known = seat.days.iter().map(|(&day, &(total, _))| (day, total));
            let results = Results {
                days: Days::of(season, &known.collect(), seat.reported.days.as_ref()),
                bests: seat.reported.bests.clone(),
            };
            // Two players whom the player has merged are one row: the better.
            let total = results.total(rounds);
            field.retain(|(theirs, other)| other.0 != who || *theirs >= total);
            if results.count() > 0 && field.iter().all(|(_, other)| other.0 != who) {
                field.push((total, (who, seat, results)));
            }
        }
        let everyone = Vec::from_iter(field.iter().map(|(_, it)| it.0.clone()));
        field.sort_by_key(|(_, it)| it.1.player.clone());
        let on_rounds = Vec::from_iter(
            rounds
                .iter()
                .map(|round| self.entries(Topic::Track(round.track))),
        );
        let row = |(place, (who, seat, results)): (Place, (Who, Seat, Results))| {
            let has_run = |(best, entries): (&Option<RoundBest>, &Vec<Entry>)| {
                best.is_none_or(|best| entries.iter().any(|it| is_run_of(it, &seat.player, best)))
            };
            let mut days = results.days.iter().flat_map(|days| &days.played);
            let is_verified = who == Who::Me
                || (results.bests.iter().zip(&on_rounds).all(has_run)
                    && days.all(|day| seat.days.get(day).is_some_and(|it| it.1)));
            let row = Standing {
                note: note(&results, rounds.len(), season.day_of(self.today)),
                is_verified,
                ..Standing::new(place, self.people.label(&who, &everyone), who, seat.player)
            };
            (row, results)
        };
        let (rows, results) = Place::rank(field).into_iter().map(row).unzip();
        Some(CupTable {
            cup: cup.clone(),
            group,
            season,
            today: self.today,
            rows,
            results,
        })
    }

    /// The runs on `round` of the first `count` friends in `table` who have one here.
    pub async fn ghosts(&self, table: &CupTable, round: &Round, count: usize) -> Vec<VerifiedRun> {
        let entries = self.entries(Topic::Track(round.track));
        let best = |row: &Standing| {
            let theirs = entries
                .iter()
                .filter(|it| seat_of(&it.player) == seat_of(&row.player));
            theirs.max_by_key(|it| it.runs[0].score)?.runs[0].recording()
        };
        let friends = table.rows.iter().filter(|row| row.who != Who::Me);
        verify(self.store, friends.filter_map(best).take(count).collect()).await
    }

    /// Each round that the player has played, with where its best run is kept.
    pub(super) fn own_bests(
        &self,
        cup: &Cup,
        season: Season,
    ) -> impl Iterator<Item = (usize, Range)> {
        let own = own_results(self.store, cup, season);
        let rounds = cup.schedule.rounds().iter().enumerate();
        rounds.filter_map(move |(index, round)| {
            Some((
                index,
                Record::scoring(round.track, own.best(index)?.score).first(1),
            ))
        })
    }

    fn own_seat(&self, cup: &Cup, season: Season) -> Seat {
        let days = cup
            .schedule
            .is_dailies()
            .then(|| Day::range(season.first, season.last));
        let days = days
            .into_iter()
            .flat_map(|days| self.store.list::<Day>(&days));
        Seat {
            player: Identity::player(self.store),
            reported: own_results(self.store, cup, season),
            days: days
                .filter_map(|day| Some((season.day_of(day.date)?, (day.total()?, true))))
                .collect(),
        }
    }

    fn friends_seats(
        &self,
        cup: &Cup,
        group: &Group,
        season: Season,
    ) -> impl Iterator<Item = (Who, Seat)> {
        let mut seats = BTreeMap::<String, Seat>::new();
        for tally in self.store.list::<Tally>(&Tally::range(cup.id(), season)) {
            if let Some(player) = tally.player {
                let seat = seats.entry(seat_of(&player)).or_default();
                (seat.player, seat.reported) = (player, tally.results);
            }
        }
        let days = cup
            .schedule
            .is_dailies()
            .then(|| self.day_totals(season.first, season.last));
        for (report, is_verified) in days.into_iter().flatten() {
            let seat = seats.entry(seat_of(&report.player)).or_default();
            if seat.player.name.is_empty() {
                seat.player = report.player;
            }
            let new = (report.total, is_verified);
            let claim = |it: &(Total, bool)| (it.1, -it.0.points, it.0.speed);
            if let Some(day) = season.day_of(report.date) {
                let kept = seat.days.entry(day).or_insert(new);
                *kept = std::cmp::max_by_key(*kept, new, claim);
            }
        }
        let members = seats.into_values().filter(|seat| group.has(&seat.player));
        let members = members.map(|seat| (self.people.person(&seat.player), seat));
        members.filter(|(who, _)| *who != Who::Me)
    }

    /// Friends' Dailies, each with whether its runs were played here.
    fn day_totals(&self, first: Date, last: Date) -> Vec<(ReportedDay, bool)> {
        let played = |entry: Entry| {
            let (date, total) = entry.day_total().filter(|_| entry.counts())?;
            let player = entry.player;
            Some((
                ReportedDay {
                    date,
                    player,
                    total,
                },
                true,
            ))
        };
        let entries = self
            .store
            .list::<Entry>(&Entry::on_days(first, last))
            .into_iter();
        let reports = self
            .store
            .list::<ReportedDay>(&ReportedDay::range(first, last));
        let reports = reports.into_iter().map(|report| (report, false));
        entries.filter_map(played).chain(reports).collect()
    }
}

fn is_run_of(entry: &Entry, player: &Player, best: RoundBest) -> bool {
    seat_of(&entry.player) == seat_of(player) && entry.runs[0].score.max(0) == best.score
}

fn own_results(store: &Store, cup: &Cup, season: Season) -> Results {
    let own = store.get::<Tally>(&format!("{}:{}:me", cup.id(), season.first));
    own.map(|tally| tally.results).unwrap_or_default()
}

fn note(results: &Results, rounds: usize, today: Option<usize>) -> String {
    let Some(days) = &results.days else {
        return format!("{} of {rounds} rounds", results.count());
    };
    let mut notes = vec![match days.played.len() {
        1 => "1 day".to_owned(),
        count => format!("{count} days"),
    }];
    if days.played.last().copied() == today {
        notes.push(format!("+{} today", days.latest));
    }
    if days.speed < Speed::Normal {
        notes.push(format!("{}% speed", days.speed.percent()));
    }
    notes.join(" · ")
}

impl Cup {
    /// Counts a run that the player has just finished in one of its rounds, if it is their best.
    pub fn count(&self, store: &Store, round: usize, run: &VerifiedRun, today: Date) {
        let season = self.schedule.season(today);
        let before = own_results(store, self, season).best(round);
        let score = run.score().clamp(0, MAX_SCORE);
        let is_its = |it: &Round| it.track == run.track().id();
        if self.schedule.rounds().get(round).is_some_and(is_its)
            && !self.is_over(season, today)
            && before.is_none_or(|before| score > before.score)
        {
            let best = RoundBest {
                revision: before.map_or(0, |it| MAX_REVISION.min(it.revision + 1)),
                came_with_run: true,
                score,
            };
            store.write(Batch::of(&Tally {
                cup: self.id(),
                first: season.first,
                player: None,
                named_at: 0,
                results: Results::default().with_best(round, best),
            }));
        }
    }
}

impl CupTable {
    pub fn is_over(&self) -> bool {
        self.cup.is_over(self.season, self.today)
    }

    pub fn own_row(&self) -> Option<&Standing> {
        self.rows.iter().find(|row| row.who == Who::Me)
    }

    pub(super) fn own_results(&self) -> Option<&Results> {
        self.results
            .get(self.rows.iter().position(|row| row.who == Who::Me)?)
    }

    /// The player's best score on `round`.
    pub fn own_score(&self, round: usize) -> Option<i32> {
        Some(self.own_results()?.best(round)?.score)
    }

    /// Who has the best score on `round`, and what that is.
    pub fn round_leader(&self, round: usize) -> Option<(&Standing, i32)> {
        let scores = self.rows.iter().zip(&self.results).rev();
        let scores = scores.filter_map(|(row, it)| Some((row, it.best(round)?.score)));
        scores.max_by_key(|(_, score)| *score)
    }

    /// The first round that the player can play and has not.
    pub fn next_round(&self) -> Option<usize> {
        let mut rounds = self.cup.schedule.rounds().iter().enumerate();
        let next =
            rounds.position(|(index, it)| self.own_score(index).is_none() && !it.is_missing());
        next.filter(|_| !self.is_over())
    }

    /// Whether today's Daily counts here, and the player has yet to finish it.
    pub fn awaits_daily(&self) -> bool {
        let played = self.own_results().and_then(|it| it.days.as_ref());
        let is_unplayed = |day| played.is_none_or(|it| !it.played.contains(&day));
        self.cup.schedule.is_dailies()
            && !self.is_over()
            && self.season.day_of(self.today).is_some_and(is_unplayed)
    }

    fn is_through(&self, results: &Results) -> bool {
        !self.cup.schedule.is_dailies() && results.count() == self.cup.schedule.rounds().len()
    }

    /// Whether it has ended, or the player has played every course, and there is someone to beat.
    pub fn has_podium(&self) -> bool {
        self.rows.len() > 1
            && (self.is_over() || self.own_results().is_some_and(|it| self.is_through(it)))
    }

    /// Whether everyone in it has played every course, so that it could be ended.
    pub fn has_everyone_finished(&self) -> bool {
        self.has_podium() && !self.is_over() && self.results.iter().all(|it| self.is_through(it))
    }

    /// Who has won, or leads.
    pub fn headline(&self) -> String {
        let firsts = Vec::from_iter(self.rows.iter().filter(|row| row.place.number == 1));
        match (&firsts[..], self.is_over()) {
            ([], _) => String::new(),
            ([first], true) if first.who == Who::Me => "You are the champion!".into(),
            ([first], false) if first.who == Who::Me => "You lead!".into(),
            ([first], true) => format!("{} is the champion!", isolated(&first.label.name)),
            ([first], false) => format!("{} leads", isolated(&first.label.name)),
            (_, true) => "Joint champions!".into(),
            (_, false) => "Tied for the lead".into(),
        }
    }

    /// Where it stands, as `Day 3 of 7`.
    pub fn stage(&self) -> String {
        let left = Season {
            first: self.today,
            ..self.season
        }
        .length();
        match (
            self.season.day_of(self.today),
            self.cup.schedule.rounds().len(),
        ) {
            (_, 0) if self.is_over() => self.season.title(),
            (_, rounds) if self.is_over() => {
                format!("{rounds} rounds · {}", self.season.first.title())
            }
            (Some(day), 0) => format!("Day {} of {}", day + 1, self.season.length()),
            (None, 0) => format!("Starts {}", self.season.first.title()),
            (_, rounds) if left == 1 => format!("{rounds} rounds · last day"),
            (_, rounds) => format!("{rounds} rounds · {left} days left"),
        }
    }

    fn trophy(&self) -> Option<Trophy> {
        let place = self.own_row()?.place;
        (self.is_over() && place.field_size > 1).then(|| Trophy {
            cup: self.cup.id(),
            season: self.season,
            name: self.cup.name.clone(),
            group: self.group.name().into(),
            place: place.number,
            players: place.field_size,
            points_in_all: self
                .rows
                .iter()
                .map(|row| row.place.score.unsigned_abs())
                .sum(),
        })
    }
}

//! Boards as ranked tables.

use super::entry::verify;
use super::{Entry, Label, People, Place, SavedRun, Topic, Who};
use crate::engine::{Date, Speed};
use crate::games::{CourseId, Mode, Recording, Track, TrackId, VerifiedRun, daily};
use crate::link::Head;
use crate::progress::Record;
use crate::progress::daily::{Day, Leg};
use crate::store::{Batch, Range, Store, Table};

pub const WEEK_DAYS: usize = 7;

/// One row of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub place: Place,
    pub who: Who,
    pub label: Label,
    /// The name in the link that scored it.
    pub given_name: String,
    /// The run that scored it, or a day's. A week has none.
    pub runs: Vec<SavedRun>,
    /// How many results add up to the score.
    pub results: u32,
    /// The keys of its entries on this board. A track also shows the runs of its Daily.
    entries: Vec<String>,
}

impl Standing {
    pub fn is_removable(&self) -> bool {
        self.who != Who::Me && !self.entries.is_empty()
    }

    /// Takes it off its board, with the runs that it had beaten.
    pub fn remove(&self, store: &Store) {
        let mut batch = Batch::default();
        self.entries
            .iter()
            .for_each(|key| batch.remove::<Entry>(key));
        store.write(batch);
    }
}

/// Results that compare like with like, best first.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    /// What sets them apart, such as `At 75% speed`.
    pub heading: Option<String>,
    pub rows: Vec<Standing>,
}

impl Standings {
    /// Whom to race: the best `count` others, or the player's own run if there is nobody else.
    pub fn field(&self, count: usize) -> Vec<&Standing> {
        let is_rival = |row: &&Standing| row.who != Who::Me || self.rows.len() == 1;
        self.rows.iter().filter(is_rival).take(count).collect()
    }
}

/// Only results of one class are ranked together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    Open,
    /// Classic has no end, so a longer run can always score more.
    Length(u32, Speed),
    /// A Daily that was not at normal speed.
    Speed(Speed),
}

/// A result that may stand for its person.
struct Candidate {
    class: Class,
    who: Who,
    given_name: String,
    score: i32,
    runs: Vec<SavedRun>,
    results: u32,
    entries: Vec<String>,
}

/// Friends' boards as the player sees them. A topic is complete once it has been loaded.
pub struct League<'a> {
    store: &'a Store,
    people: People,
    today: Date,
}

impl League<'_> {
    pub fn new(store: &Store, today: Date) -> League<'_> {
        let people = People::of(store);
        League {
            store,
            people,
            today,
        }
    }

    /// Holds what the tables of `topics` read, and plays the runs that came by import.
    pub async fn load(&self, topics: &[Topic]) {
        let ranges = |topic: &Topic| self.ranges_of(*topic);
        self.store
            .hold(topics.iter().flat_map(ranges).collect())
            .await;
        // Which of the player's own runs matter depends on what has just been read.
        self.store
            .hold(topics.iter().flat_map(ranges).collect())
            .await;
        let sources = topics.iter().flat_map(|&topic| self.sources_of(topic));
        let entries = sources.flat_map(|topic| self.store.list::<Entry>(&Entry::on(topic)));
        let mut batch = Batch::default();
        for entry in Vec::from_iter(entries.filter(|entry| !entry.is_verified)) {
            if let Some(runs) = entry.runs.iter().map(SavedRun::recording).collect() {
                let runs = verify(self.store, runs).await;
                batch.merge(&entry.scoring(runs.iter().map(VerifiedRun::score)));
            }
        }
        if !batch.is_empty() {
            self.store.write_through(batch).await;
        }
    }

    /// A designed one is known only from a run on it.
    pub fn track(&self, id: TrackId) -> Option<Track> {
        let entries = self
            .store
            .list::<Entry>(&Entry::on(Topic::Track(id)).first(1));
        let code = entries.first().map(|entry| entry.runs[0].code.clone());
        let own = || {
            Record::list(self.store, &Record::on(id).first(1))
                .pop()?
                .code
        };
        match id.course {
            CourseId::Seeded { mode, seed } => Some(Track {
                rules: id.rules,
                ..Track::seeded(mode, seed).at_speed(id.speed)
            }),
            CourseId::Designed { .. } => Some(Head::decode(&code.or_else(own)?).ok()?.track),
        }
    }

    /// The table that most people are in comes first.
    pub fn tables(&self, topic: Topic) -> Vec<Standings> {
        self.rank(self.results(topic))
    }

    /// The sum of each person's totals over the seven days that end with `last`.
    pub fn week(&self, last: Date) -> Vec<Standings> {
        let mut week = Vec::<Candidate>::new();
        let days = last.and_earlier().take(WEEK_DAYS);
        for day in days.flat_map(|date| self.results(Topic::Day(date))) {
            match week.iter_mut().find(|sum| sum.is_rival_of(&day)) {
                Some(sum) => (sum.score, sum.results) = (sum.score + day.score, sum.results + 1),
                None => week.push(Candidate {
                    runs: Vec::new(),
                    entries: Vec::new(),
                    ..day
                }),
            }
        }
        self.rank(week)
    }

    /// The runs that counted for the player on `date`. `None` if one is unplayed or was deleted.
    pub fn own_daily(&self, date: Date) -> Option<Vec<Recording>> {
        let linked = self
            .entries_on(Topic::Day(date))
            .filter(|it| it.who == Who::Me);
        let linked = Vec::from_iter(linked.flat_map(|it| it.runs));
        let counted = |(leg, (_, result)): (usize, (Mode, Option<Leg>))| {
            let Leg { score, speed, .. } = result?;
            let track = daily::track(date, leg).at_speed(speed);
            let records = Record::list(self.store, &Record::scoring(track.id(), score).first(1));
            let linked = linked
                .iter()
                .filter(|run| run.score == score)
                .filter_map(SavedRun::recording);
            let found = (records.iter().filter_map(Record::recording).chain(linked))
                .find(|run| run.track == track);
            // A try that was given up by watching has no run, and an empty one scores its 0.
            let (tape, player) = Default::default();
            found.or((score == 0).then_some(Recording {
                track,
                tape,
                player,
            }))
        };
        Day::of(self.store, date)
            .legs()
            .enumerate()
            .map(counted)
            .collect()
    }

    /// The boards whose entries count for `topic`.
    fn sources_of(&self, topic: Topic) -> Vec<Topic> {
        let day = self.leg_of(topic).map(|(date, _)| Topic::Day(date));
        [topic].into_iter().chain(day).collect()
    }

    fn leg_of(&self, topic: Topic) -> Option<(Date, usize)> {
        match topic {
            Topic::Track(id) => daily::leg_of(id.course, self.today),
            Topic::Day(_) => None,
        }
    }

    fn ranges_of(&self, topic: Topic) -> Vec<Range> {
        let mut ranges = Vec::from_iter(self.sources_of(topic).into_iter().map(Entry::on));
        match topic {
            Topic::Track(id) => {
                let entries = self.store.list::<Entry>(&Entry::on(topic));
                let needs_all =
                    is_open_ended(id) || entries.iter().any(|it| it.player.tag.is_none());
                ranges.push(if needs_all {
                    Record::on(id)
                } else {
                    Record::on(id).first(1)
                });
            }
            Topic::Day(date) => {
                ranges.push(Day::range(date, date));
                for (leg, (_, result)) in Day::of(self.store, date).legs().enumerate() {
                    let track = |speed| daily::track(date, leg).at_speed(speed).id();
                    ranges.extend(
                        result.map(|it| Record::scoring(track(it.speed), it.score).first(1)),
                    );
                }
            }
        }
        ranges
    }

    /// The one that stands for each person in each class. On a track that is their best. In a Daily
    /// it is their lowest, so that a second first try gains nothing.
    fn results(&self, topic: Topic) -> Vec<Candidate> {
        let mut all = Vec::from_iter(self.entries_on(topic));
        match topic {
            Topic::Track(id) => all.extend(self.own_runs_on(id).chain(self.daily_runs_on(id))),
            // The player's own total is the one that counted here, whatever a link says.
            Topic::Day(date) => {
                if let Some(own) = self.own_day(date) {
                    all.retain(|other| other.who != Who::Me);
                    all.push(own);
                }
            }
        }
        let sign = if matches!(topic, Topic::Day(_)) {
            -1
        } else {
            1
        };
        let claim = |it: &Candidate| {
            (
                sign * i64::from(it.score),
                it.runs.first().map(|run| run.code.clone()),
            )
        };
        let mut standing = Vec::<Candidate>::new();
        for mut new in all {
            let Some(kept) = standing.iter_mut().find(|kept| kept.is_rival_of(&new)) else {
                standing.push(new);
                continue;
            };
            if claim(&new) > claim(kept) {
                std::mem::swap(kept, &mut new);
            }
            kept.entries.append(&mut new.entries);
        }
        standing
    }

    fn entries_on(&self, topic: Topic) -> impl Iterator<Item = Candidate> {
        let entries = self.store.list::<Entry>(&Entry::on(topic)).into_iter();
        entries
            .filter(|entry| entry.is_verified)
            .filter_map(move |entry| {
                let (class, score) = match topic {
                    Topic::Track(id) => {
                        (class_of_run(id, entry.runs.first()?), entry.runs[0].score)
                    }
                    Topic::Day(date) => {
                        let leg = |run: &SavedRun| Leg {
                            score: run.score,
                            speed: run.speed,
                            finished_ms: 0,
                        };
                        let legs = entry.runs.iter().map(leg).enumerate();
                        class_and_score(&legs.fold(Day::new(date), |day, (leg, result)| {
                            day.with_leg(leg, result)
                        }))?
                    }
                };
                let who = self
                    .people
                    .whose(self.store, &entry.player, &|| entry.runs[0].recording());
                Some(Candidate {
                    entries: vec![entry.key()],
                    given_name: entry.player.name,
                    ..Candidate::new(class, who, score, entry.runs)
                })
            })
    }

    fn own_runs_on(&self, id: TrackId) -> impl Iterator<Item = Candidate> {
        let range = if is_open_ended(id) {
            Record::on(id)
        } else {
            Record::on(id).first(1)
        };
        Record::list(self.store, &range)
            .into_iter()
            .filter_map(move |record| {
                let code = record.code?;
                let run = SavedRun::new(code.clone(), &Head::decode(&code).ok()?, record.score);
                Some(Candidate::new(
                    class_of_run(id, &run),
                    Who::Me,
                    run.score,
                    vec![run],
                ))
            })
    }

    fn daily_runs_on(&self, id: TrackId) -> impl Iterator<Item = Candidate> {
        let legs = self.leg_of(Topic::Track(id)).into_iter();
        legs.flat_map(move |(date, leg)| {
            self.entries_on(Topic::Day(date)).filter_map(move |day| {
                let run = day
                    .runs
                    .get(leg)
                    .filter(|run| run.speed == id.speed && run.ticks > 0)?
                    .clone();
                Some(Candidate {
                    given_name: day.given_name,
                    ..Candidate::new(Class::Open, day.who, run.score, vec![run])
                })
            })
        })
    }

    fn own_day(&self, date: Date) -> Option<Candidate> {
        let day = Day::of(self.store, date);
        let (class, score) = class_and_score(&day)?;
        let saved = |(leg, run): (usize, Recording)| {
            let (speed, ticks) = (run.track.speed, run.tape.ticks());
            Some(SavedRun {
                code: run.encode().ok()?,
                speed,
                ticks,
                score: day.leg(leg)?.score,
            })
        };
        let runs = self
            .own_daily(date)
            .into_iter()
            .flatten()
            .enumerate()
            .filter_map(saved);
        Some(Candidate::new(class, Who::Me, score, runs.collect()))
    }

    fn rank(&self, results: Vec<Candidate>) -> Vec<Standings> {
        let everyone = Vec::from_iter(results.iter().map(|result| result.who.clone()));
        let label = |result: Candidate| (self.people.label(&result.who, &everyone), result);
        let mut rest = Vec::from_iter(results.into_iter().map(label));
        rest.sort_by(|(a, first), (b, second)| (first.class, a).cmp(&(second.class, b)));
        let mut tables = Vec::<Standings>::new();
        while let Some(class) = rest.first().map(|(_, result)| result.class) {
            let field = rest.extract_if(.., |(_, result)| result.class == class);
            let ranked = Place::rank(field.map(|it| (it.1.score, it)).collect()).into_iter();
            let rows = Vec::from_iter(ranked.map(|(place, (label, result))| {
                let Candidate {
                    who,
                    given_name,
                    runs,
                    results,
                    entries,
                    ..
                } = result;
                Standing {
                    place,
                    who,
                    label,
                    given_name,
                    runs,
                    results,
                    entries,
                }
            }));
            let place = tables.partition_point(|table| table.rows.len() >= rows.len());
            tables.insert(
                place,
                Standings {
                    heading: class.heading(),
                    rows,
                },
            );
        }
        tables
    }
}

impl Candidate {
    fn new(class: Class, who: Who, score: i32, runs: Vec<SavedRun>) -> Candidate {
        Candidate {
            class,
            who,
            given_name: String::new(),
            score,
            runs,
            results: 1,
            entries: Vec::new(),
        }
    }

    /// Whether the two compete for one row.
    fn is_rival_of(&self, other: &Candidate) -> bool {
        (self.class, &self.who) == (other.class, &other.who)
    }
}

impl Class {
    fn heading(self) -> Option<String> {
        match self {
            Class::Open => None,
            Class::Length(ticks, speed) => Some(format!(
                "In {:.1} seconds",
                f64::from(speed.real_ms(ticks)) / 1000.0
            )),
            Class::Speed(speed) => Some(format!("At {}% speed", speed.percent())),
        }
    }
}

fn is_open_ended(track: TrackId) -> bool {
    track.course.mode().is_some_and(Mode::is_open_ended)
}

fn class_of_run(track: TrackId, run: &SavedRun) -> Class {
    match is_open_ended(track) {
        true => Class::Length(run.ticks, run.speed),
        false => Class::Open,
    }
}

fn class_and_score(day: &Day) -> Option<(Class, i32)> {
    let total = day.total()?;
    let class = if total.speed == Speed::Normal {
        Class::Open
    } else {
        Class::Speed(total.speed)
    };
    Some((class, total.points))
}

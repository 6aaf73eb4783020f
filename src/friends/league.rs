//! Boards as ranked tables.

use super::entry::verify;
use super::group::seat_of;
use super::{
    Board, Entry, Group, GroupId, Identity, Label, People, Place, ReportedDay, SavedRun, Topic, Who,
};
use crate::engine::{Date, Player, Speed};
use crate::games::{CourseId, Mode, Recording, Track, TrackId, VerifiedRun, daily};
use crate::link::Head;
use crate::progress::Record;
use crate::progress::daily::{Day, Leg, Total};
use crate::store::{Batch, Range, Store, Table};

/// One row of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub place: Place,
    pub who: Who,
    pub label: Label,
    /// As the link that scored it says. Only this name is ever sent.
    pub player: Player,
    /// The run that scored it, or a day's. A cup's row has none, and neither has a report.
    pub runs: Vec<SavedRun>,
    /// Whether every run behind the score was played on this device.
    pub is_verified: bool,
    /// What else there is to know, such as `3 of 5 rounds`.
    pub note: String,
    /// The keys of its entries on this board. A track also shows the runs of its Daily.
    pub(super) entries: Vec<String>,
}

impl Standing {
    pub(super) fn new(place: Place, label: Label, who: Who, player: Player) -> Standing {
        Standing {
            place,
            who,
            label,
            player,
            runs: Vec::new(),
            is_verified: true,
            note: String::new(),
            entries: Vec::new(),
        }
    }

    pub fn is_removable(&self) -> bool {
        self.who != Who::Me && !self.entries.is_empty()
    }

    /// Takes it off its board for good, with the runs that it had beaten.
    pub fn remove(&self, store: &Store) {
        let mut batch = Batch::default();
        for mut entry in self
            .entries
            .iter()
            .filter_map(|key| store.get::<Entry>(key))
        {
            entry.is_removed = true;
            batch.merge(&entry);
        }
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
    /// Everyone in `rows` but the player.
    pub fn friends(rows: &[Standing]) -> Vec<Player> {
        let friends = rows.iter().filter(|row| row.who != Who::Me);
        friends.map(|row| row.player.clone()).collect()
    }

    /// Whom to race: the best `count` others, or the player's own run if there is nobody else.
    pub fn field(&self, count: usize) -> Vec<&Standing> {
        let is_rival = |row: &&Standing| row.who != Who::Me || self.rows.len() == 1;
        self.rows.iter().filter(is_rival).take(count).collect()
    }
}

/// A result that may stand for its person.
struct Candidate {
    /// Dailies at different speeds are ranked apart.
    speed: Speed,
    who: Who,
    player: Player,
    score: i32,
    /// None, if it was only reported.
    runs: Vec<SavedRun>,
    entries: Vec<String>,
}

/// Friends' boards as the player sees them. A topic is complete once it has been loaded.
pub struct League<'a> {
    pub(super) store: &'a Store,
    pub(super) people: People,
    pub(super) today: Date,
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
        self.verify_imported(&Vec::from_iter(sources.map(Entry::on)))
            .await;
    }

    pub(super) async fn verify_imported(&self, ranges: &[Range]) {
        let entries = ranges
            .iter()
            .flat_map(|range| self.store.list::<Entry>(range));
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

    /// A designed one is known only from a run on it, and so is the word that a seed came from.
    pub fn track(&self, id: TrackId) -> Option<Track> {
        let entries = self
            .store
            .list::<Entry>(&Entry::on(Topic::Track(id)))
            .into_iter();
        let own = Record::list(self.store, &Record::best_on(id)).pop();
        let codes = entries.map(|mut entry| entry.runs.swap_remove(0).code);
        let codes = codes.chain(own.and_then(|record| record.code));
        let mut tracks = codes.filter_map(|code| Some(Head::decode(&code).ok()?.track));
        match id.course {
            CourseId::Seeded { mode, seed } => {
                let mut plain = Track::seeded(mode, seed).at_speed(id.speed);
                plain.rules = id.rules;
                tracks.find(|track| track.word().is_some()).or(Some(plain))
            }
            CourseId::Designed { .. } => tracks.next(),
        }
    }

    /// Of the player and `group`. A track has at most one; of a day's, the fullest comes first.
    pub fn tables(&self, topic: Topic, group: &Group) -> Vec<Standings> {
        self.rank(self.results(topic, group), is_open_ended(topic))
    }

    /// The best runs on `topic` of `count` friends in `group`, played and ready to race.
    pub async fn rivals(&self, topic: Topic, group: GroupId, count: usize) -> Vec<VerifiedRun> {
        self.load(&[topic]).await;
        let tables = Group::find(self.store, group).map(|group| self.tables(topic, &group));
        let rows = tables.into_iter().flatten().flat_map(|table| table.rows);
        let runs = rows
            .filter(|row| row.who != Who::Me)
            .filter_map(|row| row.runs.first()?.recording());
        verify(self.store, runs.take(count).collect()).await
    }

    /// The groups that have someone on `topic`, the one with the most first.
    pub fn groups_on(&self, topic: Topic) -> Vec<Group> {
        let all = self.candidates(topic);
        let size = |group: &Group| {
            let theirs = all
                .iter()
                .filter(|it| it.who != Who::Me && group.has(&it.player));
            std::collections::BTreeSet::from_iter(theirs.map(|it| &it.who)).len()
        };
        let mut groups = Group::joined(self.store);
        groups.push(Group::loose(self.store));
        groups.retain(|group| size(group) > 0);
        groups.sort_by_cached_key(|group| std::cmp::Reverse(size(group)));
        groups
    }

    /// The best run on each of `boards` that the player has never played, outside the Daily.
    pub fn challenges(&self, boards: &[Board]) -> Vec<(Track, Standing)> {
        let challenge = |board: &Board| {
            let Topic::Track(id) = board.topic else {
                return None;
            };
            let all = self.candidates(board.topic);
            if self.leg_of(board.topic).is_some() || all.iter().any(|it| it.who == Who::Me) {
                return None;
            }
            let best = all.into_iter().max_by_key(|it| it.score)?;
            Some((
                self.track(id)?,
                self.rank(vec![best], false).pop()?.rows.pop()?,
            ))
        };
        boards.iter().filter_map(challenge).collect()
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
            // Older releases kept no run of a try that was given up by watching.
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
        ranges.push(Group::range());
        match topic {
            Topic::Track(id) => {
                let entries = self.store.list::<Entry>(&Entry::on(topic));
                let needs_all = entries.iter().any(|it| it.player.tag.is_none());
                ranges.push(Record::best_on(id));
                ranges.extend(needs_all.then(|| Record::on(id)));
            }
            Topic::Day(date) => {
                ranges.extend([Day::range(date, date), ReportedDay::range(date, date)]);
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

    fn candidates(&self, topic: Topic) -> Vec<Candidate> {
        let mut all = Vec::from_iter(self.entries_on(topic));
        match topic {
            Topic::Track(id) => all.extend(
                self.own_run_on(id)
                    .into_iter()
                    .chain(self.daily_runs_on(id)),
            ),
            Topic::Day(date) => {
                all.extend(self.reports_on(date));
                // The player's own total is the one that counted here, whatever a link says.
                if let Some(own) = self.own_day(date) {
                    all.retain(|other| other.who != Who::Me);
                    all.push(own);
                }
            }
        }
        all
    }

    /// The one that stands for each person. On a track that is their best. In a Daily it is their
    /// lowest at each speed, so that a second first try gains nothing.
    fn results(&self, topic: Topic, group: &Group) -> Vec<Candidate> {
        let mut all = self.candidates(topic);
        all.retain(|it| it.who == Who::Me || group.has(&it.player));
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
            let is_rival = |kept: &&mut Candidate| (kept.speed, &kept.who) == (new.speed, &new.who);
            let Some(kept) = standing.iter_mut().find(is_rival) else {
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

    pub(super) fn entries(&self, topic: Topic) -> Vec<Entry> {
        let mut entries = self.store.list::<Entry>(&Entry::on(topic));
        entries.retain(Entry::counts);
        entries
    }

    /// Of those whose runs have not come, even to be removed.
    fn reports_on(&self, date: Date) -> impl Iterator<Item = Candidate> {
        let mut entries = self.store.list::<Entry>(&Entry::on(Topic::Day(date)));
        entries.retain(|entry| entry.is_verified);
        let reports = self
            .store
            .list::<ReportedDay>(&ReportedDay::range(date, date));
        reports.into_iter().filter_map(move |report| {
            let who = self.people.person(&report.player);
            let has_runs = entries
                .iter()
                .any(|it| seat_of(&it.player) == seat_of(&report.player));
            (who != Who::Me && !has_runs)
                .then(|| Candidate::of_day(who, report.player, report.total, Vec::new()))
        })
    }

    fn entries_on(&self, topic: Topic) -> impl Iterator<Item = Candidate> {
        self.entries(topic).into_iter().map(|entry| {
            let who = self
                .people
                .whose(self.store, &entry.player, &|| entry.runs[0].recording());
            // A run with neither name nor tag is known by the tag that `whose` makes up for it.
            let player = match &who {
                Who::Friend(made_up)
                    if entry.player == Player::default() && made_up.name.is_empty() =>
                {
                    made_up.clone()
                }
                _ => entry.player.clone(),
            };
            Candidate {
                entries: vec![entry.key()],
                ..match entry.day_total() {
                    Some((_, total)) => Candidate::of_day(who, player, total, entry.runs),
                    None => Candidate::new(who, player, entry.runs[0].score, entry.runs),
                }
            }
        })
    }

    fn own_run_on(&self, id: TrackId) -> Option<Candidate> {
        let record = Record::list(self.store, &Record::best_on(id)).pop()?;
        let code = record.code?;
        let run = SavedRun::new(code.clone(), &Head::decode(&code).ok()?, record.score);
        Some(Candidate::new(
            Who::Me,
            Identity::player(self.store),
            run.score,
            vec![run],
        ))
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
                Some(Candidate::new(day.who, day.player, run.score, vec![run]))
            })
        })
    }

    fn own_day(&self, date: Date) -> Option<Candidate> {
        let day = Day::of(self.store, date);
        let total = day.total()?;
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
        Some(Candidate::of_day(
            Who::Me,
            Identity::player(self.store),
            total,
            runs.collect(),
        ))
    }

    /// Where a game `is_open_ended`, older links may differ in length, and each row then gives its.
    fn rank(&self, results: Vec<Candidate>, is_open_ended: bool) -> Vec<Standings> {
        let everyone = Vec::from_iter(results.iter().map(|result| result.who.clone()));
        let lengths = || results.iter().flat_map(|it| &it.runs).map(|run| run.ticks);
        let shows_lengths = is_open_ended && lengths().min() != lengths().max();
        let label = |result: Candidate| (self.people.label(&result.who, &everyone), result);
        let mut rest = Vec::from_iter(results.into_iter().map(label));
        rest.sort_by(|(a, first), (b, second)| (second.speed, a).cmp(&(first.speed, b)));
        let row = |(place, (label, result)): (Place, (Label, Candidate))| {
            let run = result.runs.first().filter(|_| shows_lengths);
            let seconds = run.map(|run| f64::from(run.speed.real_ms(run.ticks)) / 1000.0);
            Standing {
                note: seconds
                    .map(|it| format!("in {it:.1} s"))
                    .unwrap_or_default(),
                is_verified: result.is_verified(),
                runs: result.runs,
                entries: result.entries,
                ..Standing::new(place, label, result.who, result.player)
            }
        };
        let mut tables = Vec::<Standings>::new();
        while let Some(speed) = rest.first().map(|(_, result)| result.speed) {
            let field = rest.extract_if(.., |(_, result)| result.speed == speed);
            let ranked = Place::rank(field.map(|it| (it.1.score, it)).collect());
            let rows = Vec::from_iter(ranked.into_iter().map(row));
            let heading =
                (speed != Speed::Normal).then(|| format!("At {}% speed", speed.percent()));
            let place = tables.partition_point(|table| table.rows.len() >= rows.len());
            tables.insert(place, Standings { heading, rows });
        }
        tables
    }
}

impl Candidate {
    fn new(who: Who, player: Player, score: i32, runs: Vec<SavedRun>) -> Candidate {
        Candidate {
            speed: Speed::Normal,
            who,
            player,
            score,
            runs,
            entries: Vec::new(),
        }
    }

    fn of_day(who: Who, player: Player, total: Total, runs: Vec<SavedRun>) -> Candidate {
        Candidate {
            speed: total.speed,
            ..Candidate::new(who, player, total.points, runs)
        }
    }

    fn is_verified(&self) -> bool {
        self.who == Who::Me || !self.runs.is_empty()
    }
}

fn is_open_ended(topic: Topic) -> bool {
    matches!(topic, Topic::Track(id) if id.course.mode().is_some_and(Mode::is_open_ended))
}

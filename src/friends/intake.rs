//! From any text to verified runs on their boards.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::entry::verify;
use super::group::seat_of;
use super::{Board, Cup, Entry, Gathering, Group, GroupId, People, Post, Report, Topic, Who};
use crate::engine::{Date, Player};
use crate::games::{Recording, VerifiedRun};
use crate::link::{DecodeError, Link, Search};
use crate::progress::daily::{Day, Leg};
use crate::store::{Batch, Range, Store, Table};

const BYTES_PER_BREATH: usize = 50_000;
/// The part of the progress that finding the links stands for.
const SEARCH_SHARE: f64 = 0.1;
const ENTRIES_PER_WRITE: usize = 50;

/// Finds the links in `text`, plays their runs and keeps them. `goes_on` hears the progress, from 0
/// to 1, and may stop the work, which keeps what has been played so far.
pub async fn take_in(
    store: &Store,
    text: String,
    today: Date,
    goes_on: &dyn Fn(f64) -> bool,
) -> Report {
    let has_encoded_mail = has_encoded_mail(&text);
    let (mut search, mut intake) = (Search::new(text), Intake::new(store).await);
    while !search.advance(BYTES_PER_BREATH) {
        store.platform().breathe().await;
        if !goes_on(SEARCH_SHARE * search.progress()) {
            return intake.report;
        }
    }
    let codes = search.finish();
    for (done, code) in codes.iter().enumerate() {
        store.platform().breathe().await;
        if !goes_on(SEARCH_SHARE + (1.0 - SEARCH_SHARE) * done as f64 / codes.len() as f64) {
            break;
        }
        match code
            .as_deref()
            .map_err(|&cause| cause)
            .and_then(Link::decode)
        {
            Ok(Link::Daily(date, runs)) => intake.add(Topic::Day(date), runs, None).await,
            Ok(link) => {
                for run in link.runs() {
                    intake
                        .add(Topic::Track(run.track.id()), vec![run.clone()], None)
                        .await;
                }
            }
            Err(DecodeError::Personal) => {}
            Err(DecodeError::IsCup) => {
                intake
                    .add_post(code.as_deref().unwrap_or_default(), today)
                    .await
            }
            Err(cause) => intake.report.add_unreadable(cause),
        }
    }
    store.write_through(std::mem::take(&mut intake.batch)).await;
    intake.report.gathering = intake.gather(today).await;
    intake.report.has_encoded_mail = has_encoded_mail;
    store.flush().await;
    intake.report
}

/// Whether `text` has an e-mail whose words, and not only its attachments, are in base64.
fn has_encoded_mail(text: &str) -> bool {
    let starts = |line: &str, start: &str| {
        line.get(..start.len())
            .is_some_and(|it| it.eq_ignore_ascii_case(start))
    };
    let (mut is_text, mut is_encoded) = (false, false);
    text.lines().any(|line| {
        is_text = !line.is_empty() && (is_text || starts(line, "Content-Type: text/"));
        is_encoded =
            !line.is_empty() && (is_encoded || starts(line, "Content-Transfer-Encoding: base64"));
        is_text && is_encoded
    })
}

/// Keeps runs that a page has verified: a whole day, or any number on one track.
pub async fn keep_runs(store: &Store, topic: Topic, runs: &[VerifiedRun]) -> Report {
    let mut intake = Intake::new(store).await;
    let runs_per_entry = if matches!(topic, Topic::Day(_)) {
        runs.len()
    } else {
        1
    };
    for runs in runs.chunks(runs_per_entry.max(1)) {
        let recordings = runs.iter().map(|run| run.recording().clone()).collect();
        intake.add(topic, recordings, Some(runs.to_vec())).await;
    }
    intake.finish().await
}

struct Intake<'a> {
    store: &'a Store,
    people: People,
    /// The keys of the entries so far.
    met: BTreeSet<String>,
    /// The friends who have posted, by seat, and the groups of the cups that they posted in.
    senders: BTreeMap<String, Player>,
    groups: Vec<GroupId>,
    batch: Batch,
    unwritten: usize,
    /// A later entry is the later news, whatever the clock says.
    touched_ms: u64,
    report: Report,
}

impl Intake<'_> {
    async fn new(store: &Store) -> Intake<'_> {
        let latest = store.fetch_values::<Board>(&Board::latest(1)).await.pop();
        Intake {
            store,
            people: People::of(store),
            met: BTreeSet::new(),
            senders: BTreeMap::new(),
            groups: Vec::new(),
            batch: Batch::default(),
            unwritten: 0,
            touched_ms: store
                .platform()
                .unix_ms()
                .max(latest.map_or(0, |it| it.touched_ms)),
            report: Report::default(),
        }
    }

    async fn add(
        &mut self,
        topic: Topic,
        runs: Vec<Recording>,
        verified: Option<Vec<VerifiedRun>>,
    ) {
        let codes = runs
            .iter()
            .map(|run| run.encode().ok())
            .collect::<Option<_>>();
        let Some(entry) = codes.and_then(|codes| Entry::unverified(topic, codes)) else {
            return self.report.add_unreadable(DecodeError::TooLong);
        };
        if !self.met.insert(entry.key()) {
            return;
        }
        self.meet(&entry.player, &|| runs.first().cloned());
        let (kept, _) = self.store.fetch(&Range::key::<Entry>(&entry.key())).await;
        self.report.count(topic, runs.len(), kept.is_empty());
        let is_own = || self.people.whose(self.store, &entry.player, &|| None) == Who::Me;
        let own_day = match topic {
            Topic::Day(date) if is_own() => Some(date),
            _ => None,
        };
        if !kept.is_empty() && own_day.is_none() {
            return;
        }
        let runs = match verified {
            Some(verified) => verified,
            None => verify(self.store, runs).await,
        };
        // The player played it on another device, so it is not theirs to try again here.
        if let Some(date) = own_day {
            let known = self.store.fetch_values(&Day::range(date, date)).await.pop();
            let day = Day::of_runs(date, &runs, Leg::UNTIMED);
            day.add_to(known.unwrap_or(Day::new(date)), &mut self.batch);
        }
        if kept.is_empty() {
            self.touched_ms = self.touched_ms.saturating_add(1);
            let entry = entry.scoring(runs.iter().map(VerifiedRun::score));
            entry.add_to(&mut self.batch, self.touched_ms);
        }
        self.unwritten += 1;
        if self.unwritten == ENTRIES_PER_WRITE {
            self.unwritten = 0;
            self.store
                .write_through(std::mem::take(&mut self.batch))
                .await;
        }
    }

    fn meet(&mut self, player: &Player, run: &dyn Fn() -> Option<Recording>) {
        if let Who::Friend(known_as) = self.people.whose(self.store, player, run) {
            let player = if *player == Player::default() {
                &known_as
            } else {
                player
            };
            self.senders.insert(seat_of(player), player.clone());
        }
    }

    async fn add_post(&mut self, code: &str, today: Date) {
        let post = match Post::decode(code) {
            Ok(post) => post,
            Err(cause) => return self.report.add_unreadable(cause),
        };
        post.keep_standings(self.store, today).await;
        let (new, known) = post.keep_runs(self.store).await;
        self.report.new += new;
        self.report.known += known;
        self.meet(post.sender(), &|| None);
        let is_removed =
            Cup::find(self.store, post.cup.id()).is_none_or(|cup| cup.index().is_none());
        if !is_removed && Group::find(self.store, post.cup.group).is_some_and(|it| !it.is_left()) {
            self.report.cup = Some((post.cup.id(), post.date.min(today)));
        }
        if !self.groups.contains(&post.cup.group) {
            self.groups.push(post.cup.group);
        }
    }

    /// Takes the text for one chat, and its senders for that chat's people.
    async fn gather(&self, today: Date) -> Option<Gathering> {
        let (store, everyone) = (self.store, Vec::from_iter(self.senders.values().cloned()));
        store.hold(vec![Group::range()]).await;
        let all = store.list::<Group>(&Group::range());
        let met_in = |group: &Group| everyone.iter().filter(|it| group.has_met(it)).count();
        let group = match self.groups[..] {
            [id] => Group::find(store, id),
            // Of groups that have them all, the smallest is the likeliest.
            [] => all
                .iter()
                .max_by_key(|it| (met_in(it), !it.is_left(), Reverse(it.size())))
                .cloned(),
            _ => return None,
        };
        let group = group.filter(|it| !self.groups.is_empty() || 2 * met_in(it) > everyone.len());
        match group {
            Some(group) if group.is_left() => None,
            Some(group) if met_in(&group) == everyone.len() => Some(Gathering::Known(group.id)),
            Some(group) => Some(Gathering::Unsure {
                group: group.id,
                everyone,
            }),
            None if everyone.len() < 2 => None,
            None => Some(Gathering::Made(
                Group::make(store, GroupId::draw(store), "", &everyone, today).id,
            )),
        }
    }

    async fn finish(self) -> Report {
        self.store.write_through(self.batch).await;
        self.report
    }
}

//! From any text to verified runs on their boards.

use std::collections::BTreeSet;

use super::entry::verify;
use super::{Board, Entry, People, Report, Topic, Who};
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
pub async fn take_in(store: &Store, text: String, goes_on: &dyn Fn(f64) -> bool) -> Report {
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
            Err(cause) => intake.report.add_unreadable(cause),
        }
    }
    intake.finish().await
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

    async fn finish(self) -> Report {
        self.store.write_through(self.batch).await;
        self.report
    }
}

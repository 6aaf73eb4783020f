//! From any text to checked runs, in steps short enough to leave a page alive.

use std::collections::{BTreeSet, VecDeque};

use super::board::Class;
use super::run::{Check, fingerprint};
use super::{CheckedRun, Entry, Friends, Report, Topic};
use crate::engine::units::seconds;
use crate::link::{DecodeError, Head, Link, Recording, Search, Signed};

const BYTES_PER_STEP: usize = 50_000;
const TICKS_PER_STEP: u32 = seconds(10);
/// The part of the progress that finding the links stands for.
const SEARCH_SHARE: f64 = 0.1;

/// What an [`Intake`] has checked, for the save to keep.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Haul {
    pub(crate) entries: Vec<(Topic, Entry)>,
    /// Imported results, and the player's own bests on these boards. They are not news.
    pub(crate) quiet: Vec<(Topic, Entry)>,
    /// The imported results that have been dealt with.
    settled: Vec<(Topic, Vec<String>)>,
    pub(crate) report: Report,
}

impl Haul {
    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.quiet.is_empty() && self.settled.is_empty()
    }

    /// Adds the runs to `friends`.
    pub(crate) fn add_to(&self, friends: &mut Friends, now_ms: u64) {
        friends.add(self.entries.clone(), Some(now_ms));
        let has_board = |(topic, _): &&(Topic, Entry)| friends.board(*topic).is_some();
        let quiet = Vec::from_iter(self.quiet.iter().filter(has_board).cloned());
        for (topic, codes) in &self.settled {
            for board in friends
                .boards
                .iter_mut()
                .filter(|board| board.topic == *topic)
            {
                board.unchecked.retain(|other| other != codes);
            }
        }
        friends.add(quiet, None);
    }

    /// What to tell the player, given what is `kept` now.
    pub(crate) fn into_report(self, kept: &Friends) -> Report {
        let mut report = self.report;
        for (topic, entry) in &self.entries {
            let codes = Vec::from_iter(entry.runs.iter().map(|run| &*run.code));
            report.new += codes.len();
            if kept.board(*topic).is_some_and(|board| board.knows(&codes)) {
                report.changed.push(*topic);
            } else {
                report.left_out += codes.len();
            }
        }
        report
    }
}

/// A result on its way to a board.
struct Candidate {
    topic: Topic,
    unchecked: VecDeque<(String, Check)>,
    checked: Vec<CheckedRun>,
    is_news: bool,
}

/// One of the player's runs, with the score that is stored for it.
struct OwnRun {
    head: Head,
    code: String,
    score: i32,
}

/// Finds the links in a text and plays their runs. It then plays the player's own runs on the same
/// courses, since a stored score may have been imported.
pub struct Intake {
    search: Option<Search>,
    links: VecDeque<Result<String, DecodeError>>,
    link_count: usize,
    imported: Vec<(Topic, Vec<String>)>,
    queue: VecDeque<Candidate>,
    /// The player's own runs, the best last.
    own: Vec<OwnRun>,
    known: Friends,
    met: BTreeSet<(String, u32)>,
    own_name: String,
    played: Vec<(Recording, i32)>,
    haul: Haul,
}

impl Intake {
    /// `own` is the code and the score of each of the player's runs.
    pub fn new<'a>(
        text: String,
        known: Friends,
        own: impl IntoIterator<Item = (&'a str, i32)>,
        own_name: &str,
    ) -> Intake {
        let read = |(code, score): (&str, i32)| {
            let (head, code) = (Head::decode(code).ok()?, code.into());
            Some(OwnRun { head, code, score })
        };
        let mut own = Vec::from_iter(own.into_iter().filter_map(read));
        own.sort_by_key(|run| run.score);
        let imported = known.boards.iter().flat_map(|board| {
            board
                .unchecked
                .iter()
                .map(|codes| (board.topic, codes.clone()))
        });
        Intake {
            imported: imported.collect(),
            search: Some(Search::new(text)),
            links: VecDeque::new(),
            link_count: 0,
            queue: VecDeque::new(),
            own,
            known,
            met: BTreeSet::new(),
            own_name: own_name.into(),
            played: Vec::new(),
            haul: Haul::default(),
        }
    }

    /// Spares it from playing runs that have just been played on this device, to these scores.
    pub fn knowing(self, played: Vec<(Recording, i32)>) -> Intake {
        Intake { played, ..self }
    }

    /// Does a millisecond or so of the work. Returns true once there is none left.
    pub fn step(&mut self) -> bool {
        if let Some(search) = &mut self.search {
            if search.advance(BYTES_PER_STEP) {
                self.links = self
                    .search
                    .take()
                    .map(Search::finish)
                    .unwrap_or_default()
                    .into();
                self.link_count = self.links.len() + self.imported.len();
            }
        } else if !self.queue.is_empty() {
            self.check();
        } else if let Some(code) = self.links.pop_front() {
            match code.and_then(|code| Link::decode(&code)) {
                Ok(link) => self.open(link),
                Err(cause) => self.haul.report.add_unreadable(cause),
            }
        } else if let Some((topic, codes)) = self.imported.pop() {
            let runs = codes
                .iter()
                .map(|code| Signed::decode(code).map(|run| self.adopted(run)));
            if let Ok(runs) = runs.collect::<Result<Vec<_>, _>>()
                && topic.is_made_of(runs.iter().map(|run| &run.replay.track))
            {
                self.enqueue(topic, runs, false);
            }
            self.haul.settled.push((topic, codes));
        } else if let Some(own) = self.own.pop() {
            self.consider_own(own);
        } else {
            return true;
        }
        false
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let left = (self.links.len() + self.imported.len()) as f64 / self.link_count.max(1) as f64;
        match &self.search {
            Some(search) => SEARCH_SHARE * search.progress(),
            None => 1.0 - (1.0 - SEARCH_SHARE) * left,
        }
    }

    /// What has been checked so far, which is everything once [`Intake::step`] says so.
    pub fn finish(mut self) -> Haul {
        if self
            .queue
            .front()
            .is_some_and(|unfinished| !unfinished.is_news)
        {
            self.haul.settled.pop();
        }
        self.haul
    }

    fn open(&mut self, link: Link) {
        let runs = Vec::from_iter(link.runs().iter().map(|run| self.adopted(run.clone())));
        match link {
            Link::Daily(date, _) => self.enqueue(Topic::Day(date), runs, true),
            Link::Run(_) | Link::Board(_) => {
                for run in runs {
                    self.enqueue(Topic::of(&run.replay.track), vec![run], true);
                }
            }
        }
    }

    /// The player's own run is the same run under whichever name it was sent.
    fn adopted(&self, mut run: Signed) -> Signed {
        let is_in_history = |OwnRun { head, code, .. }: &OwnRun| {
            let Recording { track, tape, name } = &run.replay;
            (&head.track, head.ticks) == (track, tape.ticks())
                && [&head.name, &self.own_name].contains(&name)
                && Recording::decode(code).is_ok_and(|own| own.tape == *tape)
        };
        let people = &self.known.people;
        if people.is_own(run.tag) || (run.tag.is_none() && self.own.iter().any(is_in_history)) {
            run.replay.name.clear();
            run.tag = people.own_tag();
        }
        run
    }

    fn consider_own(&mut self, OwnRun { head, code, score }: OwnRun) {
        let topic = Topic::of(&head.track);
        let hauled = self.haul.entries.iter().chain(&self.haul.quiet);
        let hauled = hauled
            .filter(|(other, _)| *other == topic)
            .map(|(_, entry)| entry);
        let kept = self
            .known
            .board(topic)
            .into_iter()
            .flat_map(|board| &board.entries);
        let entries = Vec::from_iter(kept.chain(hauled));
        let class = Class::of_run(head.track.setup(), head.ticks);
        let is_as_good = |entry: &&Entry| {
            self.known.people.is_own(entry.player().tag)
                && entry.class(topic) == class
                && entry.score() >= score
        };
        if !entries.is_empty()
            && !entries.iter().any(is_as_good)
            && let Ok(mut replay) = Recording::decode(&code)
        {
            replay.name.clear();
            let tag = self.known.people.own_tag();
            self.enqueue(topic, vec![Signed { replay, tag }], false);
        }
    }

    fn enqueue(&mut self, topic: Topic, runs: Vec<Signed>, is_news: bool) {
        let Ok(codes) = runs
            .iter()
            .map(Signed::encode)
            .collect::<Result<Vec<_>, _>>()
        else {
            return self.haul.report.add_unreadable(DecodeError::TooLong);
        };
        let texts = Vec::from_iter(codes.iter().map(String::as_str));
        if !self
            .met
            .insert((topic.key(), fingerprint(texts.iter().copied())))
        {
            return;
        }
        if is_news {
            self.haul.report.found.push(topic);
        }
        if self
            .known
            .board(topic)
            .is_some_and(|board| board.knows(&texts))
        {
            self.haul.report.known += if is_news { runs.len() } else { 0 };
            return;
        }
        let checks = runs.into_iter().map(|Signed { replay, .. }| {
            let is_it = |(other, _): &&(Recording, i32)| other.is_same_run(&replay);
            match self.played.iter().find(is_it) {
                Some(&(_, score)) => Check::Done(score),
                None => Check::new(&replay.track, replay.tape),
            }
        });
        let unchecked = codes.into_iter().zip(checks).collect();
        self.queue.push_back(Candidate {
            topic,
            unchecked,
            checked: Vec::new(),
            is_news,
        });
    }

    fn check(&mut self) {
        let Some(mut candidate) = self.queue.pop_front() else {
            return;
        };
        if let Some((code, mut check)) = candidate.unchecked.pop_front() {
            match check
                .advance(TICKS_PER_STEP)
                .map(|score| CheckedRun::new(code.clone(), score))
            {
                None => candidate.unchecked.push_front((code, check)),
                Some(Ok(run)) => candidate.checked.push(run),
                Some(Err(cause)) => return self.haul.report.add_unreadable(cause),
            }
            return self.queue.push_front(candidate);
        }
        let list = if candidate.is_news {
            &mut self.haul.entries
        } else {
            &mut self.haul.quiet
        };
        list.push((candidate.topic, Entry::new(candidate.checked)));
    }
}

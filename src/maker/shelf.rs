//! One shelf of the courses that the player has made and that friends have sent, and its bin.
//!
//! It keeps no list of its own: a made course is a [`Draft`], and a friend's is a board.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::credit::credited;
use super::{Draft, Editor, read_file, words};
use crate::engine::course::{Design, text};
use crate::engine::{Player, sort};
use crate::friends::{Board, Entry, Shareable, Topic, credit};
use crate::games::{CourseId, Recording, Track, TrackId, course_name};
use crate::link::Head;
use crate::progress::trail::stop_of;
use crate::progress::{Best, Category, Record};
use crate::store::{Batch, Range, Store, Table, descending};

/// Where a course on the shelf is kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Source {
    Draft(Draft),
    Sent(TrackId),
}

/// A course in the bin. A draft moves into it. A friend's course only leaves the shelf, and keeps
/// its board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deleted {
    course: Category,
    source: Source,
    /// Unix time.
    pub(crate) deleted_ms: u64,
}

impl Table for Deleted {
    const NAME: &str = "deleted";

    fn key(&self) -> String {
        key_of(self.course, &self.source)
    }

    fn index(&self) -> Option<String> {
        Some(descending(self.deleted_ms as i64))
    }

    fn merge(self, other: Self) -> Self {
        let deleted_ms = self.deleted_ms.max(other.deleted_ms);
        let source = match (self.source, other.source) {
            (Source::Draft(one), Source::Draft(other)) => Source::Draft(one.merge(other)),
            (Source::Sent(one), Source::Sent(other)) => {
                Source::Sent(std::cmp::max_by_key(one, other, TrackId::to_string))
            }
            (draft @ Source::Draft(_), _) | (_, draft) => draft,
        };
        Deleted {
            course: self.course,
            source,
            deleted_ms,
        }
    }
}

impl Deleted {
    pub(crate) fn draft(&self) -> Option<&Draft> {
        self.source.draft()
    }
}

fn key_of(course: Category, source: &Source) -> String {
    match source {
        Source::Draft(draft) => format!("{}:{}", String::from(course), draft.id),
        Source::Sent(_) => format!("{}:sent", String::from(course)),
    }
}

/// One course, with all that the shelf shows of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Shelved {
    source: Source,
    pub design: Design,
    /// Whose it is, in words.
    pub credit: String,
    /// Unix time of its last change, or of the latest run that came for it.
    pub changed_ms: u64,
    /// The player's own.
    pub best: Option<Record>,
    /// The code of a friend's run on it: the maker's, where that is known.
    sent: Option<String>,
}

impl Shelved {
    /// The `count` latest, latest first.
    pub async fn latest(store: &Store, count: usize) -> Vec<Shelved> {
        let mut shelf = Vec::new();
        for draft in store.fetch_values(&Draft::latest(count as u32)).await {
            shelf.extend(Shelved::read(store, Source::Draft(draft), None).await);
        }
        let mut boards = store
            .fetch_values::<Board>(&Board::of_designed_courses())
            .await;
        sort::by_key(&mut boards, |board| Reverse(board.touched_ms));
        let wanted = shelf.len() + count;
        for Board { topic, touched_ms } in boards {
            let Topic::Track(
                track @ TrackId {
                    course: CourseId::Designed { fingerprint, .. },
                    ..
                },
            ) = topic
            else {
                continue;
            };
            if shelf.len() == wanted {
                break;
            }
            // Replies give the player's own course a board too.
            let is_shown = shelf
                .iter()
                .any(|it| !it.source.is_copy(&it.design) && it.design.fingerprint() == fingerprint);
            if !is_shown
                && stop_of(fingerprint).is_none()
                && !is_deleted(store, Category::of(track)).await
            {
                shelf.extend(Shelved::read(store, Source::Sent(track), Some(touched_ms)).await);
            }
        }
        sort::by_key(&mut shelf, |it| Reverse(it.changed_ms));
        shelf.truncate(count);
        shelf
    }

    /// The `count` that were deleted last, latest first.
    pub async fn deleted(store: &Store, count: usize) -> Vec<Shelved> {
        let (mut bin, range) = (
            Vec::new(),
            Range::under::<Deleted>("").by_index().first(count as u32),
        );
        for Deleted {
            source, deleted_ms, ..
        } in store.fetch_values(&range).await
        {
            bin.extend(Shelved::read(store, source, Some(deleted_ms)).await);
        }
        bin
    }

    async fn read(store: &Store, source: Source, changed_ms: Option<u64>) -> Option<Shelved> {
        let (design, credit, sent) = match &source {
            Source::Draft(draft) => {
                let design = read_file(&draft.course).ok()?;
                let credit = match draft.original {
                    Some(_) => words::source(&design.maker, source.is_copy(&design)),
                    None => "by you".into(),
                };
                (credited(design, draft.original_fingerprint()), credit, None)
            }
            Source::Sent(track) => {
                let (design, code) = sent_run(store, *track).await?;
                let credit = credit(&design.maker, design.after.as_deref());
                (design, credit.unwrap_or("by a friend".into()), Some(code))
            }
        };
        let bests = store
            .fetch_values::<Best>(&Category::Course(design.fingerprint()).range())
            .await;
        let best = bests.into_iter().next().map(|best| best.0);
        let changed_ms = changed_ms.or(source.draft().map(|draft| draft.saved_ms))?;
        Some(Shelved {
            source,
            design,
            credit,
            changed_ms,
            best,
            sent,
        })
    }

    /// Tells it from all others on the shelf.
    pub fn key(&self) -> String {
        key_of(self.course(), &self.source)
    }

    /// `None` for a friend's course.
    pub fn draft(&self) -> Option<&Draft> {
        self.source.draft()
    }

    pub fn is_cleared(&self) -> bool {
        self.best.as_ref().is_some_and(Record::is_cleared)
    }

    /// A run on it: the friend's, or else the player's clear. `None` for a draft that has none.
    fn run(&self) -> Option<Recording> {
        if let Some(code) = &self.sent {
            return Recording::decode(code).ok();
        }
        let clear = self
            .best
            .as_ref()
            .filter(|best| best.is_cleared())?
            .recording()?;
        let track = Track::designed(self.design.clone())
            .ok()?
            .at_speed(clear.track.speed);
        Some(Recording { track, ..clear })
    }

    /// Whether it has a run to go with it, in a link, a cup or a party.
    pub fn can_be_sent(&self) -> bool {
        self.sent.is_some()
            || self
                .best
                .as_ref()
                .is_some_and(|it| it.is_cleared() && it.code.is_some())
    }

    /// The code of that run, to race or to put in a cup or a party. `me` signs the player's own.
    pub fn code(&self, me: &Player) -> Option<String> {
        if self.sent.is_some() {
            return self.sent.clone();
        }
        let mut run = self.run()?.by(me.clone());
        if !self.source.is_copy(&self.design) {
            run.track = run.track.made_by(&me.name);
        }
        run.encode().ok()
    }

    pub fn shareable(&self) -> Option<Shareable> {
        let run = self.run()?.verify();
        Some(match self.source {
            Source::Sent(_) => Shareable::Theirs(run),
            _ if self.source.is_copy(&self.design) => Shareable::Own(run, Vec::new()),
            Source::Draft(_) => Shareable::Made(run),
        })
    }

    /// A friend's course as a copy, or the player's own as a second draft under a new title.
    pub async fn remix(&self, store: &Store) -> Editor {
        let twin = self
            .draft()
            .filter(|_| !self.source.is_copy(&self.design))
            .and_then(|draft| {
                let (id, design) = (
                    store.platform().random().into(),
                    read_file(&draft.course).ok()?,
                );
                let course = text::write(&Design {
                    title: course_name(id),
                    ..design
                });
                Editor::open(&Draft {
                    id,
                    course,
                    ..draft.clone()
                })
                .ok()
            });
        match twin {
            Some(twin) => twin,
            None => Editor::remix(self.design.clone(), store).await,
        }
    }

    /// Puts it in the bin.
    pub fn delete(&self, store: &Store) {
        let (course, source) = (self.course(), self.source.clone());
        let mut batch = Batch::of(&Deleted {
            course,
            source,
            deleted_ms: store.platform().unix_ms(),
        });
        if let Some(draft) = self.draft() {
            batch.remove::<Draft>(&draft.key());
        }
        store.write(batch);
    }

    /// From the bin.
    pub fn bring_back(&self, store: &Store) {
        let mut batch = self.draft().map(Batch::of).unwrap_or_default();
        batch.remove::<Deleted>(&self.key());
        store.write(batch);
    }

    /// Takes a draft out of the bin for good.
    pub fn erase(&self, store: &Store) {
        let mut batch = Batch::default();
        batch.remove::<Deleted>(&self.key());
        store.write(batch);
    }

    fn course(&self) -> Category {
        Category::Course(self.design.fingerprint())
    }
}

impl Source {
    fn draft(&self) -> Option<&Draft> {
        match self {
            Source::Draft(draft) => Some(draft),
            Source::Sent(_) => None,
        }
    }

    /// Whether it is a draft that is still someone else's `design`, unchanged.
    fn is_copy(&self, design: &Design) -> bool {
        self.draft().and_then(Draft::original_fingerprint) == Some(design.fingerprint())
    }
}

/// Deleting a copy of a friend's course leaves the course.
async fn is_deleted(store: &Store, course: Category) -> bool {
    let range = Range::under::<Deleted>(&format!("{}:", String::from(course)));
    let is_copy = |it: &Deleted| {
        it.draft()
            .is_some_and(|draft| draft.original == Some(course))
    };
    !store
        .fetch_values::<Deleted>(&range)
        .await
        .iter()
        .all(is_copy)
}

/// The course of a board, and the code of the best run by its maker, or else by anyone.
async fn sent_run(store: &Store, track: TrackId) -> Option<(Design, String)> {
    let entries = store
        .fetch_values::<Entry>(&Entry::on(Topic::Track(track)))
        .await;
    let runs = entries.into_iter().filter_map(|mut entry| {
        let run = entry.runs.pop()?;
        let design = Head::decode(&run.code).ok()?.track.design()?.clone();
        let rank = (
            !entry.is_removed,
            !design.maker.is_empty(),
            entry.player.name == design.maker,
            run.score,
        );
        Some((rank, design, run.code))
    });
    runs.max_by_key(|(rank, ..)| *rank)
        .map(|(_, design, code)| (design, code))
}

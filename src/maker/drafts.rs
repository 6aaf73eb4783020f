//! The courses that the player is making, as they are stored.

use serde::{Deserialize, Serialize};

use super::opening::{OpenError, read_file};
use super::starters::blank;
use super::{Editor, words};
use crate::engine::Date;
use crate::engine::course::{Design, text};
use crate::games::{GameKind, Recording, VerifiedRun};
use crate::progress::{Category, Record};
use crate::store::{Batch, Range, Store, Table, descending};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// Below 2^53, so that JavaScript reads it exactly.
    pub id: u64,
    /// Unix time.
    pub saved_ms: u64,
    /// The text of its course file.
    pub course: String,
    /// The link code of the maker's best run to the end of each layout that it has had.
    #[serde(default)]
    pub clears: Vec<String>,
    /// Someone else's course that it began as a copy of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub original: Option<Category>,
}

impl Table for Draft {
    const NAME: &str = "drafts";

    fn key(&self) -> String {
        self.id.to_string()
    }

    fn index(&self) -> Option<String> {
        Some(descending(self.saved_ms as i64))
    }

    fn merge(self, other: Self) -> Self {
        std::cmp::max_by_key(self, other, |it| {
            (
                it.saved_ms,
                it.course.clone(),
                it.clears.clone(),
                it.original_fingerprint(),
            )
        })
    }
}

impl Draft {
    /// The `count` that were saved last, latest first.
    pub fn latest(count: u32) -> Range {
        Range::under::<Draft>("").by_index().first(count)
    }

    pub fn list(store: &Store, range: &Range) -> Vec<Draft> {
        store.list(range)
    }

    pub fn range(id: u64) -> Range {
        Range::key::<Draft>(&id.to_string())
    }

    /// It becomes the last saved, whatever the clock says.
    pub fn keep(mut self, store: &Store) {
        let next = Draft::list(store, &Draft::latest(1))
            .pop()
            .map(|last| last.saved_ms.saturating_add(1));
        self.saved_ms = store.platform().unix_ms().max(next.unwrap_or(0));
        store.write(Batch::of(&self));
    }

    pub(super) fn original_fingerprint(&self) -> Option<u64> {
        match self.original? {
            Category::Course(fingerprint) => Some(fingerprint),
            Category::Mode(..) => None,
        }
    }

    /// For good.
    pub fn delete(&self, store: &Store) {
        let mut batch = Batch::default();
        batch.remove::<Draft>(&self.key());
        store.write(batch);
    }

    /// Makes the maker's clears their own runs on those courses, as [`Editor::record_clear`] does.
    pub(crate) fn record_clears(&self, date: Date, batch: &mut Batch) {
        for run in self
            .clears
            .iter()
            .filter_map(|code| Recording::decode(code).ok())
        {
            Record::new(&run.verify(), date, self.saved_ms).add_to(batch);
        }
    }
}

impl Editor {
    pub fn open(draft: &Draft) -> Result<Editor, OpenError> {
        let mut editor = Editor::new(draft.id, read_file(&draft.course)?);
        (editor.original, editor.is_new) = (draft.original_fingerprint(), false);
        editor.take_clears_of(draft);
        editor.news = editor.standing();
        Ok(editor)
    }

    /// A copy of `design` to change: the draft that already is just that course, or else a new one.
    pub async fn remix(design: Design, store: &Store) -> Editor {
        let fingerprint = design.fingerprint();
        let drafts = store
            .fetch_values::<Draft>(&Range::under::<Draft>(""))
            .await;
        let same = drafts
            .iter()
            .filter(|it| it.course.contains(&design.title))
            .find_map(|draft| {
                read_file(&draft.course)
                    .ok()
                    .filter(|it| it.fingerprint() == fingerprint)?;
                Editor::open(draft).ok()
            });
        same.unwrap_or_else(|| Editor::copy_of(store.platform().random().into(), design))
    }

    /// The draft saved last, or else a new course. `random` is for a new draft's id and title.
    pub fn resume(store: &Store, random: u32) -> Editor {
        let latest = Draft::list(store, &Draft::latest(1)).pop();
        let latest = latest.and_then(|draft| Editor::open(&draft).ok());
        latest.unwrap_or_else(|| Editor::new(random.into(), blank(GameKind::Raccoon)))
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn draft(&self) -> Draft {
        Draft {
            id: self.id,
            saved_ms: 0,
            course: text::write(self.design()),
            clears: Vec::from_iter(
                self.finishes
                    .iter()
                    .filter_map(|run| run.recording().encode().ok()),
            ),
            original: self.original.map(Category::Course),
        }
    }

    /// Makes the maker's clear their own run on the course as it is now, so that it stands on the
    /// board when friends reply.
    pub async fn record_clear(run: &VerifiedRun, store: &Store, today: Date) {
        let same_score = Record::scoring(run.track().id(), run.score());
        if store.fetch_values::<Record>(&same_score).await.is_empty() {
            let mut batch = Batch::default();
            Record::new(run, today, store.platform().unix_ms()).add_to(&mut batch);
            store.write_through(batch).await;
        }
    }

    /// Catches up with its draft as stored, which another tab may have changed. That is a step
    /// like any other, so Undo takes it back.
    pub fn follow(&mut self, draft: &Draft) {
        if draft.course != text::write(self.design())
            && let Ok(design) = read_file(&draft.course)
            && design != **self.design()
            && design.kit == self.design().kit
        {
            self.put_all_down();
            self.commit(design, None);
            self.follow_edit();
            self.news = Some(words::CHANGED_ELSEWHERE.into());
        }
        self.take_clears_of(draft);
    }

    /// A stored run is played again, since an imported one could be anything.
    fn take_clears_of(&mut self, draft: &Draft) {
        for run in draft
            .clears
            .iter()
            .filter_map(|code| Recording::decode(code).ok())
        {
            if self
                .finishes
                .iter()
                .all(|own| !own.recording().is_same_run(&run))
                && let Some(design) = run.track.design()
                && self.add_finish(&run, design)
            {
                self.find_clear();
            }
        }
    }
}

//! The player's own runs, wherever they were made, and the best of each kind.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::engine::{Date, Player, Speed};
use crate::games::{CourseId, GameKind, Mode, Recording, TrackId, VerifiedRun};
use crate::store::{Batch, Range, Store, Table, descending};

/// What keeps one best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Category {
    /// On any seed.
    Mode(Mode, Speed),
    /// A designed course, by its fingerprint, at any speed.
    Course(u64),
}

/// How far the player has come with a designed course. A later state outranks an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attainment {
    #[default]
    Tried,
    Skipped,
    Cleared,
}

/// One finished run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub category: Category,
    pub score: i32,
    #[serde(default, skip_serializing_if = "Attainment::is_tried")]
    pub state: Attainment,
    pub date: Date,
    /// Unix time.
    pub finished_ms: u64,
    /// Missing, with the code, where an older release dropped the replay.
    pub track: Option<TrackId>,
    /// Its link code. A run that is too long for a link has none.
    pub code: Option<String>,
}

/// A copy of the best run of a [`Category`], so that finding it reads no history.
#[derive(Serialize, Deserialize)]
pub(crate) struct Best(pub Record);

impl Category {
    pub fn of(track: TrackId) -> Category {
        match track.course {
            CourseId::Seeded { mode, .. } => Category::Mode(mode, track.speed),
            CourseId::Designed { fingerprint, .. } => Category::Course(fingerprint),
        }
    }

    /// What [`Record::best`] reads.
    pub fn range(self) -> Range {
        Range::key::<Best>(&String::from(self))
    }
}

/// As `mode:raccoon:100` or `course:FINGERPRINT`, which is in hexadecimal.
impl From<Category> for String {
    fn from(category: Category) -> String {
        match category {
            Category::Mode(mode, speed) => format!("mode:{}:{}", mode.key(), speed.percent()),
            Category::Course(fingerprint) => format!("course:{fingerprint:016x}"),
        }
    }
}

impl TryFrom<String> for Category {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Category, Self::Error> {
        let category = match Vec::from_iter(text.split(':'))[..] {
            ["mode", mode, percent] => Mode::from_key(mode)
                .zip(percent.parse().ok().and_then(Speed::from_percent))
                .map(|(mode, speed)| Category::Mode(mode, speed)),
            ["course", hex] => u64::from_str_radix(hex, 16).ok().map(Category::Course),
            _ => None,
        };
        category.ok_or("not a mode or a course")
    }
}

impl Attainment {
    fn is_tried(&self) -> bool {
        *self == Attainment::Tried
    }
}

impl Record {
    pub(crate) fn new(run: &VerifiedRun, date: Date, finished_ms: u64) -> Record {
        let track = run.track().id();
        Record {
            category: Category::of(track),
            score: run.score(),
            state: if run.is_cleared() {
                Attainment::Cleared
            } else {
                Attainment::Tried
            },
            date,
            finished_ms,
            track: Some(track),
            code: run.recording().clone().by(Player::default()).encode().ok(),
        }
    }

    /// The highest score, and of equal ones the first. On a designed course a clear comes first.
    pub fn best(store: &Store, category: Category) -> Option<Record> {
        Some(store.get::<Best>(&String::from(category))?.0)
    }

    /// The best of each of `game`'s modes and speeds that has been played.
    pub fn bests_in(store: &Store, game: GameKind) -> Vec<Record> {
        let modes = Mode::ALL.into_iter().filter(|mode| mode.game() == game);
        let categories = modes.flat_map(|mode| Speed::ALL.map(|speed| Category::Mode(mode, speed)));
        Vec::from_iter(categories.filter_map(|category| Record::best(store, category)))
    }

    /// Those of all modes, which are few enough to hold from the start.
    pub(crate) fn mode_bests() -> Range {
        Range::under::<Best>("mode:")
    }

    /// The latest `count` seeded runs of `game`, latest first.
    pub fn latest(game: GameKind, count: u32) -> Range {
        Range::under::<Record>(&format!("{}:", game.slug())).first(count)
    }

    /// The runs on `track`, best first.
    pub(crate) fn on(track: TrackId) -> Range {
        Range::under::<Record>(&format!("{track}:")).by_index()
    }

    pub fn best_on(track: TrackId) -> Range {
        Record::on(track).first(1)
    }

    /// The runs on `track` that scored `score`, earliest first.
    pub(crate) fn scoring(track: TrackId, score: i32) -> Range {
        Range::under::<Record>(&format!("{track}:{}:", descending(score.into()))).by_index()
    }

    pub fn list(store: &Store, range: &Range) -> Vec<Record> {
        store.list(range)
    }

    pub fn is_cleared(&self) -> bool {
        self.state == Attainment::Cleared
    }

    pub fn recording(&self) -> Option<Recording> {
        Recording::decode(self.code.as_deref()?).ok()
    }

    /// It joins the history, and becomes the best if it is.
    pub(crate) fn add_to(&self, batch: &mut Batch) {
        batch.merge(self);
        batch.merge(&Best(self.clone()));
    }

    fn better(self, other: Record) -> Record {
        // No two different records tie, and a copy with its replay outranks one without.
        let claim = |it: &Record| {
            let first = Reverse(it.finished_ms);
            (it.is_cleared(), it.score, first, it.code.clone(), it.date)
        };
        Record {
            state: self.state.max(other.state),
            ..std::cmp::max_by_key(self, other, claim)
        }
    }
}

impl Table for Record {
    const NAME: &str = "runs";

    fn key(&self) -> String {
        let list = match self.category {
            Category::Mode(mode, _) => mode.game().slug(),
            Category::Course(_) => "designed",
        };
        let (latest_first, category) = (
            descending(self.finished_ms as i64),
            String::from(self.category),
        );
        format!("{list}:{latest_first}:{category}:{}", self.score)
    }

    fn index(&self) -> Option<String> {
        let (track, best_first) = (
            self.code.as_ref().and(self.track)?,
            descending(self.score.into()),
        );
        Some(format!("{track}:{best_first}:{:016x}", self.finished_ms))
    }

    fn merge(self, other: Self) -> Self {
        self.better(other)
    }
}

impl Table for Best {
    const NAME: &str = "bests";

    fn key(&self) -> String {
        self.0.category.into()
    }

    fn merge(self, other: Self) -> Self {
        Best(self.0.better(other.0))
    }
}

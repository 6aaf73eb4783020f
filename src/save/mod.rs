//! What a player keeps: the versioned stored data, and how two copies merge.
//!
//! The store is the truth. Every change reads it afresh and writes only the entries that differ,
//! so tabs neither lose each other's results nor bring back erased ones. `docs/save-format.md`
//! specifies the format.

mod choice;
mod courses;
mod dailies;
mod data;
mod drafts;
mod entry;
mod entry_store;
mod fields;
mod file;
mod format;
mod import;
mod notice;
mod preferences;
mod retention;
mod runs;
mod settings;
mod social;
mod store;
#[cfg(test)]
mod tests;
mod unfinished;

pub use courses::{Attainment, CourseResult};
pub use drafts::Draft;
pub use file::{ImportError, MAX_IMPORT_BYTES};
pub use preferences::Preferences;
pub use retention::{Host, Place, Risk};
pub use runs::Record;
pub use settings::{Motion, Settings};
pub use store::{Store, StoreError};
pub use unfinished::{KeptRival, UnfinishedRun};

use std::rc::Rc;

use crate::engine::{Date, Speed};
use crate::games::Mode;
use crate::progress::daily::{Leg, Legs};
use dailies::DailyResult;
use data::Data;
use entry_store::{EntryStore, Reread};
use notice::Notice;
use social::{Room, Unstored, YieldingStore};
use unfinished::UnfinishedRuns;

/// How many old results one new result may push out. An import can leave more than the limits, and
/// the next run must not take all of that away.
const MAX_DROPPED_AT_ONCE: usize = 2;

/// A player's settings, runs and Dailies. Storage trouble never fails a call: it leaves a notice.
pub struct Save {
    entries: EntryStore,
    data: Data,
    unfinished: UnfinishedRuns,
    unstored: Unstored,
    room: Rc<Room>,
}

impl Save {
    pub fn open(store: Box<dyn Store>) -> Save {
        let room = Rc::new(Room::default());
        let store = YieldingStore {
            inner: store,
            room: room.clone(),
        };
        let mut save = Save {
            entries: EntryStore::new(Box::new(store)),
            unstored: Unstored::new(),
            room,
            data: Data::default(),
            unfinished: UnfinishedRuns::default(),
        };
        save.reload();
        save
    }

    /// Catches up after another tab wrote or erased.
    pub fn reload(&mut self) {
        self.data = self.entries.read(Reread::Everything);
        unfinished::set_aside_unreadable(&mut self.entries);
    }

    /// Sentences for the player about storage trouble. Each is given once.
    pub fn take_notices(&mut self) -> Vec<String> {
        if self.room.was_made.get() {
            self.entries.notices.raise(Notice::BoardsDropped);
        }
        self.entries.notices.take()
    }

    pub fn settings(&self) -> &Settings {
        &self.data.settings
    }

    /// Applies `change` to the settings as stored now, which keeps another tab's changes.
    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        self.update(Reread::Choices, |data| {
            change(&mut data.settings);
            data.settings.tidy();
        });
    }

    pub fn preferences(&self) -> &Preferences {
        &self.data.preferences
    }

    /// Applies `change` to the preferences as stored now, which keeps another tab's changes.
    pub fn change_preferences(&mut self, change: &dyn Fn(&mut Preferences)) {
        self.update(Reread::Choices, |data| change(&mut data.preferences));
    }

    /// The runs in progress as stored now, with any that storage would not take. Oldest saved first.
    pub fn unfinished_runs(&self) -> Vec<UnfinishedRun> {
        self.unfinished.list(&*self.entries.store)
    }

    /// Writes this one entry and touches no other, so it is cheap enough to call during play.
    pub fn keep_unfinished(&mut self, run: UnfinishedRun) {
        self.unfinished.keep(&mut *self.entries.store, run);
    }

    pub fn forget_unfinished(&mut self, id: u64) {
        self.unfinished.forget(&mut *self.entries.store, id);
    }

    /// Whether the player has anything to lose.
    pub fn has_results(&self) -> bool {
        !self.history().is_empty()
            || !self.data.dailies.days.is_empty()
            || !self.courses().is_empty()
            || !self.drafts().is_empty()
    }

    /// Whether anything is held only in memory, because storage is blocked or full.
    pub fn has_unstored_changes(&self) -> bool {
        self.entries.has_waiting() || !self.unstored.is_empty()
    }

    /// The highest score, and of equal ones the first.
    pub fn best(&self, mode: Mode, speed: Speed) -> Option<&Record> {
        self.data.runs.best(mode, speed)
    }

    /// Each game's latest runs, and every best however old. Oldest first.
    pub fn history(&self) -> &[Record] {
        self.data.runs.all()
    }

    /// A replay too long to keep is left out, and the score stays.
    pub fn add_run(&mut self, mut record: Record) {
        record.replay = record.replay.filter(|code| runs::is_replay_code(code));
        record.finished_ms = record.finished_ms.min(format::MAX_INTEGER);
        self.update(Reread::Everything, |data| {
            // The Daily's link is made of the runs that counted, however much is played after them.
            let since = record.date.previous();
            let has_counted = |run: &Record| run.date >= since && data.dailies.has_counted(run);
            data.runs.add_played(record, has_counted);
        });
    }

    /// The best on each designed course that has been played.
    pub fn courses(&self) -> &[CourseResult] {
        self.data.courses.all()
    }

    pub fn course(&self, fingerprint: u64) -> Option<&CourseResult> {
        self.courses().iter().find(|it| it.course == fingerprint)
    }

    /// The link code and the score of each of the player's runs that still has its replay.
    pub fn own_codes(&self) -> impl Iterator<Item = (&str, i32)> {
        let seeded = self.history().iter().map(|run| (&run.replay, run.score));
        let designed = self.courses().iter().map(|run| (&run.replay, run.score));
        seeded
            .chain(designed)
            .filter_map(|(code, score)| Some((code.as_deref()?, score)))
    }

    /// Kept if it is the course's best. A replay too long to keep is left out.
    pub fn add_course_result(&mut self, mut result: CourseResult) {
        result.replay = result.replay.filter(|code| runs::is_replay_code(code));
        result.finished_ms = result.finished_ms.min(format::MAX_INTEGER);
        self.update(Reread::Everything, |data| data.courses.add_played(result));
    }

    pub fn daily(&self, date: Date) -> Legs {
        self.data.dailies.legs(date)
    }

    /// Returns false if that leg was already played, in any tab: the first try counts.
    pub fn add_daily_leg(&mut self, date: Date, leg: usize, result: Leg) -> bool {
        let Leg { score, speed } = result;
        let (counts, untrimmed) = self.update(Reread::Everything, |data| {
            let counts = data.dailies.add_result(DailyResult {
                date,
                leg,
                speed,
                score,
            });
            let untrimmed = data.dailies.clone();
            data.dailies.make_way_for(date);
            (counts, untrimmed)
        });
        self.keep_totals(&untrimmed);
        counts
    }

    /// How many Dailies in a row were finished, ending today or yesterday.
    pub fn streak(&self, today: Date) -> u32 {
        self.data.dailies.streak(today)
    }

    /// Everything as a JSON file, with what storage would not take.
    pub fn export(&self) -> String {
        file::write(&self.data, &self.export_social())
    }

    /// Merges an export into what is here, none of which is lost, and says what came in.
    pub fn import(&mut self, file: &[u8]) -> Result<String, ImportError> {
        if file.len() > MAX_IMPORT_BYTES {
            return Err(ImportError::TooLarge);
        }
        let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(file);
        self.import_decoded(&text, has_bad_bytes)
    }

    /// As [`Save::import`], for a file that has been read as text. A replacement character in it is
    /// taken for a byte that could not be decoded.
    pub fn import_text(&mut self, text: &str) -> Result<String, ImportError> {
        if text.len() > MAX_IMPORT_BYTES {
            return Err(ImportError::TooLarge);
        }
        self.import_decoded(text, text.contains(char::REPLACEMENT_CHARACTER))
    }

    /// Removes every key of ours, with set-aside and newer entries, and no other site's.
    pub fn erase(&mut self) {
        self.entries.erase();
        self.unfinished = UnfinishedRuns::default();
        self.unstored.clear();
        self.reload();
    }

    fn import_decoded(&mut self, text: &str, has_bad_bytes: bool) -> Result<String, ImportError> {
        let (entries, social) = file::read(text, has_bad_bytes)?;
        self.room.is_fixed.set(true);
        let report = import::import(self, entries, social);
        self.room.is_fixed.set(false);
        Ok(report)
    }

    /// Read, change, write.
    fn update<T>(&mut self, reread: Reread, change: impl FnOnce(&mut Data) -> T) -> T {
        let mut data = self.entries.read(reread);
        let result = change(&mut data);
        self.entries.write(&data);
        self.data = self.entries.data();
        result
    }
}

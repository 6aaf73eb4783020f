//! All that a player keeps, put together from entries and taken apart into them.

use super::courses::Courses;
use super::dailies::Dailies;
use super::drafts::Drafts;
use super::entry::Entry;
use super::runs::Runs;
use super::{Preferences, Settings};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Data {
    pub settings: Settings,
    pub preferences: Preferences,
    pub runs: Runs,
    pub dailies: Dailies,
    pub courses: Courses,
    pub drafts: Drafts,
}

impl Data {
    /// Settings and preferences replace those here. Everything else merges.
    pub fn add(&mut self, entry: Entry) {
        match entry {
            Entry::Settings(settings) => self.settings = settings,
            Entry::Preferences(preferences) => self.preferences = preferences,
            Entry::Run(run) => self.runs.add(run),
            Entry::DailyResult(result) => _ = self.dailies.add_result(result),
            Entry::Streak(streak) => self.dailies.add_streak(streak),
            Entry::Course(result) => self.courses.add(result),
            Entry::Draft(draft) => self.drafts.add(draft),
        }
    }

    /// Each kind's entries are oldest first.
    pub fn entries(&self) -> Vec<Entry> {
        // With no `..`, this stops compiling when a field is left out.
        let Data {
            settings,
            preferences,
            runs,
            dailies,
            courses,
            drafts,
        } = self;
        let mut entries = vec![
            Entry::Settings(settings.clone()),
            Entry::Preferences(preferences.clone()),
        ];
        entries.extend(runs.all().iter().cloned().map(Entry::Run));
        entries.extend(dailies.results().map(Entry::DailyResult));
        entries.extend(dailies.streaks.iter().copied().map(Entry::Streak));
        entries.extend(courses.all().iter().cloned().map(Entry::Course));
        entries.extend(drafts.all().iter().cloned().map(Entry::Draft));
        entries
    }

    /// Drops all that is past the limits.
    pub fn trim(&mut self) {
        self.runs.trim();
        self.dailies.trim();
        self.courses.trim();
    }
}

impl FromIterator<Entry> for Data {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Data {
        let mut data = Data::default();
        entries.into_iter().for_each(|entry| data.add(entry));
        data
    }
}

//! Which lesson to show. It only looks at the world, so a prompt can never change a run.

use crate::games::{GameKind, Hint, Lesson, World, describe};
use crate::settings::Settings;
use crate::store::{Batch, Store};

pub(super) struct Coach {
    to_learn: Vec<&'static Lesson>,
    /// Learnt, and not yet stored.
    learnt: Vec<&'static str>,
}

impl Coach {
    pub fn new(game: GameKind, store: &Store) -> Self {
        let known = Settings::of(store).lessons_learnt;
        let lessons = describe(game).lessons.iter();
        Self {
            to_learn: lessons.filter(|it| !known.contains(it.key)).collect(),
            learnt: Vec::new(),
        }
    }

    pub fn watch(&mut self, world: &World) {
        let done = self.to_learn.extract_if(.., |it| (it.is_done)(world));
        self.learnt.extend(done.map(|lesson| lesson.key));
    }

    pub fn hint(&self, world: &World) -> Option<Hint> {
        let lesson = self.to_learn.iter().find(|it| (it.is_due)(world))?;
        Some(lesson.hint)
    }

    /// Adds what has been learnt since the last call. Storing it can wait for a break in play.
    pub fn store_learnt(&mut self, store: &Store, batch: &mut Batch) {
        let keys = std::mem::take(&mut self.learnt);
        if !keys.is_empty() {
            Settings::change_in(store, batch, &|settings| {
                settings
                    .lessons_learnt
                    .extend(keys.iter().map(|&key| key.into()));
            });
        }
    }
}

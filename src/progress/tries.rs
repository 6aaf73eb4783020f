//! What a designed course remembers of the player's tries at it.

use serde::{Deserialize, Serialize};

use super::Category;
use crate::games::TrackId;
use crate::store::{Range, Store, Table};

/// Each figure only grows, so of two copies the greater stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tries {
    pub(crate) course: Category,
    pub count: u32,
    /// The greatest [reach](crate::engine::Journey::reach), in percent.
    pub furthest: u8,
    /// Whether practice and a slower speed have been suggested.
    pub(crate) was_offered_help: bool,
}

impl Tries {
    /// What [`Tries::on`] reads.
    pub(crate) fn range(track: TrackId) -> Range {
        Range::key::<Tries>(&String::from(Category::of(track)))
    }

    /// At any speed.
    pub(crate) fn on(track: TrackId, store: &Store) -> Tries {
        let course = Category::of(track);
        store.get(&String::from(course)).unwrap_or(Tries {
            course,
            count: 0,
            furthest: 0,
            was_offered_help: false,
        })
    }

    pub(crate) fn with_another(self, reach: u8) -> Tries {
        Tries {
            count: self.count.saturating_add(1),
            furthest: self.furthest.max(reach),
            ..self
        }
    }
}

impl Table for Tries {
    const NAME: &str = "tries";

    fn key(&self) -> String {
        self.course.into()
    }

    fn merge(self, other: Self) -> Self {
        Tries {
            course: self.course,
            count: self.count.max(other.count),
            furthest: self.furthest.max(other.furthest),
            was_offered_help: self.was_offered_help || other.was_offered_help,
        }
    }
}

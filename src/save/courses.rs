//! The player's best on each designed course: the Trail's, and those that came in links.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::fields;
use crate::progress::trail;

/// Besides the Trail's, which are never dropped.
const MAX_OTHER_COURSES: usize = 100;

/// How far the player has come with a course. A later state outranks an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attainment {
    Tried,
    Skipped,
    Cleared,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CourseResult {
    /// Its fingerprint. It is stored in hexadecimal, since JavaScript would round the number.
    #[serde(serialize_with = "to_hex", deserialize_with = "from_hex")]
    pub course: u64,
    pub state: Attainment,
    /// Of the best run that cleared it, or else of the best try.
    pub score: i32,
    /// Unix time.
    #[serde(deserialize_with = "fields::unix_ms")]
    pub finished_ms: u64,
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "fields::replay"
    )]
    pub replay: Option<String>,
}

impl CourseResult {
    pub fn is_cleared(&self) -> bool {
        self.state == Attainment::Cleared
    }

    /// Of two results for one course, the greater stands. No two different ones tie.
    fn claim(&self) -> impl Ord + use<'_> {
        let earliness = std::cmp::Reverse(self.finished_ms);
        (self.is_cleared(), self.score, earliness, &self.replay)
    }
}

/// One result for each course, in the order of their fingerprints.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Courses(Vec<CourseResult>);

impl Courses {
    pub fn all(&self) -> &[CourseResult] {
        &self.0
    }

    /// Keeps the better of `new` and what is here, whichever came first.
    pub fn add(&mut self, new: CourseResult) {
        match self.0.binary_search_by_key(&new.course, |it| it.course) {
            Err(place) => self.0.insert(place, new),
            Ok(place) => {
                let kept = &mut self.0[place];
                let state = kept.state.max(new.state);
                if new.claim() > kept.claim() {
                    *kept = new;
                }
                kept.state = state;
            }
        }
    }

    /// As `add`, pushing out at most the one oldest of too many.
    pub fn add_played(&mut self, new: CourseResult) {
        let course = new.course;
        self.add(new);
        self.drop_oldest(Some(course));
    }

    pub fn trim(&mut self) {
        while self.drop_oldest(None) {}
    }

    /// Returns whether there were too many.
    fn drop_oldest(&mut self, spared: Option<u64>) -> bool {
        let others = || {
            self.0
                .iter()
                .filter(|it| trail::stop_of(it.course).is_none())
        };
        let oldest = others()
            .filter(|it| Some(it.course) != spared)
            .min_by_key(|it| it.finished_ms);
        let oldest = oldest
            .map(|it| it.course)
            .filter(|_| others().count() > MAX_OTHER_COURSES);
        self.0.retain(|it| Some(it.course) != oldest);
        oldest.is_some()
    }
}

fn to_hex<S: Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&format!("{number:016x}"))
}

fn from_hex<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    u64::from_str_radix(&String::deserialize(deserializer)?, 16).map_err(de::Error::custom)
}

//! What a run is played on.

use std::sync::Arc;

use super::{CourseId, GameKind, Mode, TrackId, World, seed_of_word};
use crate::engine::course::{Design, Fault};
use crate::engine::{Rules, Speed, clean_name};

/// A track and a tape of inputs decide a run completely. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Track {
    pub rules: Rules,
    pub speed: Speed,
    pub course: Course,
    /// What its seed was made from. It is only a name: the same seed without it is the same track.
    word: Option<Arc<str>>,
}

impl PartialEq for Track {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Course {
    Seeded { mode: Mode, seed: u64 },
    Designed(CheckedDesign),
}

/// A design that is within the limits.
#[derive(Clone, Debug)]
pub struct CheckedDesign {
    design: Arc<Design>,
    fingerprint: u64,
}

impl PartialEq for CheckedDesign {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

impl Track {
    /// Under today's rules, at normal speed.
    pub fn new(course: Course) -> Self {
        Self {
            rules: Rules::CURRENT,
            speed: Speed::Normal,
            course,
            word: None,
        }
    }

    pub fn seeded(mode: Mode, seed: u64) -> Self {
        Self::new(Course::Seeded { mode, seed })
    }

    /// `design`, if it is within the limits.
    pub fn designed(design: Design) -> Result<Self, Fault> {
        design.check()?;
        Ok(Self::new(Course::Designed(CheckedDesign {
            fingerprint: design.fingerprint(),
            design: Arc::new(design),
        })))
    }

    pub fn at_speed(self, speed: Speed) -> Self {
        Self { speed, ..self }
    }

    /// Called by `word`, if that gives its seed and is fit to be a name.
    pub fn called(mut self, word: Option<&str>) -> Self {
        let fits = |word: &&str| {
            matches!(self.course, Course::Seeded { seed, .. } if seed == seed_of_word(word))
                && !word.is_empty()
                && clean_name(word) == *word
        };
        self.word = word.filter(fits).map(Arc::from);
        self
    }

    pub fn word(&self) -> Option<&str> {
        self.word.as_deref()
    }

    /// The same course, under the name of its `maker`.
    pub fn made_by(mut self, maker: &str) -> Self {
        if let Course::Designed(checked) = &mut self.course {
            let design = Arc::make_mut(&mut checked.design);
            design.maker = maker.into();
            design
                .after
                .take_if(|after| !maker.is_empty() && after == maker);
        }
        self
    }

    pub fn id(&self) -> TrackId {
        let course = match &self.course {
            &Course::Seeded { mode, seed } => CourseId::Seeded { mode, seed },
            Course::Designed(checked) => CourseId::Designed {
                game: checked.design.game(),
                fingerprint: checked.fingerprint,
            },
        };
        TrackId {
            rules: self.rules,
            speed: self.speed,
            course,
        }
    }

    pub fn game(&self) -> GameKind {
        self.id().course.game()
    }

    /// Of a seeded course.
    pub fn mode(&self) -> Option<Mode> {
        self.id().course.mode()
    }

    pub fn design(&self) -> Option<&Design> {
        match &self.course {
            Course::Seeded { .. } => None,
            Course::Designed(checked) => Some(&checked.design),
        }
    }

    /// Whether only the player can end a run on it.
    pub fn is_open_ended(&self) -> bool {
        self.mode().is_some_and(Mode::is_open_ended)
    }

    /// The world at the start line.
    pub fn world(&self) -> World {
        let Rules::V1 = self.rules;
        match &self.course {
            &Course::Seeded { mode, seed } => World::seeded(mode, seed),
            Course::Designed(checked) => World::designed(&checked.design),
        }
    }
}

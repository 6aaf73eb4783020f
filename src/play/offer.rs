//! What a page offers to play.

use crate::engine::units::seconds;
use crate::engine::{Date, Speed};
use crate::friends::People;
use crate::games::{Course, GameKind, Mode, Recording, Track, VerifiedRun, daily};
use crate::progress::daily::{Day, try_at_stake};
use crate::progress::{Category, Tries};
use crate::store::{Range, Store};

/// More ghosts than this would hide the course.
pub const MAX_RIVALS: usize = 5;
const SHARED_COURSE_TICKS: u32 = seconds(60);

/// One game of one day's Daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyLeg {
    pub date: Date,
    /// Its place in [`daily::legs`].
    pub leg: usize,
    /// Practice never counts. Otherwise a run counts if the leg has no result yet.
    pub is_practice: bool,
}

/// What a run means for the Daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    None,
    /// The first try at this leg of this date.
    Counts(Date, usize),
    Practice,
}

/// Where each run's course comes from.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Courses {
    /// A new seed each time.
    Random(Mode),
    One(Course),
}

/// Where the practice is that an offer opens with.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Opening {
    /// A little before this tick of the first rival's run.
    InRivalsRun(u32),
    /// At this tick of the course, with nothing played before.
    OnCourse(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub(super) courses: Courses,
    /// Ghosts from the weakest up. Outside a race, the first that is still unbeaten sets the pace.
    pub(super) pacers: Vec<VerifiedRun>,
    /// The first sets the course and the speed, and in an open-ended mode the length too.
    pub(super) rivals: Vec<VerifiedRun>,
    pub(super) daily: Option<DailyLeg>,
    /// In place of the player's own.
    pub(super) speed: Option<Speed>,
    /// What the seed was made from.
    word: Option<String>,
    /// The player has already chosen to play, so there is no ready screen.
    pub starts_at_once: bool,
    /// After the run the page goes on to another, instead of offering this one again.
    pub leads_on: bool,
    /// The same, but only after a run that clears its course.
    pub(super) leads_on_if_cleared: bool,
    /// Nothing of the run is stored.
    pub(super) is_trial: bool,
    pub(super) practice: Option<Opening>,
}

impl Offer {
    /// Without a `seed`, every run gets a new course.
    pub fn new(mode: Mode, seed: Option<u64>) -> Self {
        let one = |seed| Courses::One(Course::Seeded { mode, seed });
        Self::of(seed.map_or(Courses::Random(mode), one))
    }

    /// `track`'s course, at the player's own speed.
    pub fn on(track: Track) -> Self {
        Self::of(Courses::One(track.course))
    }

    /// A designed course to try out: as a whole, or as practice from a tick of it. Nothing is stored,
    /// and [`Controller::report`](super::Controller::report) says what happened.
    pub fn trial(track: Track, from: Option<u32>) -> Self {
        Self {
            starts_at_once: true,
            is_trial: true,
            practice: from.map(Opening::OnCourse),
            ..Self::on(track)
        }
    }

    /// The same race, but opening with practice of the moment at `tick` of the first rival's run. A
    /// Daily that is still to play has none.
    pub fn practising(self, tick: u32) -> Self {
        let counts = self.daily.is_some_and(|leg| !leg.is_practice);
        Self {
            practice: (!counts && !self.rivals.is_empty()).then_some(Opening::InRivalsRun(tick)),
            ..self
        }
    }

    /// What to hold while it is played.
    pub fn ranges(&self) -> Vec<Range> {
        let track = self.track(Speed::Normal, 0);
        Vec::from_iter(track.design().map(|_| Tries::range(track.id())))
    }

    /// One of the Trail's courses, with its medals' ghosts.
    pub fn trail(track: Track, pacers: Vec<VerifiedRun>) -> Self {
        Self {
            pacers,
            starts_at_once: true,
            leads_on_if_cleared: true,
            ..Self::on(track)
        }
    }

    /// A race against the first [`MAX_RIVALS`] of `rivals` that share the first one's track. On a
    /// Daily's course, it is the player's try if that is still to come.
    ///
    /// # Panics
    /// If there are none.
    pub fn race(mut rivals: Vec<VerifiedRun>, store: &Store, today: Date) -> Self {
        let track = rivals[0].track().clone();
        rivals.retain(|rival| *rival.track() == track);
        rivals.truncate(MAX_RIVALS);
        let counts = try_at_stake(&track, store, today).is_some();
        let leg = |(date, leg)| DailyLeg {
            date,
            leg,
            is_practice: !counts,
        };
        Self {
            rivals,
            daily: daily::leg_of(track.id().course, today).map(leg),
            starts_at_once: true,
            leads_on: counts,
            ..Self::on(track)
        }
    }

    /// One of a cup's rounds, which is at one speed for all.
    pub fn round(track: Track) -> Self {
        Self {
            speed: Some(track.speed),
            starts_at_once: true,
            leads_on: true,
            ..Self::on(track)
        }
    }

    /// Against `rivals`, who are on its course.
    pub fn beside(self, rivals: Vec<VerifiedRun>) -> Self {
        Self { rivals, ..self }
    }

    /// Its course is called by `word`, if that is what gave its seed.
    pub fn called(self, word: Option<String>) -> Self {
        Self { word, ..self }
    }

    /// What to hold before asking whose `runs` are, or racing them.
    pub fn ranges_to_race(runs: &[Recording]) -> Vec<Range> {
        let best = runs.first().filter(|run| run.track.design().is_some());
        let best = best.map(|run| Category::of(run.track.id()).range());
        runs.iter()
            .find_map(People::range_for)
            .into_iter()
            .chain(best)
            .collect()
    }

    pub fn daily(leg: DailyLeg) -> Self {
        Self {
            daily: Some(leg),
            leads_on: true,
            ..Self::on(daily::track(leg.date, leg.leg))
        }
    }

    fn of(courses: Courses) -> Self {
        Self {
            courses,
            pacers: Vec::new(),
            rivals: Vec::new(),
            daily: None,
            speed: None,
            word: None,
            starts_at_once: false,
            leads_on: false,
            leads_on_if_cleared: false,
            is_trial: false,
            practice: None,
        }
    }

    pub(super) fn game(&self) -> GameKind {
        self.track(Speed::Normal, 0).game()
    }

    /// `None` for a designed course.
    pub(super) fn mode(&self) -> Option<Mode> {
        self.track(Speed::Normal, 0).mode()
    }

    /// The mode whose best run may take the place of the course, unless someone else chose that.
    pub(super) fn free_mode(&self) -> Option<Mode> {
        self.mode()
            .filter(|_| self.daily.is_none() && self.rivals.is_empty())
    }

    pub(super) fn stakes(&self, store: &Store) -> Stakes {
        match self.daily {
            None => Stakes::None,
            Some(DailyLeg {
                date,
                leg,
                is_practice: false,
            }) if Day::of(store, date).leg(leg).is_none() => Stakes::Counts(date, leg),
            Some(_) => Stakes::Practice,
        }
    }

    pub(super) fn track(&self, speed: Speed, spare_seed: u64) -> Track {
        match &self.courses {
            &Courses::Random(mode) => Track::seeded(mode, spare_seed),
            Courses::One(course) => Track::new(course.clone()),
        }
        .at_speed(self.speed.unwrap_or(speed))
        .called(self.word.as_deref())
    }

    /// A course that others can be given has one length, even in a mode that has no end.
    pub(super) fn length(&self) -> Option<u32> {
        let is_chosen = matches!(self.courses, Courses::One(_));
        (is_chosen && self.mode().is_some_and(Mode::is_open_ended)).then_some(SHARED_COURSE_TICKS)
    }

    /// The ghost to fly with, for a player whose best clear scores `best`. With all of them beaten,
    /// it is the last.
    pub(super) fn pacer(&self, best: Option<i32>) -> Option<&VerifiedRun> {
        let unbeaten = self.pacers.iter().find(|pacer| Some(pacer.score()) > best);
        unbeaten.or(self.pacers.last())
    }
}

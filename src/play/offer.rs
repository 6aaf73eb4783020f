//! What a page offers to play.

use crate::engine::{Date, Speed};
use crate::friends::isolated;
use crate::games::{Mode, Setup, Track};
use crate::link::Recording;
use crate::progress::daily::{self, LEGS};
use crate::save::Save;

/// More ghosts than this would hide the course.
pub const MAX_RIVALS: usize = 5;

/// A run to race.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub replay: Recording,
    /// What its inputs really score.
    pub score: i32,
    /// Whether the player set it.
    pub is_own: bool,
}

impl Rival {
    /// The player's best in a mode and speed, while its replay is kept.
    pub(super) fn own_best(save: &Save, mode: Mode, speed: Speed) -> Option<Rival> {
        let best = save.best(mode, speed)?;
        Some(Rival {
            replay: Recording::decode(best.replay.as_deref()?).ok()?,
            score: best.score,
            is_own: true,
        })
    }

    /// A run from a link. It is the player's own if their records hold the same one.
    pub fn from_link(replay: Recording, score: i32, save: &Save) -> Rival {
        let alike = save.own_codes().filter(|&(_, own)| own == score);
        let mut kept = alike.filter_map(|(code, _)| Recording::decode(code).ok());
        let is_own = kept.any(|own| own.is_same_run(&replay));
        Rival {
            replay,
            score,
            is_own,
        }
    }

    pub fn name(&self) -> &str {
        match self.replay.name.as_str() {
            _ if self.is_own => "Your ghost",
            "" => "A friend",
            name => name,
        }
    }

    /// The name for the middle of a sentence, marked so that a right-to-left one cannot reorder it.
    pub(super) fn name_in_sentence(&self) -> String {
        match self.replay.name.as_str() {
            _ if self.is_own => "your ghost".into(),
            "" => "a friend".into(),
            name => isolated(name),
        }
    }
}

/// One game of one day's Daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyLeg {
    pub date: Date,
    /// Its place in [`LEGS`].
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

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub mode: Mode,
    /// Without one, every run gets a new course.
    pub seed: Option<u64>,
    /// A designed course, played in place of a seeded one.
    pub designed: Option<Track>,
    /// Ghosts from the weakest up. Outside a race, the first that is still unbeaten sets the pace.
    pub pacers: Vec<Rival>,
    /// The first sets the course and the speed, and in an open-ended mode the length too.
    pub rivals: Vec<Rival>,
    pub daily: Option<DailyLeg>,
    /// The player has already chosen to play, so there is no ready screen.
    pub starts_at_once: bool,
    /// After the run the page goes on to another, instead of offering this one again.
    pub leads_on: bool,
    /// The same, but only after a run that clears its course.
    pub leads_on_if_cleared: bool,
    /// Nothing of the run is stored.
    pub is_trial: bool,
}

impl Offer {
    pub fn new(mode: Mode, seed: Option<u64>) -> Self {
        Self {
            mode,
            seed,
            designed: None,
            pacers: Vec::new(),
            rivals: Vec::new(),
            daily: None,
            starts_at_once: false,
            leads_on: false,
            leads_on_if_cleared: false,
            is_trial: false,
        }
    }

    /// `track`'s course, at the player's own speed.
    pub fn on(track: Track) -> Self {
        let Setup { mode, seed, .. } = track.setup();
        Self {
            designed: track.design().is_some().then_some(track),
            ..Self::new(mode, Some(seed))
        }
    }

    /// One of the Trail's courses, with its medals' ghosts.
    pub fn trail(track: Track, pacers: Vec<Rival>) -> Self {
        Self {
            pacers,
            starts_at_once: true,
            leads_on_if_cleared: true,
            ..Self::on(track)
        }
    }

    /// A race against the first [`MAX_RIVALS`] of `rivals` that share the first one's track.
    ///
    /// # Panics
    /// If there are none.
    pub fn race(mut rivals: Vec<Rival>) -> Self {
        let track = rivals[0].replay.track.clone();
        rivals.retain(|rival| rival.replay.track == track);
        rivals.truncate(MAX_RIVALS);
        Self {
            rivals,
            starts_at_once: true,
            ..Self::on(track)
        }
    }

    pub fn daily(daily: DailyLeg) -> Self {
        Self {
            daily: Some(daily),
            leads_on: true,
            ..Self::new(LEGS[daily.leg], Some(daily::seed(daily.date, daily.leg)))
        }
    }

    /// Someone else chose this course, so the player's best run cannot take its place.
    pub(super) fn is_chosen_for_player(&self) -> bool {
        self.daily.is_some() || self.designed.is_some() || !self.rivals.is_empty()
    }

    pub(super) fn stakes(&self, save: &Save) -> Stakes {
        match self.daily {
            None => Stakes::None,
            Some(DailyLeg {
                date,
                leg,
                is_practice: false,
            }) if save.daily(date)[leg].is_none() => Stakes::Counts(date, leg),
            Some(_) => Stakes::Practice,
        }
    }

    pub(super) fn track(&self, speed: Speed, spare_seed: u64) -> Track {
        let seeded = || Setup::new(self.mode, self.seed.unwrap_or(spare_seed)).into();
        self.designed.clone().unwrap_or_else(seeded).at_speed(speed)
    }

    /// The ghost to fly with, for a player whose best clear scores `best`. With all of them beaten,
    /// it is the last.
    pub(super) fn pacer(&self, best: Option<i32>) -> Option<&Rival> {
        let unbeaten = self.pacers.iter().find(|pacer| Some(pacer.score) > best);
        unbeaten.or(self.pacers.last())
    }
}

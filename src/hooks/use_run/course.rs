//! What a game page offers to play.

use ringtail_arcade::daily::Date;
use ringtail_arcade::game::{Mode, Setup, Speed};
use ringtail_arcade::replay::Replay;

use crate::browser::device;

/// A run to race.
#[derive(Clone, PartialEq)]
pub struct Rival {
    pub replay: Replay,
    /// What its inputs really score.
    pub score: i32,
}

impl Rival {
    pub fn own_best(replay: Replay, score: i32) -> Self {
        Self {
            replay: Replay {
                name: "Your best".into(),
                ..replay
            },
            score,
        }
    }

    pub fn name(&self) -> &str {
        if self.replay.name.is_empty() {
            "A friend"
        } else {
            &self.replay.name
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Course {
    pub mode: Mode,
    /// Without one, every run gets a new course.
    pub seed: Option<u64>,
    pub rival: Option<Rival>,
    /// Someone else chose this course, so the player's best run cannot take its place.
    pub is_set: bool,
    /// The date and leg of the Daily for which the first try counts.
    pub daily: Option<(Date, usize)>,
}

impl Course {
    pub fn new(mode: Mode, seed: Option<u64>) -> Self {
        Self {
            mode,
            seed,
            rival: None,
            is_set: false,
            daily: None,
        }
    }

    pub fn against(rival: Rival) -> Self {
        let mode = rival.replay.setup.mode;
        Self {
            rival: Some(rival),
            is_set: true,
            ..Self::new(mode, None)
        }
    }

    pub(super) fn races_own_best(&self) -> bool {
        self.rival.is_some() && !self.is_set
    }

    /// A race copies its rival's setup whole: rules, speed and seed.
    pub(super) fn next_setup(&self, speed: Speed) -> Setup {
        match &self.rival {
            Some(rival) => rival.replay.setup,
            None => {
                let seed = self.seed.unwrap_or_else(device::random_seed);
                Setup {
                    speed,
                    ..Setup::new(self.mode, seed)
                }
            }
        }
    }
}

//! A run whose score this device has worked out for itself.

use crate::engine::{Checksum, Game, Tape};
use crate::games::{Track, World};
use crate::link::{DecodeError, Head, Signed};

use super::Player;

#[derive(Clone, Debug, PartialEq)]
pub struct CheckedRun {
    /// The code of this run alone.
    pub code: String,
    pub track: Track,
    pub player: Player,
    pub ticks: u32,
    pub score: i32,
}

impl CheckedRun {
    /// `score` must come from playing the code on this device.
    pub(crate) fn new(code: String, score: i32) -> Result<CheckedRun, DecodeError> {
        let Head {
            track,
            name,
            tag,
            ticks,
        } = Head::decode(&code)?;
        // Nothing says that two runs with neither name nor tag are one person's.
        let stand_in = name
            .is_empty()
            .then(|| u64::from(fingerprint([&*code])).into());
        let player = Player {
            name,
            tag: tag.or(stand_in),
        };
        Ok(CheckedRun {
            code,
            track,
            player,
            ticks,
            score,
        })
    }

    pub fn signed(&self) -> Option<Signed> {
        Signed::decode(&self.code).ok()
    }
}

/// Enough to know `codes` again without keeping them.
pub(super) fn fingerprint<'a>(codes: impl IntoIterator<Item = &'a str>) -> u32 {
    let mut checksum = Checksum::default();
    for byte in codes.into_iter().flat_map(str::bytes) {
        checksum.add(&[byte.into()]);
    }
    checksum.value()
}

/// Plays a tape to its end in slices. Unlike a playback, it keeps nothing for going back.
pub(super) enum Check {
    Playing { world: World, tape: Tape, tick: u32 },
    Done(i32),
}

impl Check {
    pub fn new(track: &Track, tape: Tape) -> Check {
        Check::Playing {
            world: track.world(),
            tape,
            tick: 0,
        }
    }

    /// Plays up to `budget` ticks, and gives the score once there are no more.
    pub fn advance(&mut self, budget: u32) -> Option<i32> {
        let (world, tape, tick) = match self {
            Check::Playing { world, tape, tick } => (world, tape, tick),
            Check::Done(score) => return Some(*score),
        };
        let mut unheard = Vec::new();
        for _ in 0..budget {
            let Some(input) = tape.at(*tick).filter(|_| !world.is_over()) else {
                return Some(world.status().score);
            };
            world.step(input, &mut unheard);
            unheard.clear();
            *tick += 1;
        }
        None
    }
}

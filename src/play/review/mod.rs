//! Where a run was won and lost. It is worked out from the tapes, and never stored.

mod log;
mod stretch;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::{Outcome, Rival, Viewer, ViewerCommand};
use crate::engine::units::millis;
use crate::friends::Place;
use crate::games::reflex::Face;
use crate::games::{PrizeId, Recording};
use log::Log;
use stretch::Stretch;

/// The graph has this many steps.
const GAP_STEPS: u32 = 120;
/// The replay of the worst stretch begins this long before it.
const LEAD_IN_TICKS: u32 = millis(2000);

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    run: Recording,
    rivals: Vec<Rival>,
    /// Against the best of the others, if there were any.
    pub gap: Option<Gap>,
    /// The ticks of the run at which the player was hit, fell or pressed wrongly.
    pub hits: Vec<u32>,
    /// In Reflex, each face that either of the two met.
    pub faces: Vec<FaceHits>,
    /// What the best of the others took while the player was there, and the player did not.
    missed: Vec<PrizeId>,
    /// The ticks of the run that are most worth a second look.
    worst: Option<RangeInclusive<u32>>,
}

/// The player's lead over one rival, from the start of the course until both runs have ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Gap {
    pub rival: String,
    /// At even steps. The first is 0, and the last is the difference of the scores.
    pub leads: Vec<i32>,
    /// Where the worst stretch begins and ends, from 0 to 1. One who never lost ground has none.
    pub worst: Option<(f32, f32)>,
    /// What happened in it, and what that cost.
    pub sentence: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FaceHits {
    pub face: Face,
    /// `None` once that run has ended.
    pub own: Option<u32>,
    pub rival: Option<u32>,
}

impl Review {
    pub fn of(outcome: &Outcome) -> Review {
        Review::new(outcome.run.recording(), &outcome.ghosts)
    }

    fn new(run: &Recording, rivals: &[Rival]) -> Review {
        let own = Log::of(run);
        let mut review = Review {
            run: run.clone(),
            rivals: rivals.to_vec(),
            gap: None,
            hits: Vec::from_iter(own.mishaps.iter().map(|it| own.start_line + it.tick)),
            faces: Vec::new(),
            missed: Vec::new(),
            worst: None,
        };
        let field = rivals.iter().map(|rival| (rival.0.score(), rival));
        let Some(&(_, (best, racer))) = Place::rank(field.collect()).first() else {
            return review;
        };
        let theirs = Log::of(best.recording());
        let (length, stretch) = (
            own.end.max(theirs.end).max(1),
            Stretch::worst(&own, &theirs),
        );
        let lead = |step: u32| {
            let tick = (u64::from(length) * u64::from(step) / u64::from(GAP_STEPS)) as u32;
            own.score_at(tick) - theirs.score_at(tick)
        };
        let share = |tick: u32| tick as f32 / length as f32;
        review.gap = Some(Gap {
            rival: racer.label.clone(),
            leads: (0..=GAP_STEPS).map(lead).collect(),
            worst: stretch.map(|it| (share(it.after), share(it.until))),
            sentence: stretch::sentence(stretch, racer, run.track.speed),
        });
        review.worst =
            stretch.map(|it| own.start_line + it.to_see.0..=own.start_line + it.to_see.1);
        review.missed = theirs.taken_without(&own, 0, own.end).collect();
        review.missed.sort();
        let hits_on = |log: &Log, turn: usize| log.faces.get(turn).map(|&(_, hits)| hits);
        let longer = std::cmp::max_by_key(&own.faces, &theirs.faces, |faces| faces.len());
        review.faces =
            Vec::from_iter(
                longer
                    .iter()
                    .enumerate()
                    .map(|(turn, &(face, _))| FaceHits {
                        face,
                        own: hits_on(&own, turn),
                        rival: hits_on(&theirs, turn),
                    }),
            );
        review
    }

    /// Everyone who raced, playing: from the start, or else through the worst stretch and no further.
    pub fn viewer(&self, is_of_worst: bool) -> Viewer {
        let mut viewer = Viewer::among(self.run.clone(), &self.rivals, self.missed.clone());
        let worst = self.worst.clone().filter(|_| is_of_worst);
        let start = worst
            .as_ref()
            .map_or(0, |it| it.start().saturating_sub(LEAD_IN_TICKS));
        viewer.handle(ViewerCommand::Seek(start));
        viewer.handle(ViewerCommand::Play);
        viewer.pauses_at = worst.map(|it| *it.end());
        viewer
    }

    /// The tick to practise, for a player who has not picked one: the fall, or else the worst stretch.
    pub fn moment_to_practise(&self, outcome: &Outcome) -> u32 {
        match &self.worst {
            _ if outcome.has_fallen => self.run.tape.ticks(),
            Some(worst) => *worst.end(),
            None => self.hits.first().copied().unwrap_or(0),
        }
    }
}

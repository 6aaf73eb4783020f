//! The maker's own runs to the end, which clear the course and suggest its goal.

use super::{Editor, words};
use crate::engine::course::{Design, Field, Measure, Placed};
use crate::engine::sort;
use crate::games::{Recording, Track, VerifiedRun};

/// A suggested goal is this share of the maker's score: they know the course, and friends do not.
const GOAL_PERCENT: u32 = 70;
/// The goal of a course that has yet to be given one.
pub(super) const NO_GOAL: u32 = 1;

impl Editor {
    /// The maker's best run from start to finish of the course as it is now.
    pub fn clear(&self) -> Option<&VerifiedRun> {
        self.clear.as_ref()
    }

    /// The same run's score, even if that is short of the goal.
    pub(super) fn best_score(&self) -> Option<i32> {
        self.finish_of(self.design()).map(VerifiedRun::score)
    }

    /// How that run stands, in words.
    pub(super) fn standing(&self) -> Option<String> {
        let score = self.best_score()?;
        Some(match self.clear {
            Some(_) => words::cleared(score),
            None => words::short_of_goal(score, self.design().goal),
        })
    }

    /// The one that suits the maker's best on `design`. `None` in a game that has no goal.
    pub(super) fn goal_for(&self, design: &Design) -> Option<u32> {
        let (least, most) = design.kit.range(Measure::Goal)?.into_inner();
        Some((self.finish_of(design)?.score() as u32 * GOAL_PERCENT / 100).clamp(least, most))
    }

    /// Plays `run`'s tape on `design`, and keeps it if it gets to the end and is the best on that
    /// layout. Returns whether it got to the end.
    pub(super) fn add_finish(&mut self, run: &Recording, design: &Design) -> bool {
        let design = Design {
            goal: design.goal.min(NO_GOAL),
            ..design.clone()
        };
        let Some(run) = clear_of(run, design.clone()) else {
            return false;
        };
        match self
            .finishes
            .iter_mut()
            .find(|kept| is_on_layout(kept, &design))
        {
            Some(kept) if kept.score() >= run.score() => {}
            Some(kept) => *kept = run,
            None => self.finishes.push(run),
        }
        true
    }

    pub(super) fn find_clear(&mut self) {
        self.clear = self
            .finish_of(self.design())
            .and_then(|run| clear_of(run.recording(), self.credited()));
    }

    fn finish_of(&self, design: &Design) -> Option<&VerifiedRun> {
        self.finishes.iter().find(|run| is_on_layout(run, design))
    }
}

fn clear_of(run: &Recording, design: Design) -> Option<VerifiedRun> {
    let track = Track::designed(design).ok()?.at_speed(run.track.speed);
    Some(
        Recording {
            track,
            ..run.clone()
        }
        .verify(),
    )
    .filter(VerifiedRun::is_cleared)
}

fn is_on_layout(run: &VerifiedRun, design: &Design) -> bool {
    run.track()
        .design()
        .is_some_and(|it| is_same_layout(it, design))
}

/// Whether they play alike: they may differ in title, credit, scenery and goal, and in how their
/// things are gathered into rows.
pub(super) fn is_same_layout(one: &Design, other: &Design) -> bool {
    let measures = |it: &Design| (it.game(), it.seconds, it.pace, it.singles().count());
    let things = |it: &Design| {
        let mut things = Vec::from_iter(it.singles());
        // The order of things that have no time of their own is their time.
        let order = |it: &Placed| {
            it.piece
                .slot(Field::At)
                .map(|_| (it.at, it.x, it.y, it.piece.number))
        };
        sort::by_key(&mut things, order);
        things
    };
    measures(one) == measures(other) && things(one) == things(other)
}

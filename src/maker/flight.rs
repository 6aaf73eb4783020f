//! Flying the course: by its maker, which may clear it, and by the path-finder.

use super::hand::first_place;
use super::{Editor, hit, words};
use crate::engine::Game;
use crate::engine::course::{Design, Field, Placed, SECONDS};
use crate::games::raccoon::{Finding, PathFinder, flown_line};
use crate::games::{Playback, Recording, Track, VerifiedRun};

/// The ticks that one call of [`Editor::search`] flies: well under a millisecond.
const SEARCH_BUDGET: u32 = 10_000;

/// A test flight.
#[derive(Clone, Debug, PartialEq)]
pub struct TestFlight {
    pub track: Track,
    /// How much of the course it skips, in pixels.
    skipped: i32,
    /// When it passes the real finish, if its track had to be made longer than that.
    pub ends_at_second: Option<u32>,
}

/// The last test flight.
pub(super) struct Flown {
    pub line: Vec<(i32, i32)>,
    pub has_crashed: bool,
}

pub(super) enum PathSearch {
    Searching(Box<PathFinder>),
    Done(Finding),
}

impl Editor {
    /// A flight of the whole course, or of all that is on the stage and after it.
    pub fn test_flight(&mut self, is_from_here: bool) -> Option<TestFlight> {
        self.put_all_down();
        self.window.stop();
        let skipped = self.seconds_before_here() * u32::from(is_from_here);
        let left = self.design().seconds - skipped;
        Some(TestFlight {
            track: Track::designed(rest_of(self.design(), skipped)).ok()?,
            skipped: (skipped * self.design().pace) as i32,
            ends_at_second: (left < *SECONDS.start()).then_some(left),
        })
    }

    /// Takes in how `test_flight` went. Returns whether it gave the course a clear, or a better one.
    pub fn land(&mut self, test_flight: &TestFlight, run: Recording) -> bool {
        let mut line = flown_line(&run.track, &run.tape);
        line.iter_mut()
            .for_each(|(at, _)| *at += test_flight.skipped);
        let mut playback = Playback::new(run);
        let run = playback
            .verify(u32::MAX)
            .expect("no tape is longer than the budget");
        let world = playback.world();
        let has_finished = world.journey().is_some_and(|journey| journey.is_cleared)
            || (test_flight.ends_at_second).is_some_and(|end| world.status().seconds >= end);
        let has_crashed = world.is_over() && !has_finished;
        if let Some(&(at, _)) = line.last().filter(|_| has_crashed) {
            self.window.centre_on(at as f32);
        }
        if line.len() > 1 {
            self.flown = Some(Flown { line, has_crashed });
        }

        let best = self.clear().map(VerifiedRun::score);
        let score = (run.is_cleared() && test_flight.skipped == 0).then(|| run.score());
        self.news = match score {
            Some(_) => score.max(best).map(words::cleared),
            None if has_finished => Some(words::PART_FLOWN.into()),
            None => has_crashed.then(|| words::CRASHED.into()),
        };
        if score > best {
            self.add_clear(run);
        }
        score > best
    }

    /// The maker's best run from start to finish of the course as it is now.
    pub fn clear(&self) -> Option<&VerifiedRun> {
        self.clear.as_ref()
    }

    /// Keeps `run` if it clears its course, and is the best on that layout.
    pub(super) fn add_clear(&mut self, run: VerifiedRun) {
        let Some(design) = run.track().design().filter(|_| run.is_cleared()) else {
            return;
        };
        match self
            .clears
            .iter_mut()
            .find(|kept| is_on_layout(kept, design))
        {
            Some(kept) if kept.score() >= run.score() => return,
            Some(kept) => *kept = run,
            None => self.clears.push(run),
        }
        self.find_clear();
    }

    pub(super) fn find_clear(&mut self) {
        let design = self.design();
        let on_this_course = |kept: &VerifiedRun| {
            let track = Track::designed(Design::clone(design))
                .ok()?
                .at_speed(kept.track().speed);
            Some(
                Recording {
                    track,
                    ..kept.recording().clone()
                }
                .verify(),
            )
        };
        let kept = self.clears.iter().find(|kept| is_on_layout(kept, design));
        self.clear = kept
            .and_then(on_this_course)
            .filter(VerifiedRun::is_cleared);
    }

    /// Whole seconds, so that the finish stays where it is.
    pub(super) fn seconds_before_here(&self) -> u32 {
        let start = self.window.area().left as i32 - first_place();
        (start.max(0) as u32 / self.design().pace).min(self.design().seconds - 1)
    }

    pub(super) fn begin_check(&mut self) {
        self.put_all_down();
        if let Ok(track) = Track::designed(Design::clone(self.design())) {
            self.check = Some(PathSearch::Searching(Box::new(PathFinder::new(&track))));
            self.news = Some(words::CHECKING.into());
        }
    }

    pub(super) fn is_checking(&self) -> bool {
        matches!(self.check, Some(PathSearch::Searching(_)))
    }

    /// Does a little of the check. Returns whether none is left to do; an edit calls it off.
    pub fn search(&mut self) -> bool {
        let Some(PathSearch::Searching(finder)) = &mut self.check else {
            return true;
        };
        let Some(finding) = finder.work(SEARCH_BUDGET) else {
            return false;
        };
        self.news = Some(words::THROUGH.into());
        if let Finding::Blocked { at, .. } = finding {
            self.news = Some(words::BLOCKED.into());
            self.window.centre_on(at as f32);
        }
        self.check = Some(PathSearch::Done(finding));
        true
    }
}

/// Whether `run`'s course is `design` but for its title, its maker and its scenery.
fn is_on_layout(run: &VerifiedRun, design: &Design) -> bool {
    let layout = |it: &Design| (it.game(), it.seconds, it.pace, it.goal);
    let singles = |it: &Design| Vec::from_iter(it.singles());
    run.track()
        .design()
        .is_some_and(|it| layout(it) == layout(design) && singles(it) == singles(design))
}

/// `design` without its first `seconds`, and without what would then come too soon to fly around.
pub(super) fn rest_of(design: &Design, seconds: u32) -> Design {
    let mut rest = design.clone();
    if seconds > 0 {
        let skipped = (seconds * design.pace) as i32;
        let moved_up = |mut thing: Placed| {
            thing.at -= skipped;
            let early = first_place() - thing.at;
            if early > 0 && hit::is_column(thing) {
                (thing.at, thing.size) = (first_place(), thing.size - early);
                let least = thing.piece.slot(Field::Size)?.min;
                return (thing.size >= least).then_some(thing);
            }
            (early <= 0).then_some(thing)
        };
        rest.things = design.singles().filter_map(moved_up).collect();
        rest.seconds = (design.seconds - seconds).max(*SECONDS.start());
    }
    rest
}

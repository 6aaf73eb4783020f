//! Flying the course: by its maker, which may clear it, and by the path-finder.

use super::hand::first_place;
use super::{Editor, words};
use crate::engine::Event;
use crate::engine::course::Design;
use crate::engine::units::{TICKS_PER_SECOND, WORLD_HEIGHT, px};
use crate::games::raccoon::{Finding, PathFinder, flown_line};
use crate::games::{Mishap, Recording, Track, TrialReport, VerifiedRun};

/// The ticks that one call of [`Editor::search`] flies: well under a millisecond.
const SEARCH_BUDGET: u32 = 10_000;

/// A test flight.
#[derive(Clone, Debug, PartialEq)]
pub struct TestFlight {
    pub track: Track,
    /// The tick of the course to practise from, unless it is flown whole.
    pub from: Option<u32>,
}

/// The last test flight.
pub(super) struct Flown {
    pub line: Vec<(i32, i32)>,
    /// Where it was hit, and where it fell.
    pub hits: Vec<(i32, i32)>,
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
        let skipped = self.seconds_before_here();
        Some(TestFlight {
            track: Track::designed(Design::clone(self.design())).ok()?,
            from: is_from_here.then_some(skipped * TICKS_PER_SECOND),
        })
    }

    /// Takes in how a test flight went. Returns whether it gave the course a clear, or a better one.
    pub fn land(&mut self, report: TrialReport) -> bool {
        let pace = report.track.design().map_or(0, |design| design.pace);
        let place = |mishap: &Mishap| {
            let y = match mishap.event {
                Event::Hurt { at } => at.y / px(1),
                _ => WORLD_HEIGHT,
            };
            ((mishap.tick * pace / TICKS_PER_SECOND) as i32, y)
        };
        let hits = Vec::from_iter(report.mishaps.iter().map(place));
        let line = flown_line(report.track.world_after(report.skipped), &report.tape);
        let (best, clear) = (
            self.clear().map(VerifiedRun::score),
            report.run.filter(VerifiedRun::is_cleared),
        );
        let score = clear.as_ref().map(VerifiedRun::score);
        self.news = match hits.last() {
            _ if score.is_some() => score.max(best).map(words::cleared),
            Some(&(at, _)) => {
                self.window.centre_on(at as f32);
                Some(words::CRASHED.into())
            }
            None => report.has_finished.then(|| words::PART_FLOWN.into()),
        };
        if line.len() > 1 || !hits.is_empty() {
            self.flown = Some(Flown { line, hits });
        }
        if let Some(clear) = clear.filter(|_| score > best) {
            self.add_clear(clear);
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

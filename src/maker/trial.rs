//! The maker playing the course: to test it, which may clear it, or to make it the quick way.

use super::clears::{NO_GOAL, is_same_layout};
use super::{Editor, words};
use crate::engine::course::{Design, Measure};
use crate::engine::units::TICKS_PER_SECOND;
use crate::games::editing::{Layout, Sample, replay};
use crate::games::{Mishap, Recording, Track, TrialReport};

/// The quick way lays things up to this many times as far apart, to keep within the limits.
const MOST_SPREAD: i32 = 4;
/// A new goal is offered if it differs by more than one part in this many.
const GOAL_PARTS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Test,
    /// As practice, from just before what the stage shows.
    TestFromHere,
    /// What is played becomes the course.
    QuickWay,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub purpose: Purpose,
    pub track: Track,
    /// The tick of the course to practise from, unless it is played whole.
    pub from: Option<u32>,
}

/// The last test.
pub(super) struct Played {
    pub strokes: Vec<Vec<Sample>>,
    pub mishaps: Vec<Sample>,
}

impl Editor {
    pub fn trial(&mut self, purpose: Purpose) -> Option<Trial> {
        self.put_all_down();
        self.window.stop();
        let mut design = Design::clone(self.design());
        if purpose == Purpose::QuickWay {
            design = self.game.to_record_on(&design);
            // No fanfare for a goal that means nothing yet.
            design.goal = design
                .kit
                .range(Measure::Goal)
                .map_or(0, |goals| *goals.end());
        }
        let from = (purpose == Purpose::TestFromHere)
            .then(|| self.seconds_before_here() * TICKS_PER_SECOND);
        Some(Trial {
            purpose,
            track: Track::designed(design).ok()?,
            from,
        })
    }

    /// Takes in how a trial went. Returns whether the draft is to be stored.
    pub fn land(&mut self, purpose: Purpose, report: TrialReport) -> bool {
        let before = (self.design().clone(), self.finishes.clone());
        match purpose {
            Purpose::QuickWay => self.lay(&report),
            Purpose::Test | Purpose::TestFromHere => self.judge(&report),
        }
        (self.design(), &self.finishes) != (&before.0, &before.1)
    }

    fn judge(&mut self, report: &TrialReport) {
        let Some(design) = report.track.design() else {
            return;
        };
        let run = report
            .run
            .as_ref()
            .filter(|run| self.add_finish(run.recording(), design));
        if !is_same_layout(design, self.design()) {
            self.news = Some(words::CHANGED_IN_TEST.into());
            return;
        }
        let sample = |mishap: &Mishap| {
            let along = (mishap.tick as f32 / design.ticks() as f32 * self.window.end()) as i32;
            Sample {
                along,
                spot: self.game.mishap_spot(along, mishap.event),
            }
        };
        let mishaps = Vec::from_iter(report.mishaps.iter().map(sample));
        let strokes = self
            .game
            .trace(report.track.world_after(report.skipped), &report.tape);
        match (run, mishaps.last()) {
            (Some(_), _) => self.take_finish(),
            (None, Some(last)) => {
                self.window.centre_on(last.along as f32);
                self.news = Some(words::CRASHED.into());
            }
            (None, None) if !report.has_finished => {}
            (None, None) if report.run.is_some() => self.news = Some(words::NO_POINTS.into()),
            (None, None) => self.news = Some(words::PART_PLAYED.into()),
        }
        if !strokes.is_empty() || !mishaps.is_empty() {
            self.played = Some(Played { strokes, mishaps });
        }
    }

    /// A course with no goal takes the suggested one. Any other is only offered it.
    fn take_finish(&mut self) {
        let now = self.design().goal;
        let suggested = self.goal_for(self.design()).filter(|&goal| goal != now);
        match suggested {
            Some(goal) if now == NO_GOAL => {
                self.commit(
                    Design {
                        goal,
                        ..Design::clone(self.design())
                    },
                    None,
                );
                self.follow_edit();
            }
            _ => {
                self.offered_goal = suggested.filter(|&goal| goal.abs_diff(now) * GOAL_PARTS > now)
            }
        }
        self.is_new = false;
        self.find_clear();
        self.news = self.standing();
    }

    fn lay(&mut self, report: &TrialReport) {
        let quick_way = &self.game.outline().quick_way;
        // Not the track that was played, which lacks whatever another tab has done meanwhile.
        let Ok(track) = Track::designed(self.game.to_record_on(self.design())) else {
            return;
        };
        let lay = |spread| {
            let design = self.game.lay(&track, &report.tape, spread)?;
            Some(Design {
                goal: design.goal.min(NO_GOAL),
                ..design
            })
        };
        let fitting = (1..=MOST_SPREAD)
            .filter_map(lay)
            .find(|it| it.check().is_ok());
        let Some(design) = fitting.or_else(|| lay(1)) else {
            self.news = Some(quick_way.empty.into());
            return;
        };
        // Where laying has moved nothing that the player met, the same play is a run on the new course.
        if let Some(run) = report.run.as_ref().map(|run| run.recording())
            && mishaps_on(&design, run) <= report.mishaps.len()
        {
            self.add_finish(run, &design);
        }
        let goal = self.goal_for(&design).unwrap_or(design.goal);
        if !self.commit(Design { goal, ..design }, None) {
            return;
        }
        self.played = None;
        self.follow_edit();
        self.news = Some(words::laid(quick_way.done, self.clear().is_some()));
        match self.game.outline().layout {
            Layout::Scroll => self.window.zoom(0.0, None),
            Layout::Arena => {
                self.window.zoom(f32::INFINITY, None);
                self.window.set_progress(0.0);
            }
        }
    }

    /// How long the course takes to come this far `along`.
    pub(super) fn seconds_to(&self, along: f32) -> f32 {
        along / self.window.end() * self.design().ticks() as f32 / TICKS_PER_SECOND as f32
    }

    pub(super) fn seconds_before_here(&self) -> u32 {
        let start = self.window.sides().0 - self.window.along(self.game.outline().first_at);
        (self.seconds_to(start.max(0.0)) as u32).min(self.design().whole_seconds() - 1)
    }
}

fn mishaps_on(design: &Design, run: &Recording) -> usize {
    let Ok(track) = Track::designed(design.clone()) else {
        return usize::MAX;
    };
    let mut count = 0;
    replay(track.world(), &run.tape, &mut |_, events| {
        count += Mishap::among(events, 0).count()
    });
    count
}

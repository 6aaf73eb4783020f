//! What is set for the whole course: its title, its length, its pace and its goal.

use std::ops::RangeInclusive;

use super::history::{Dial, Step};
use super::{Editor, opening, without, words};
use crate::engine::course::{Design, Fault, Measure, Placed, SECONDS};

/// One slider of the course's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    pub measure: Measure,
    pub name: &'static str,
    pub range: RangeInclusive<u32>,
    pub step: u32,
}

impl Setting {
    pub fn value(measure: Measure, design: &Design) -> u32 {
        match measure {
            Measure::Seconds => design.whole_seconds(),
            _ => design.measure(measure),
        }
    }

    pub fn text(measure: Measure, design: &Design) -> String {
        let unit = if measure == Measure::Seconds {
            " s"
        } else {
            ""
        };
        format!("{}{unit}", Setting::value(measure, design))
    }
}

impl Editor {
    pub fn settings(&self) -> Vec<Setting> {
        let design = self.design();
        let setting = |measure| {
            let range = range_of(measure, design)?;
            let (name, range, step) = match measure {
                Measure::Seconds => ("Length", range, 1),
                Measure::Pace => ("Pace", range, 10),
                Measure::Goal => {
                    let most = self
                        .game
                        .most_points(design)
                        .max(self.best_score().unwrap_or(0) as u32);
                    ("Goal", 1..=most.max(design.goal).clamp(2, *range.end()), 1)
                }
            };
            Some(Setting {
                measure,
                name,
                range,
                step,
            })
        };
        Measure::ALL.into_iter().filter_map(setting).collect()
    }

    /// A course always has a title, so an empty one leaves the last.
    pub(super) fn retitle(&mut self, title: &str) {
        let mut design = Design::clone(&self.history.before(Dial::Title).design);
        let title = opening::storable(title);
        if !title.is_empty() {
            design.title = title;
        }
        self.commit(design, Some(Dial::Title));
    }

    pub(super) fn set(&mut self, measure: Measure, value: u32) {
        let dial = Dial::Measure(measure);
        let Step {
            design: before,
            offcuts,
        } = self.history.before(dial).clone();
        let Some(range) = range_of(measure, &before) else {
            return;
        };
        if !range.contains(&value) {
            let (min, max) = range.into_inner();
            self.news = Some(words::refusal(Fault::Measure { measure, min, max }));
            return;
        }
        let (sized, seconds) = match measure {
            Measure::Goal => return self.set_goal(value),
            Measure::Seconds => (self.game.with_seconds(&before, value), value),
            Measure::Pace => (self.game.with_pace(&before, value), before.whole_seconds()),
        };
        let cut = without(&self.game.things(&before), &self.game.things(&sized));
        let is_past = |thing: &Placed, design: &Design| thing.at + thing.beats > design.end();
        let fits_again = |thing: &Placed| is_past(thing, &before) && !is_past(thing, &sized);
        let (back, still_cut): (Vec<_>, Vec<_>) = offcuts.iter().copied().partition(fits_again);
        let design = if back.is_empty() {
            sized
        } else {
            self.game.edited(&sized, &[], &back)
        };
        if self.commit(design, Some(dial)) {
            self.news = words::side_effects(seconds, self.design().whole_seconds(), cut.len());
            self.history.set_offcuts([cut, still_cut].concat());
        }
    }

    fn set_goal(&mut self, goal: u32) {
        let design = Design {
            goal,
            ..Design::clone(self.design())
        };
        self.commit(design, Some(Dial::Measure(Measure::Goal)));
        self.find_clear();
        self.news = self.standing();
    }
}

/// Every course has a length, even where its file gives none.
fn range_of(measure: Measure, design: &Design) -> Option<RangeInclusive<u32>> {
    (measure == Measure::Seconds)
        .then_some(SECONDS)
        .or(design.kit.range(measure))
}

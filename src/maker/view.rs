//! What the page shows of an editor, beside its stage.

use std::sync::Arc;

use super::stretch::Stretch;
use super::words::{self, Device};
use super::{Editor, Selection, Tool};
use crate::engine::course::{Design, MAX_AT_ONCE, MAX_THINGS};

/// A limit shows once this many percent of it are used.
const NEAR_PERCENT: usize = 75;

#[derive(Clone, Debug, PartialEq)]
pub struct EditorView {
    /// With a drag that is under way.
    pub design: Arc<Design>,
    /// Whether nothing has been done yet, so that it may as well be for another game.
    pub is_new: bool,
    /// Whose course it is a copy or a remix of, in words.
    pub credit: Option<String>,
    pub tool: Tool,
    pub selection: Option<Selection>,
    /// Whether a stretch is marked, and if so whether the next press places it.
    pub stretch: Option<bool>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_cleared: bool,
    pub is_checking: bool,
    /// A goal that suits the last test better than the course's own.
    pub offered_goal: Option<u32>,
    /// What came of the last thing done, where that needs saying.
    pub news: Option<String>,
    /// What to do next.
    pub advice: String,
    /// Where the keyboard's cursor is, for screen readers.
    pub cursor: Option<String>,
    /// The sides of the stage, as shares of the course.
    pub window: (f32, f32),
    /// How far the stage has scrolled, from 0 to 1.
    pub progress: f32,
    /// When in the course its left side is, or an arena's moment.
    pub seconds: f32,
    pub is_arena: bool,
    pub is_whole: bool,
    /// Whether a test from here would skip any of the course.
    pub is_past_start: bool,
    pub awaits_hold: bool,
    pub needs_frames: bool,
}

impl Editor {
    pub fn view(&self, is_touch: bool) -> EditorView {
        let device = match (is_touch, self.cursor) {
            (true, _) => Device::Touch,
            (false, None) => Device::Mouse,
            (false, Some(_)) => Device::Keys,
        };
        let (left, right) = self.window.sides();
        let share = |along: f32| (along / self.window.end()).clamp(0.0, 1.0);
        let moment = self.window.moment().map(|at| self.window.along(at));
        EditorView {
            design: self.shown().clone(),
            is_new: self.is_new,
            credit: (self.original).map(|_| words::source(&self.design().maker, self.is_copy())),
            tool: self.tool,
            selection: self.selection(),
            stretch: match self.stretch {
                Stretch::Marked(_, placing) => Some(placing.is_some()),
                Stretch::None | Stretch::Begun(_) => None,
            },
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            is_cleared: self.clear().is_some(),
            is_checking: self.is_checking(),
            offered_goal: self.offered_goal.filter(|_| self.news.is_some()),
            news: self.news.clone(),
            advice: self.advice(device),
            cursor: self.cursor_in_words(),
            window: (share(left), share(right)),
            progress: self.window.progress(),
            seconds: self.seconds_to(moment.unwrap_or(left.max(0.0))),
            is_arena: moment.is_some(),
            is_whole: self.window.is_whole(),
            is_past_start: self.seconds_before_here() > 0,
            awaits_hold: self.recogniser.awaits_hold(),
            needs_frames: self.window.is_gliding() || self.edge_pull().is_some(),
        }
    }
}

/// How much of a limit a course uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Meter {
    pub name: &'static str,
    pub used: usize,
    pub most: usize,
}

impl Meter {
    pub fn all(design: &Design) -> [Meter; 2] {
        let crowd = design.busiest().map_or(0, |(crowd, _)| crowd);
        let meter = |name, used, most| Meter { name, used, most };
        [
            meter("things", design.singles().count(), MAX_THINGS),
            meter("in sight at once", crowd, MAX_AT_ONCE),
        ]
    }

    pub fn is_near(self) -> bool {
        self.used * 100 >= self.most * NEAR_PERCENT
    }

    pub fn text(self) -> String {
        format!("{} of {} {}", self.used, self.most, self.name)
    }
}

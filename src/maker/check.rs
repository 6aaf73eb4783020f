//! Check: each game's own look at whether its course can be cleared.

use super::{Editor, words};
use crate::engine::course::Design;
use crate::games::Track;
use crate::games::editing::{Check, Sample};

pub(super) enum Checking {
    Working(Track, Box<dyn Check>),
    Done {
        /// A run that clears the course, as strokes.
        way: Vec<Vec<Sample>>,
        blocked: Option<Sample>,
    },
}

impl Editor {
    pub(super) fn begin_check(&mut self) {
        self.put_all_down();
        if let Ok(track) = Track::designed(Design::clone(self.design())) {
            self.check = Some(Checking::Working(track.clone(), self.game.check(&track)));
            self.news = Some(words::CHECKING.into());
        }
    }

    pub(super) fn is_checking(&self) -> bool {
        matches!(self.check, Some(Checking::Working(..)))
    }

    /// Does a little of the check. Returns whether none is left to do; an edit calls it off.
    pub fn search(&mut self) -> bool {
        let Some(Checking::Working(track, check)) = &mut self.check else {
            return true;
        };
        let Some(verdict) = check.work() else {
            return false;
        };
        let way = verdict
            .clear
            .map(|tape| self.game.trace(track.world(), &tape));
        if let Some(blocked) = verdict.blocked {
            self.window.centre_on(blocked.along as f32);
        }
        self.check = Some(Checking::Done {
            way: way.unwrap_or_default(),
            blocked: verdict.blocked,
        });
        self.news = Some(verdict.words);
        true
    }
}

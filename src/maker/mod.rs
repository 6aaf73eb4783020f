//! The Maker's model: a course of any game, and all that edits it. It names no game: each describes
//! itself as an [`Editable`].
//!
//! [`Command`]s go in, as plain pointer and key data, and an [`EditorView`] and a [`Drawing`] come out.
//! The course is always within the limits: an edit that would break one is refused.

mod check;
mod clears;
mod command;
mod credit;
mod drafts;
mod draw;
mod gesture;
mod hand;
mod history;
mod keys;
mod measures;
mod opening;
mod selection;
mod shelf;
mod starters;
mod stretch;
mod strip;
#[cfg(test)]
mod tests;
mod tool;
mod trial;
mod view;
mod window;
mod words;

pub use crate::games::editing::{Drawing, Ink, Line};
pub use command::{Command, Reaction};
pub use drafts::Draft;
pub use gesture::{HOLD_MS, Pointer};
pub use keys::Key;
pub use measures::Setting;
pub use opening::{OpenError, read_file, read_link};
pub use selection::{KnobView, Selection};
pub use shelf::{Deleted, Shelved};
pub use starters::{blank, starters};
pub use stretch::Placing;
pub use strip::{Strip, StripLayer};
pub use tool::Tool;
pub use trial::{Purpose, Trial};
pub use view::{EditorView, Meter};
pub use window::Window;

use std::sync::Arc;

use crate::engine::course::{Design, Placed};
use crate::games::editing::{Editable, Showing, Spot};
use crate::games::{VerifiedRun, course_name, editable};
use crate::sound::Sound;
use check::Checking;
use gesture::Recogniser;
use hand::Drag;
use history::{Dial, History};
use stretch::Stretch;
use trial::Played;

pub struct Editor {
    /// Its draft's.
    id: u64,
    /// The fingerprint of someone else's course that it began as a copy of.
    original: Option<u64>,
    game: &'static dyn Editable,
    history: History,
    window: Window,
    /// Whether it is a new course that nothing has been done to.
    is_new: bool,

    tool: Tool,
    selected: Option<Placed>,
    /// How many times a thing has been selected.
    selections: u32,
    /// The selected thing as it was before its knob began to turn.
    unturned: Option<Placed>,
    stretch: Stretch,
    drag: Option<Drag>,
    recogniser: Recogniser,
    /// The keyboard's, while it is in use.
    cursor: Option<Spot>,
    /// The mouse, while it is over the stage.
    hover: Option<Pointer>,

    played: Option<Played>,
    /// The best run to the end of each layout that the course has had, whatever the goal.
    finishes: Vec<VerifiedRun>,
    /// The one of those that fits the course now, played on it, if it reaches the goal.
    clear: Option<VerifiedRun>,
    /// A goal that suits the last test, until the next edit.
    offered_goal: Option<u32>,
    check: Option<Checking>,

    /// What came of the last thing done, where that needs saying.
    news: Option<String>,
    sound: Option<Sound>,
}

impl Editor {
    /// `design` must be within the limits. `id` is that of the draft to keep it in, and also names a
    /// course that has no title, so that it can be sent without any typing.
    pub fn new(id: u64, mut design: Design) -> Self {
        let game = editable(design.game());
        let is_new = design == blank(design.game());
        design.title = opening::storable(&design.title);
        if design.title.is_empty() {
            design.title = course_name(id);
        }
        Self {
            id,
            original: None,
            game,
            window: Window::new(game.outline(), design.end()),
            history: History::new(design),
            is_new,
            tool: Tool::Place(game.palette()[0]),
            selected: None,
            selections: 0,
            unturned: None,
            stretch: Stretch::None,
            drag: None,
            recogniser: Recogniser::default(),
            cursor: None,
            hover: None,
            played: None,
            finishes: Vec::new(),
            clear: None,
            offered_goal: None,
            check: None,
            news: None,
            sound: None,
        }
    }

    /// The course, without a drag that is under way.
    pub fn design(&self) -> &Arc<Design> {
        self.history.now()
    }

    pub fn window(&self) -> Window {
        self.window
    }

    /// The course as it is seen, with a drag that is under way.
    fn shown(&self) -> &Arc<Design> {
        self.drag
            .as_ref()
            .map_or(self.design(), |drag| &drag.design)
    }

    fn showing(&self) -> Showing<'_> {
        Showing {
            design: self.shown(),
            moment: self.window.moment(),
        }
    }

    fn things(&self) -> Vec<Placed> {
        self.game.things(self.shown())
    }

    /// Makes `design` the next step. Returns whether it was within the limits.
    fn commit(&mut self, design: Design, dial: Option<Dial>) -> bool {
        self.abandon();
        let checked = design.check();
        self.news = checked.err().map(words::refusal);
        checked.map(|()| self.history.record(design, dial)).is_ok()
    }

    /// Takes out `gone` and puts in `new`, as one step. Returns whether that was within the limits.
    fn edit(&mut self, gone: &[Placed], new: &[Placed]) -> bool {
        let seconds = self.design().whole_seconds();
        let is_done = self.commit(self.game.edited(self.design(), gone, new), None);
        if is_done {
            self.sound = Some(if new.is_empty() {
                Sound::Land
            } else {
                Sound::Select
            });
            self.news = words::side_effects(seconds, self.design().whole_seconds(), 0);
        }
        is_done
    }

    fn follow_edit(&mut self) {
        self.window.set_end(self.design().end());
        self.selected = self.selected.filter(|it| self.things().contains(it));
        (self.check, self.offered_goal, self.is_new) = (None, None, false);
        self.find_clear();
    }

    fn put_all_down(&mut self) {
        self.abandon();
        self.select(None);
        self.offered_goal = None;
        (self.recogniser, self.stretch, self.news) = Default::default();
    }
}

/// Those of `all` that are not among `others`.
fn without(all: &[Placed], others: &[Placed]) -> Vec<Placed> {
    Vec::from_iter(all.iter().copied().filter(|it| !others.contains(it)))
}

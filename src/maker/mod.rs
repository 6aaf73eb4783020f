//! The Maker's model: a Raccoon course, and all that edits it.
//!
//! [`Command`]s go in, as plain pointer and key data, and a [`EditorView`] and a [`Drawing`] come out. The
//! course is always within the limits: an edit that would break one is refused.

mod drafts;
mod draw;
mod edits;
mod flight;
mod gesture;
mod hand;
mod history;
mod hit;
mod keys;
mod opening;
mod starters;
mod strip;
#[cfg(test)]
mod tests;
mod tool;
mod view;
mod window;
mod words;

pub use drafts::Draft;
pub use draw::{Drawing, Ink, Line};
pub use flight::TestFlight;
pub use gesture::{HOLD_MS, Pointer};
pub use keys::Key;
pub use opening::{OpenError, file_name, read_file, remix};
pub use starters::starters;
pub use strip::{Strip, StripLayer};
pub use tool::{Selection, Tool};
pub use view::{EditorView, Meter};
pub use window::Window;

use std::sync::Arc;

use crate::engine::course::{Design, Field, Land, Placed};
use crate::games::VerifiedRun;
use crate::games::raccoon::Kind;
use crate::sound::Sound;
use edits::Edited;
use flight::{Flown, PathSearch};
use gesture::Recogniser;
use hand::{Clip, Drag};
use history::{Dial, History};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Down(Pointer),
    Move(Pointer),
    Up(Pointer),
    /// The browser took the pointer away.
    Cancel,
    /// The mouse has left the stage.
    Leave,
    /// [`HOLD_MS`] have passed since [`EditorView::awaits_hold`] became true.
    Held,
    Key(Key),
    /// The keyboard has brought focus to the stage.
    Focus,
    Blur,

    /// The stage's width and height, in CSS pixels.
    Resize(f32, f32),
    /// In CSS pixels, towards the finish.
    ScrollBy(f32),
    /// From 0 at the start to 1 at the finish.
    ScrollTo(f32),
    /// Puts this share of the course in the middle of the stage.
    CentreOn(f32),
    /// A frame of this many milliseconds, while [`EditorView::needs_frames`].
    Frame(f32),

    Pick(Tool),
    Undo,
    Redo,
    EraseSelected,
    /// Sets a number of the selected thing.
    Turn(Field, i32),
    Title(String),
    Land(Land),
    Seconds(u32),
    Pace(u32),
    /// Whatever comes next is a new step to undo, even from the same control.
    Settle,

    /// Begins a search for a way through, for [`Editor::search`] to carry on.
    Check,
}

/// What the page has to do after a command, beside showing the result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reaction {
    pub sound: Option<Sound>,
    /// The course has changed, so [`Editor::draft`] is to be stored.
    pub is_edit: bool,
}

/// A distance along the course and a height, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Spot {
    at: i32,
    y: i32,
}

impl Spot {
    fn new(at: i32, y: i32) -> Self {
        Self { at, y }
    }

    fn distance_to(self, other: Spot) -> i32 {
        f64::from(other.at - self.at).hypot((other.y - self.y).into()) as i32
    }

    fn towards(self, other: Spot, length: i32) -> Spot {
        let share = f64::from(length) / f64::from(self.distance_to(other).max(1));
        let part = |from: i32, to: i32| from + (f64::from(to - from) * share).round() as i32;
        Spot::new(part(self.at, other.at), part(self.y, other.y))
    }
}

pub struct Editor {
    /// Its draft's.
    id: u64,
    history: History,
    window: Window,

    tool: Tool,
    selected: Option<Placed>,
    clip: Clip,
    drag: Option<Drag>,
    recogniser: Recogniser,
    /// The keyboard's, while it is in use.
    cursor: Option<Spot>,
    /// The mouse, while it is over the stage.
    hover: Option<Pointer>,

    flown: Option<Flown>,
    /// The best run that cleared each layout that the course has had.
    clears: Vec<VerifiedRun>,
    /// The one of those that fits the course now, played on it.
    clear: Option<VerifiedRun>,
    check: Option<PathSearch>,

    /// What came of the last thing done, where that needs saying.
    news: Option<String>,
    sound: Option<Sound>,
}

impl Editor {
    /// `design` must be a Raccoon course within the limits. `id` is that of the draft to keep it in.
    pub fn new(id: u64, mut design: Design) -> Self {
        design.title = opening::storable(&design.title);
        Self {
            id,
            window: Window::new(design.end()),
            history: History::new(design),
            tool: Tool::Place(Kind::Star),
            selected: None,
            clip: Clip::Empty,
            drag: None,
            recogniser: Recogniser::default(),
            cursor: None,
            hover: None,
            flown: None,
            clears: Vec::new(),
            clear: None,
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

    pub fn handle(&mut self, command: Command) -> Reaction {
        let before = self.design().clone();
        self.obey(command);
        let is_edit = *self.design() != before;
        if is_edit {
            self.follow_edit();
        }
        let sound = self.sound.take();
        Reaction { sound, is_edit }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Down(pointer) => {
                if self.cursor.take().is_some() {
                    self.abandon();
                }
                let under = self.under(pointer);
                self.window.stop();
                self.recognise(|recogniser| recogniser.down(pointer, under));
            }
            Command::Move(pointer) => {
                self.hover = pointer.is_mouse.then_some(pointer);
                self.recognise(|recogniser| recogniser.moved(pointer));
            }
            Command::Up(pointer) => self.recognise(|recogniser| recogniser.up(pointer)),
            Command::Cancel => self.recognise(Recogniser::cancel),
            Command::Held => self.recognise(Recogniser::held),
            Command::Leave => self.hover = None,
            Command::Key(key) => self.press(key),
            Command::Focus => _ = self.take_up_cursor(),
            Command::Blur => {
                if self.cursor.is_some() {
                    self.let_go();
                }
            }

            Command::Resize(width, height) => self.window.resize((width, height)),
            Command::ScrollBy(distance) => self.window.scroll_by(distance),
            Command::ScrollTo(progress) => self.window.set_progress(progress),
            Command::CentreOn(share) => self.window.centre_on(share * self.design().end() as f32),
            Command::Frame(ms) => self.animate(ms),

            Command::Pick(tool) => {
                self.put_all_down();
                self.tool = tool;
            }
            Command::Undo => self.travel(History::undo),
            Command::Redo => self.travel(History::redo),
            Command::EraseSelected => self.erase(self.selected),
            Command::Turn(field, value) => self.turn(field, value),
            Command::Title(title) => self.retitle(&title),
            Command::Land(land) => {
                let mut design = Design::clone(self.design());
                design.land = land;
                self.commit(Ok(design), None);
            }
            Command::Seconds(seconds) => self.measure(Dial::Seconds, seconds),
            Command::Pace(pace) => self.measure(Dial::Pace, pace),
            Command::Settle => self.history.settle(),

            Command::Check => self.begin_check(),
        }
    }

    /// The course as it is seen, with a drag that is under way.
    fn shown(&self) -> &Arc<Design> {
        self.drag
            .as_ref()
            .map_or(self.design(), |drag| &drag.design)
    }

    /// Returns whether the edit was within the limits.
    fn commit(&mut self, edited: Edited, dial: Option<Dial>) -> bool {
        self.abandon();
        self.news = edited.as_ref().err().map(|&fault| words::refusal(fault));
        edited.map(|it| self.history.record(it, dial)).is_ok()
    }

    fn follow_edit(&mut self) {
        let design = self.history.now();
        self.window.set_end(design.end());
        self.selected = (self.selected).filter(|&it| design.singles().any(|thing| thing == it));
        self.check = None;
        self.find_clear();
    }

    fn put_all_down(&mut self) {
        self.abandon();
        self.select(None);
        (self.recogniser, self.clip, self.news) = Default::default();
    }

    /// Undoes or redoes, and shows where that made a difference.
    fn travel(&mut self, step: fn(&mut History)) {
        self.abandon();
        self.news = None;
        let before = self.design().clone();
        step(&mut self.history);
        self.window.set_end(self.design().end());
        let area = self.window.area();
        let is_in_view = |at: &i32| (area.left..=area.right).contains(&(*at as f32));
        let places = edits::differences(&before, self.design());
        if let Some(&at) = places.first().filter(|_| !places.iter().any(is_in_view)) {
            self.window.centre_on(at as f32);
        }
    }

    fn animate(&mut self, ms: f32) {
        self.window.glide_for(ms);
        if let Some((pointer, pull)) = self.edge_pull() {
            self.window.scroll_by(pull * ms);
            self.drag_to(self.window.spot_under(pointer));
        }
    }

    fn edge_pull(&self) -> Option<(Pointer, f32)> {
        let pointer = self.recogniser.dragging()?;
        Some((pointer, self.window.pull_of(pointer)?))
    }

    fn turn(&mut self, field: Field, value: i32) {
        let Some(thing) = self.selected else { return };
        let turned = edits::turned(thing, field, value);
        let edited = edits::replace(self.design(), thing, turned);
        if self.commit(edited, Some(Dial::Knob(field))) {
            self.selected = Some(turned);
        }
    }

    /// A course always has a title, so an empty one leaves the last.
    fn retitle(&mut self, title: &str) {
        let mut design = self.history.before(Dial::Title).clone();
        let title = opening::storable(title);
        if !title.is_empty() {
            design.title = title;
        }
        self.commit(Ok(design), Some(Dial::Title));
    }

    fn measure(&mut self, dial: Dial, value: u32) {
        let before = self.history.before(dial).clone();
        let (edited, seconds) = match dial {
            Dial::Pace => (edits::with_pace(&before, value), before.seconds),
            _ => (edits::with_seconds(&before, value), value),
        };
        if self.commit(edited, Some(dial)) {
            let after = self.design();
            let lost = before.singles().count() - after.singles().count();
            self.news = words::side_effects(seconds, after.seconds, lost);
        }
    }
}

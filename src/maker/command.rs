//! All that a page can tell an editor.

use super::gesture::Recogniser;
use super::history::History;
use super::{Editor, Key, Placing, Pointer, Tool, without};
use crate::engine::course::{Design, Field, Land, Measure};
use crate::sound::Sound;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Down(Pointer),
    Move(Pointer),
    Up(Pointer),
    /// The browser took the pointer away.
    Cancel,
    /// The mouse has left the stage.
    Leave,
    /// [`HOLD_MS`](super::HOLD_MS) have passed since the view began to await a hold.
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
    /// Zooms in by this factor, about the mouse or else the middle of the stage.
    Zoom(f32),
    /// From the whole course to a close view, or from any other to the whole course.
    ToggleZoom,
    /// A frame of this many milliseconds, while the view needs frames.
    Frame(f32),

    Pick(Tool),
    Undo,
    Redo,
    /// These act on the selected thing.
    Turn(Field, i32),
    Change,
    Repeat,
    /// The selected thing, or the marked stretch.
    Erase,
    /// The next press says where the marked stretch goes.
    PlaceStretch(Placing),
    /// Lets go of the selected thing or the marked stretch.
    Deselect,

    Title(String),
    Land(Land),
    Set(Measure, u32),
    /// Whatever comes next is a new step to undo, even from the same control.
    Settle,

    /// Begins a check, for [`Editor::search`] to carry on.
    Check,
}

/// What the page has to do after a command, beside showing the result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reaction {
    pub sound: Option<Sound>,
    /// The course or its clear has changed, so [`Editor::draft`] is to be stored.
    pub is_edit: bool,
}

impl Editor {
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
            Command::CentreOn(share) => self.window.centre_on(share * self.window.end()),
            Command::Zoom(factor) => self.zoom(factor, self.hover.map(|mouse| mouse.x)),
            Command::ToggleZoom => self.toggle_zoom(),
            Command::Frame(ms) => self.animate(ms),

            Command::Pick(tool) => self.pick(tool),
            Command::Undo => self.travel(History::undo),
            Command::Redo => self.travel(History::redo),
            Command::Turn(field, value) => self.turn(field, value),
            Command::Change => self.change(),
            Command::Repeat => self.repeat(),
            Command::Erase => self.erase(self.selected),
            Command::PlaceStretch(placing) => self.begin_placing(placing),
            Command::Deselect => self.put_all_down(),

            Command::Title(title) => self.retitle(&title),
            Command::Land(land) => {
                _ = self.commit(
                    Design {
                        land,
                        ..Design::clone(self.design())
                    },
                    None,
                )
            }
            Command::Set(measure, value) => self.set(measure, value),
            Command::Settle => self.history.settle(),

            Command::Check => self.begin_check(),
        }
    }

    /// An arena shows things close up and time from afar, so each tool has its own view there.
    fn pick(&mut self, tool: Tool) {
        self.put_all_down();
        self.tool = tool;
        match tool {
            Tool::Stretch if self.window.moment().is_some() => self.toggle_zoom(),
            Tool::Place(_) | Tool::Erase if self.window.is_far() => self.zoom(f32::INFINITY, None),
            _ => {}
        }
    }

    fn toggle_zoom(&mut self) {
        self.zoom(
            if self.window.is_whole() {
                f32::INFINITY
            } else {
                0.0
            },
            None,
        );
    }

    /// `about` is in CSS pixels from the stage's left side.
    pub(super) fn zoom(&mut self, factor: f32, about: Option<f32>) {
        self.abandon();
        self.window.zoom(factor, about);
        if self.window.is_far() {
            self.select(None);
        }
    }

    /// Undoes or redoes, and shows where that made a difference.
    fn travel(&mut self, step: fn(&mut History)) {
        self.abandon();
        (self.stretch, self.news) = Default::default();
        let before = self.things();
        step(&mut self.history);
        self.window.set_end(self.design().end());
        let after = self.things();
        let changed = [without(&before, &after), without(&after, &before)].concat();
        if let Some(first) = changed
            .first()
            .filter(|_| !changed.iter().any(|&it| self.is_in_view(it)))
        {
            self.window.centre_on(self.window.along(first.at));
        }
    }

    fn animate(&mut self, ms: f32) {
        self.window.glide_for(ms);
        if let Some((pointer, pull)) = self.edge_pull() {
            self.window.scroll_by(pull * ms);
            self.drag_to(self.window.spot_under(pointer));
        }
    }

    pub(super) fn edge_pull(&self) -> Option<(Pointer, f32)> {
        let pointer = self.recogniser.dragging()?;
        Some((pointer, self.window.pull_of(pointer)?))
    }
}

//! The keyboard moves a cursor over the stage, which does all that a finger can.

use super::gesture::Recogniser;
use super::hand::Work;
use super::{Command, Editor, Spot, Tool, edits, hit, words};
use crate::engine::units::WORLD_HEIGHT;

/// How far an arrow moves the cursor, in pixels of course.
const STEP: i32 = 20;
/// Far enough to place a thing that makes the course longer.
const PAST_THE_FINISH: i32 = 140;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// With `paints`, it leaves a row behind it, or rubs one out.
    Arrow {
        across: i32,
        down: i32,
        paints: bool,
    },
    /// By this many screens.
    Page(i32),
    Start,
    Finish,
    /// To the next thing along, or the one before.
    Thing {
        is_forwards: bool,
    },
    /// Places a thing, picks one up or puts it down.
    Act,
    Erase,
    Cancel,
}

impl Command {
    /// What a key means while the stage has focus. `key` is the DOM's name for it.
    pub fn for_stage_key(key: &str, has_shift: bool) -> Option<Command> {
        let arrow = |across, down| Key::Arrow {
            across,
            down,
            paints: has_shift,
        };
        Some(Command::Key(match key {
            "ArrowLeft" => arrow(-1, 0),
            "ArrowRight" => arrow(1, 0),
            "ArrowUp" => arrow(0, -1),
            "ArrowDown" => arrow(0, 1),
            "PageUp" => Key::Page(-1),
            "PageDown" => Key::Page(1),
            "Home" => Key::Start,
            "End" => Key::Finish,
            "," => Key::Thing { is_forwards: false },
            "." => Key::Thing { is_forwards: true },
            "Enter" | " " => Key::Act,
            "Delete" | "Backspace" => Key::Erase,
            "Escape" => Key::Cancel,
            _ => return None,
        }))
    }

    /// What a key means with Ctrl or ⌘.
    pub fn for_shortcut(key: &str, has_shift: bool) -> Option<Command> {
        match (key, has_shift) {
            ("z" | "Z", false) => Some(Command::Undo),
            ("z" | "Z", true) | ("y" | "Y", _) => Some(Command::Redo),
            _ => None,
        }
    }
}

impl Editor {
    /// Shows the cursor: where it was, or in the middle of the stage if that has scrolled away.
    pub(super) fn take_up_cursor(&mut self) -> Spot {
        let area = self.window.area();
        let is_in_view = |spot: &Spot| (area.left..=area.right).contains(&(spot.at as f32));
        let middle = edits::snapped(((area.left + area.right) / 2.0) as i32);
        let cursor = self.cursor.filter(is_in_view);
        *(self.cursor).insert(cursor.unwrap_or(Spot::new(middle, WORLD_HEIGHT / 2)))
    }

    pub(super) fn press(&mut self, key: Key) {
        self.recognise(Recogniser::cancel);
        self.hover = None;
        let cursor = self.take_up_cursor();
        let along = |at| Spot { at, ..cursor };
        match key {
            Key::Arrow {
                across,
                down,
                paints,
            } => {
                let has_strokes = self.tool == Tool::Erase || self.tool.spacing().is_some();
                let is_stroke = paints && has_strokes && self.drag.is_none();
                let step = self.tool.spacing().filter(|_| is_stroke).unwrap_or(STEP);
                if is_stroke {
                    self.begin(Work::Stroke { last: cursor });
                }
                self.move_cursor(Spot::new(cursor.at + across * step, cursor.y + down * step));
                if is_stroke {
                    self.let_go();
                }
            }
            Key::Page(screens) => {
                let screen = edits::snapped(self.window.width() as i32 * 3 / 4);
                self.move_cursor(along(cursor.at + screens * screen));
            }
            Key::Start => self.move_cursor(along(0)),
            Key::Finish => self.move_cursor(along(self.design().end())),
            Key::Thing { is_forwards } => self.go_to_thing(cursor, is_forwards),
            Key::Act => self.act(cursor),
            Key::Erase => {
                self.abandon();
                self.erase(self.selected.or(self.thing_near(cursor)));
            }
            Key::Cancel => self.put_all_down(),
        }
    }

    fn act(&mut self, cursor: Spot) {
        if let Some(Work::Carry { thing, .. }) = self.work() {
            self.let_go();
            self.select(Some(thing));
        } else if matches!(self.tool, Tool::Place(_)) && self.thing_near(cursor).is_some() {
            self.grab(cursor);
        } else {
            self.select(None);
            self.tap(cursor);
        }
    }

    fn go_to_thing(&mut self, cursor: Spot, is_forwards: bool) {
        let handles = self.design().singles().map(hit::handle);
        let next = if is_forwards {
            handles.filter(|&spot| spot > cursor).min()
        } else {
            handles.filter(|&spot| spot < cursor).max()
        };
        self.move_cursor(next.unwrap_or(cursor));
    }

    fn move_cursor(&mut self, to: Spot) {
        let at = to.at.clamp(0, self.design().end() + PAST_THE_FINISH);
        let cursor = Spot::new(at, to.y.clamp(0, WORLD_HEIGHT));
        self.cursor = Some(cursor);
        self.window.reveal(cursor.at);
        self.news = None;
        self.select(None);
        self.drag_to(cursor);
    }

    /// Where the cursor is and what it is on, for screen readers.
    pub(super) fn cursor_in_words(&self) -> Option<String> {
        let cursor = self.cursor?;
        let thing = self.thing_near(cursor);
        Some(words::place(cursor, self.design().pace, thing))
    }
}

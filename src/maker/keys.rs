//! The keyboard moves a cursor over the stage, which does all that a finger can.

use super::gesture::Recogniser;
use super::hand::Work;
use super::{Command, Editor, Tool, words};
use crate::engine::units::{WORLD_HEIGHT, WORLD_WIDTH};
use crate::games::editing::Spot;

const ZOOM_STEP: f32 = 1.6;
/// In an arena, a page is this many units of `at`.
const PAGE_MOMENTS: i32 = 10;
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
    /// A little earlier or later.
    Nudge(i32),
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
    /// What a key means while the stage has focus. `key` and `code` are the DOM's names for it.
    pub fn for_stage_key(key: &str, code: &str, has_shift: bool) -> Option<Command> {
        let arrow = |across, down| Key::Arrow {
            across,
            down,
            paints: has_shift,
        };
        Some(Command::Key(match latin(key, code) {
            "ArrowLeft" => arrow(-1, 0),
            "ArrowRight" => arrow(1, 0),
            "ArrowUp" => arrow(0, -1),
            "ArrowDown" => arrow(0, 1),
            "PageUp" => Key::Page(-1),
            "PageDown" => Key::Page(1),
            "[" => Key::Nudge(-1),
            "]" => Key::Nudge(1),
            "Home" => Key::Start,
            "End" => Key::Finish,
            "," => Key::Thing { is_forwards: false },
            "." => Key::Thing { is_forwards: true },
            "Enter" | " " => Key::Act,
            "Delete" | "Backspace" => Key::Erase,
            "Escape" => Key::Cancel,
            "+" | "=" => return Some(Command::Zoom(ZOOM_STEP)),
            "-" => return Some(Command::Zoom(ZOOM_STEP.recip())),
            "0" => return Some(Command::ToggleZoom),
            _ => return None,
        }))
    }

    /// What a key means with Ctrl or ⌘.
    pub fn for_shortcut(key: &str, code: &str, has_shift: bool) -> Option<Command> {
        match (latin(key, code), has_shift) {
            ("z" | "Z", false) => Some(Command::Undo),
            ("z" | "Z", true) | ("y" | "Y", _) => Some(Command::Redo),
            _ => None,
        }
    }
}

/// A layout in another script has no such characters, so there a key goes by its place.
fn latin<'a>(key: &'a str, code: &str) -> &'a str {
    match code {
        _ if key.is_ascii() => key,
        "KeyZ" => "z",
        "KeyY" => "y",
        "Comma" => ",",
        "Period" => ".",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        _ => key,
    }
}

impl Editor {
    /// Shows the cursor: where it was, or in the middle of the stage if that has scrolled away.
    pub(super) fn take_up_cursor(&mut self) -> Spot {
        let area = self.window.area();
        let is_in_view = |spot: &Spot| (area.left..=area.right).contains(&(spot.x as f32));
        let middle = Spot::new(((area.left + area.right) / 2.0) as i32, WORLD_HEIGHT / 2).snapped();
        let cursor = self.cursor.filter(is_in_view);
        *self.cursor.insert(cursor.unwrap_or(middle))
    }

    pub(super) fn press(&mut self, key: Key) {
        self.recognise(Recogniser::cancel);
        self.hover = None;
        let cursor = self.take_up_cursor();
        match key {
            Key::Arrow {
                across,
                down,
                paints,
            } => self.step(cursor, (across, down), paints),
            Key::Page(screens) => {
                let page = match self.window.moment() {
                    Some(_) => PAGE_MOMENTS,
                    None => self.window.at(self.window.area().width() * 0.75),
                };
                self.go_to_time(cursor, self.window.at_of(cursor) + screens * page);
            }
            Key::Nudge(way) if self.window.moment().is_none() => self.step(cursor, (way, 0), false),
            Key::Nudge(way) => self.go_to_time(cursor, self.window.at_of(cursor) + way),
            Key::Start => self.go_to_time(cursor, 0),
            Key::Finish => self.go_to_time(cursor, self.design().end()),
            Key::Thing { is_forwards } => self.go_to_thing(cursor, is_forwards),
            Key::Act => self.act(cursor),
            Key::Erase => {
                self.abandon();
                let near = self.thing_near(cursor).filter(|_| self.marked().is_empty());
                self.erase(self.selected.or(near));
            }
            Key::Cancel => self.put_all_down(),
        }
    }

    fn step(&mut self, cursor: Spot, (across, down): (i32, i32), paints: bool) {
        let has_strokes = self.tool == Tool::Erase || self.tool.spacing().is_some();
        let is_stroke = paints && has_strokes && self.drag.is_none() && !self.window.is_far();
        let (x, y) = self.game.outline().stride;
        let x = x * self.window.squeeze().recip().round() as i32;
        let (x, y) = self
            .tool
            .spacing()
            .filter(|_| is_stroke)
            .map_or((x, y), |it| (it, it));
        if is_stroke {
            self.begin(Work::Stroke { last: cursor });
        }
        self.move_cursor(Spot::new(cursor.x + across * x, cursor.y + down * y));
        if is_stroke {
            self.let_go();
        }
    }

    fn act(&mut self, cursor: Spot) {
        let can_pick_up = matches!(self.tool, Tool::Place(_)) && !self.window.is_far();
        if let Some(Work::Carry { carried, .. }) = self.work() {
            self.let_go();
            self.select(Some(carried));
        } else if can_pick_up && self.thing_near(cursor).is_some() {
            self.grab(cursor);
        } else {
            self.select(None);
            self.tap(cursor);
            self.take_up_cursor();
        }
    }

    fn go_to_time(&mut self, cursor: Spot, at: i32) {
        let along = self.window.along(at);
        if self.window.moment().is_none() {
            return self.move_cursor(Spot::new(along as i32, cursor.y).snapped());
        }
        self.let_go();
        self.window.centre_on(along);
        self.move_cursor(cursor);
    }

    /// In the order that they come. An arena goes to the moment when each does.
    fn go_to_thing(&mut self, cursor: Spot, is_forwards: bool) {
        let (mut showing, now) = (self.showing(), self.window.moment());
        let places = self.things().into_iter().filter_map(|thing| {
            showing.moment = now.map(|_| thing.at);
            let grip = *self.game.grips(showing, thing).first()?;
            Some((
                showing.moment,
                Spot::new(grip.left as i32, grip.bottom as i32),
            ))
        });
        let next = match is_forwards {
            true => places.filter(|&place| place > (now, cursor)).min(),
            false => places.filter(|&place| place < (now, cursor)).max(),
        };
        match next.unwrap_or((now, cursor)) {
            (Some(moment), spot) => self.go_to_time(spot, moment),
            (None, spot) => self.move_cursor(spot),
        }
    }

    fn move_cursor(&mut self, to: Spot) {
        let last = match self.window.moment() {
            Some(_) => WORLD_WIDTH,
            None => self.window.end() as i32 + PAST_THE_FINISH,
        };
        let cursor = Spot::new(to.x.clamp(0, last), to.y.clamp(0, WORLD_HEIGHT));
        self.cursor = Some(cursor);
        self.window.reveal(cursor);
        self.news = None;
        self.select(None);
        self.drag_to(cursor);
    }

    /// Where the cursor is and what it is on, for screen readers.
    pub(super) fn cursor_in_words(&self) -> Option<String> {
        let cursor = self.cursor?;
        let title = self
            .thing_near(cursor)
            .map(|thing| self.game.title(thing.piece));
        let seconds = self.seconds_to(self.window.along(self.window.at_of(cursor)));
        Some(words::place(
            title,
            seconds,
            cursor,
            self.window.moment().is_some(),
        ))
    }
}

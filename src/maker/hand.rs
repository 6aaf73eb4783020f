//! What the tools do. Fingers, the mouse and the keyboard's cursor all end up here.

use std::sync::Arc;

use super::edits::{self, Edited};
use super::gesture::{Gesture, Recogniser, Under};
use super::{Editor, Pointer, Spot, Tool, hit, words};
use crate::engine::course::{Design, Field, Placed};
use crate::engine::units::WORLD_HEIGHT;
use crate::games::raccoon::Kind;
use crate::sound::Sound;

/// A thing can be picked up from this far off: in pixels of course, and at least in CSS pixels.
const REACH: i32 = 36;
const FINGER: f32 = 18.0;
/// The eraser looks this often along a quick stroke.
const RUB_STEP: i32 = 20;

/// A drag under way. Its course enters the history only when it ends.
pub(super) struct Drag {
    pub design: Arc<Design>,
    pub work: Work,
}

#[derive(Clone, Copy)]
pub(super) enum Work {
    /// `grip` is from the thing's place to where it is held.
    Carry {
        thing: Placed,
        grip: Spot,
    },
    /// Painting or rubbing out.
    Stroke {
        last: Spot,
    },
    Mark {
        from: i32,
        to: i32,
    },
}

/// How far the copying of a stretch has come.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Clip {
    #[default]
    Empty,
    Begun(i32),
    /// `things` are measured from the first of them.
    Full {
        from: i32,
        to: i32,
        things: Vec<Placed>,
    },
}

impl Editor {
    pub(super) fn under(&self, pointer: Pointer) -> Under {
        let is_on_thing = self.thing_near(self.window.spot_under(pointer)).is_some();
        match self.tool {
            _ if self.window.is_gliding() => Under::Glide,
            Tool::Copy if matches!(self.clip, Clip::Full { .. }) => Under::Sky,
            Tool::Copy => Under::Canvas,
            _ if is_on_thing => Under::Thing,
            Tool::Erase => Under::Canvas,
            tool if tool.spacing().is_some() => Under::Canvas,
            Tool::Place(_) => Under::Sky,
        }
    }

    /// Tells the recogniser of an event, and does what it makes of it.
    pub(super) fn recognise(&mut self, tell: impl FnOnce(&mut Recogniser) -> Vec<Gesture>) {
        for gesture in tell(&mut self.recogniser) {
            match gesture {
                Gesture::Tap(pointer) => self.tap(self.window.spot_under(pointer)),
                Gesture::Grab(pointer) => self.grab(self.window.spot_under(pointer)),
                Gesture::Drag(pointer) => self.drag_to(self.window.spot_under(pointer)),
                Gesture::Drop => self.let_go(),
                Gesture::Abandon => self.abandon(),
                Gesture::Scroll(distance) => self.window.scroll_by(distance),
                Gesture::Fling(speed) => self.window.fling(speed),
            }
        }
    }

    pub(super) fn thing_near(&self, spot: Spot) -> Option<Placed> {
        let finger = (FINGER / self.window.shot().scale()) as i32;
        hit::nearest(self.shown(), spot, REACH.max(finger))
    }

    pub(super) fn tap(&mut self, spot: Spot) {
        self.news = None;
        let (near, selected) = (self.thing_near(spot), self.selected);
        self.select(None);
        match (self.tool, near) {
            (Tool::Copy, _) => self.tap_to_copy(spot.at),
            (Tool::Erase, _) => self.erase(near),
            (Tool::Place(_), Some(_)) => self.select(near.filter(|_| near != selected)),
            // This tap only puts the selected thing's controls away.
            (Tool::Place(_), None) if selected.is_some() => {}
            (Tool::Place(piece), None) => self.add(&[edits::thing_at(piece, spot)]),
        }
    }

    pub(super) fn select(&mut self, thing: Option<Placed>) {
        self.history.settle();
        self.selected = thing;
    }

    pub(super) fn erase(&mut self, thing: Option<Placed>) {
        if let Some(thing) = thing {
            self.commit(Ok(edits::remove(self.design(), thing)), None);
            self.sound = Some(Sound::Land);
        }
    }

    fn add(&mut self, things: &[Placed]) {
        let seconds = self.design().seconds;
        if self.commit(edits::add(self.design(), things), None) {
            self.sound = Some(Sound::Select);
            self.news = words::side_effects(seconds, self.design().seconds, 0);
        }
    }

    fn tap_to_copy(&mut self, at: i32) {
        match self.clip {
            Clip::Empty => self.clip = Clip::Begun(at),
            Clip::Begun(from) => self.copy(from, at),
            Clip::Full { .. } => self.add(&self.stamp(Spot::new(at, 0))),
        }
    }

    fn copy(&mut self, one_end: i32, other_end: i32) {
        let (from, to) = (one_end.min(other_end), one_end.max(other_end));
        let things = edits::copy(self.design(), from..to + 1);
        self.clip = if things.is_empty() {
            self.news = Some(words::NOTHING_TO_COPY.into());
            Clip::Empty
        } else {
            Clip::Full { from, to, things }
        };
    }

    /// What a tap at `spot` would add.
    pub(super) fn stamp(&self, spot: Spot) -> Vec<Placed> {
        match (self.tool, &self.clip) {
            (Tool::Place(piece), _) if self.thing_near(spot).is_none() => {
                vec![edits::thing_at(piece, spot)]
            }
            (Tool::Copy, Clip::Full { things, .. }) => {
                let start = edits::snapped(spot.at).max(first_place());
                let shifted = |&thing: &Placed| edits::turned(thing, Field::At, start + thing.at);
                things.iter().map(shifted).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn grab(&mut self, spot: Spot) {
        let work = match (self.tool, self.thing_near(spot)) {
            (Tool::Copy, _) => Work::Mark {
                from: spot.at,
                to: spot.at,
            },
            (Tool::Place(_), Some(thing)) => Work::Carry {
                thing,
                grip: Spot::new(spot.at - thing.at, spot.y - thing.y),
            },
            _ => Work::Stroke { last: spot },
        };
        self.begin(work);
    }

    pub(super) fn begin(&mut self, work: Work) {
        self.news = None;
        self.select(None);
        let design = self.history.now().clone();
        self.drag = Some(Drag { design, work });
        if let Work::Stroke { last } = work {
            self.dab(last);
        }
    }

    pub(super) fn drag_to(&mut self, spot: Spot) {
        let Some(work) = self.work() else { return };
        let work = match work {
            Work::Carry { thing, grip } => Work::Carry {
                thing: self.carry(thing, Spot::new(spot.at - grip.at, spot.y - grip.y)),
                grip,
            },
            Work::Stroke { mut last } => {
                let step = self.tool.spacing().unwrap_or(RUB_STEP);
                while last.distance_to(spot) >= step {
                    last = last.towards(spot, step);
                    self.dab(last);
                }
                Work::Stroke { last }
            }
            Work::Mark { from, .. } => Work::Mark { from, to: spot.at },
        };
        if let Some(drag) = &mut self.drag {
            drag.work = work;
        }
    }

    /// Returns the thing as it is now. It stays behind where the sky is too crowded for it.
    fn carry(&mut self, thing: Placed, to: Spot) -> Placed {
        let moved = edits::moved(thing, to);
        let moved = edits::turned(moved, Field::At, moved.at.min(self.design().end()));
        let has_moved = self.sketch(edits::replace(self.shown(), thing, moved));
        if has_moved { moved } else { thing }
    }

    /// One touch of a stroke.
    fn dab(&mut self, spot: Spot) {
        let is_on_course = (first_place()..=self.design().end()).contains(&spot.at)
            && (0..=WORLD_HEIGHT).contains(&spot.y);
        let (edited, sound) = match (self.tool, self.thing_near(spot)) {
            (Tool::Erase, Some(thing)) => (Ok(edits::remove(self.shown(), thing)), Sound::Land),
            (Tool::Place(piece), _)
                if is_on_course && hit::nearest(self.shown(), spot, REACH).is_none() =>
            {
                let thing = edits::thing_at(piece, spot);
                (edits::add(self.shown(), &[thing]), Sound::Select)
            }
            _ => return,
        };
        if self.sketch(edited) {
            self.sound = Some(sound);
        }
    }

    /// Returns whether the drag's course took the change.
    fn sketch(&mut self, edited: Edited) -> bool {
        self.news = edited.as_ref().err().map(|&fault| words::refusal(fault));
        let (Ok(design), Some(drag)) = (edited, &mut self.drag) else {
            return false;
        };
        drag.design = Arc::new(design);
        true
    }

    pub(super) fn let_go(&mut self) {
        let Some(Drag { design, work }) = self.drag.take() else {
            return;
        };
        match work {
            // A long press is still a tap.
            Work::Mark { from, to } if (from - to).abs() < REACH => self.tap_to_copy(from),
            Work::Mark { from, to } => self.copy(from, to),
            Work::Carry { .. } | Work::Stroke { .. } => {
                self.history.record(Arc::unwrap_or_clone(design), None);
            }
        }
    }

    pub(super) fn abandon(&mut self) {
        self.drag = None;
    }

    pub(super) fn work(&self) -> Option<Work> {
        self.drag.as_ref().map(|drag| drag.work)
    }
}

/// Nothing may come before this, so that a flight has a moment to begin.
pub(super) fn first_place() -> i32 {
    Placed::new(Kind::Star.piece()).at
}

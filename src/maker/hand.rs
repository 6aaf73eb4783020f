//! What the tools do. Fingers, the mouse and the keyboard's cursor all end up here.

use std::sync::Arc;

use super::gesture::{Gesture, Recogniser, Under};
use super::stretch::{Stretch, span_of};
use super::{Editor, Pointer, Tool, words};
use crate::engine::course::{Design, Field, Placed};
use crate::engine::units::{WORLD_HEIGHT, WORLD_WIDTH};
use crate::games::editing::{Brush, Spot};
use crate::sound::Sound;

/// A thing can be picked up from this far off: in pixels of the world, and at least in CSS pixels.
const REACH: f32 = 36.0;
const FINGER: f32 = 18.0;
/// The eraser looks this often along a quick stroke.
const RUB_STEP: i32 = 20;
/// A press this little before the first place for a thing still means that place.
pub(super) const START_SLACK: i32 = 40;

/// A drag under way. Its course enters the history only when it ends.
pub(super) struct Drag {
    pub design: Arc<Design>,
    pub work: Work,
}

#[derive(Clone, Copy)]
pub(super) enum Work {
    /// `grip` is from the thing's anchor to where it is held.
    Carry {
        picked: Placed,
        carried: Placed,
        grip: Spot,
    },
    /// Painting or rubbing out.
    Stroke { last: Spot },
    /// Marking a stretch. These and the next are in the unit of `at`.
    Mark { from: i32, to: i32 },
    /// Sliding the marked stretch, so that it begins at `start`.
    Slide { grip: i32, start: i32 },
}

impl Editor {
    pub(super) fn under(&self, pointer: Pointer) -> Under {
        let spot = self.window.spot_under(pointer);
        match self.tool {
            _ if self.window.is_gliding() => Under::Glide,
            Tool::Stretch => match self.stretch {
                Stretch::Marked(_, Some(_)) => Under::Sky,
                _ if self.window.moment().is_some() => Under::Sky,
                // With nothing to scroll, a swipe can only mean a stretch.
                _ if self.window.is_whole() || self.is_in_stretch(spot) => Under::Thing,
                _ => Under::Canvas,
            },
            _ if self.window.is_far() => Under::Sky,
            _ if self.thing_near(spot).is_some() => Under::Thing,
            Tool::Place(Brush { spacing: None, .. }) => Under::Sky,
            Tool::Place(_) | Tool::Erase => Under::Canvas,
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
                Gesture::Zoom(factor, about) => self.zoom(factor, Some(about)),
            }
        }
    }

    pub(super) fn thing_near(&self, spot: Spot) -> Option<Placed> {
        let reach = REACH.max(FINGER / self.window.shot().scale());
        self.nearest(spot, reach, self.window.squeeze())
    }

    /// Of equally near things, the one in front.
    fn nearest(&self, spot: Spot, reach: f32, squeeze: f32) -> Option<Placed> {
        let ((x, y), mut nearest) = (spot.point(), (reach, None));
        for thing in self.things() {
            for grip in self.game.grips(self.showing(), thing) {
                let (grip_x, grip_y) = grip.nearest(x, y);
                let distance = ((grip_x - x) * squeeze).hypot(grip_y - y);
                if distance <= nearest.0 {
                    nearest = (distance, Some(thing));
                }
            }
        }
        nearest.1
    }

    pub(super) fn is_in_view(&self, thing: Placed) -> bool {
        let (area, grips) = (self.window.area(), self.game.grips(self.showing(), thing));
        grips
            .iter()
            .any(|grip| (area.left..=area.right).contains(&grip.left))
    }

    fn is_in_stretch(&self, spot: Spot) -> bool {
        let slack = REACH / self.window.squeeze();
        let along = |at| self.window.along(at);
        span_of(self.marked()).is_some_and(|(from, to)| {
            (along(from) - slack..=along(to) + slack).contains(&(spot.x as f32))
        })
    }

    /// Why nothing can be put at `spot`.
    fn objection(&self, spot: Spot) -> Option<&'static str> {
        let first = self.game.outline().first_at;
        match self.window.moment() {
            Some(moment) if moment >= self.design().end() => Some(words::AT_THE_END),
            Some(_) => (!(0..=WORLD_WIDTH).contains(&spot.x)).then_some(words::OFF_STAGE),
            None => (spot.x + START_SLACK.min(first) < self.window.along(first) as i32)
                .then_some(words::IN_THE_START),
        }
    }

    pub(super) fn tap(&mut self, spot: Spot) {
        self.news = None;
        let (near, selected) = (self.thing_near(spot), self.selected);
        self.select(None);
        match (self.tool, near) {
            (Tool::Stretch, _) => self.tap_stretch(self.window.at_of(spot)),
            _ if self.window.is_far() => {
                self.zoom(f32::INFINITY, None);
                self.window.centre_on(spot.x as f32);
            }
            (Tool::Erase, _) => self.erase(near),
            (Tool::Place(_), Some(_)) => self.select(near.filter(|_| near != selected)),
            // This tap only puts the selected thing's controls away.
            (Tool::Place(_), None) if selected.is_some() => {}
            (Tool::Place(brush), None) => match self.new_thing(brush, spot) {
                Ok(thing) => _ = self.edit(&[], &[thing]),
                Err(why) => self.news = Some(why.into()),
            },
        }
    }

    /// What `brush` puts at `spot`, or why it puts nothing.
    fn new_thing(&self, brush: Brush, spot: Spot) -> Result<Placed, &'static str> {
        self.objection(spot).map_or(Ok(()), Err)?;
        let thing = Placed::new(brush.piece).with(Field::At, self.window.at_of(spot));
        let thing = self.game.put(self.showing(), thing, spot);
        // Its piece may keep it far from the finger, where a second would hide behind the first.
        match self.things().contains(&thing) {
            true => Err(words::ALREADY_THERE),
            false => Ok(thing),
        }
    }

    /// `thing`, or else the marked stretch.
    pub(super) fn erase(&mut self, thing: Option<Placed>) {
        let gone = thing.map_or_else(|| self.marked().to_vec(), |thing| vec![thing]);
        if !gone.is_empty() {
            self.edit(&gone, &[]);
            self.select(None);
            self.stretch = Stretch::None;
        }
    }

    /// What a tap at `spot` would add.
    pub(super) fn stamp(&self, spot: Spot) -> Vec<Placed> {
        match (self.tool, &self.stretch) {
            (Tool::Place(brush), _) if !self.window.is_far() && self.thing_near(spot).is_none() => {
                Vec::from_iter(self.new_thing(brush, spot))
            }
            (_, Stretch::Marked(_, Some(_))) => self.marked_from(self.window.at_of(spot)),
            _ => Vec::new(),
        }
    }

    pub(super) fn grab(&mut self, spot: Spot) {
        let at = self.window.at_of(spot);
        let work = match (self.tool, self.thing_near(spot)) {
            (Tool::Stretch, _) => match self.marked().first() {
                Some(first) if self.is_in_stretch(spot) => Work::Slide {
                    grip: at - first.at,
                    start: first.at,
                },
                _ => Work::Mark { from: at, to: at },
            },
            (Tool::Place(_), Some(picked)) => {
                let anchor = self.game.anchor(self.showing(), picked);
                Work::Carry {
                    picked,
                    carried: picked,
                    grip: Spot::new(spot.x - anchor.x, spot.y - anchor.y),
                }
            }
            _ => Work::Stroke { last: spot },
        };
        self.begin(work);
    }

    pub(super) fn begin(&mut self, work: Work) {
        self.news = None;
        self.select(None);
        let design = self.design().clone();
        self.drag = Some(Drag { design, work });
        if let Work::Stroke { last } = work {
            self.dab(last);
        }
    }

    /// What is dragged stays behind where the course is too crowded for it.
    pub(super) fn drag_to(&mut self, spot: Spot) {
        let Some(mut work) = self.work() else { return };
        match &mut work {
            Work::Carry {
                picked,
                carried,
                grip,
            } => {
                let moved = self.game.put(
                    self.showing(),
                    *picked,
                    Spot::new(spot.x - grip.x, spot.y - grip.y),
                );
                let moved = moved.with(Field::At, moved.at.min(self.design().end() - moved.beats));
                if self.sketch_move(&[*picked], &[moved]) {
                    *carried = moved;
                }
            }
            Work::Stroke { last } => {
                let step = self.tool.spacing().unwrap_or(RUB_STEP);
                while last.distance_to(spot) >= step {
                    *last = last.towards(spot, step);
                    self.dab(*last);
                }
            }
            Work::Mark { to, .. } => *to = self.window.at_of(spot),
            Work::Slide { grip, start } => {
                let (marked, at) = (self.marked().to_vec(), self.window.at_of(spot) - *grip);
                if self.sketch_move(&marked, &self.marked_from(at)) {
                    *start = at;
                }
            }
        }
        if let Some(drag) = &mut self.drag {
            drag.work = work;
        }
    }

    /// One touch of a stroke.
    fn dab(&mut self, spot: Spot) {
        let is_on_course =
            self.window.at_of(spot) <= self.design().end() && (0..=WORLD_HEIGHT).contains(&spot.y);
        let (gone, new, sound) = match self.tool {
            Tool::Erase => (self.thing_near(spot), None, Sound::Land),
            Tool::Place(brush) if is_on_course && self.nearest(spot, REACH, 1.0).is_none() => {
                let thing = self.new_thing(brush, spot);
                self.news = thing.err().map(String::from);
                (None, thing.ok(), Sound::Select)
            }
            _ => return,
        };
        if gone.or(new).is_some()
            && self.sketch(
                self.game
                    .edited(self.shown(), gone.as_slice(), new.as_slice()),
            )
        {
            self.sound = Some(sound);
        }
    }

    /// From the course as it was before the drag, so that passing over a thing does it no harm.
    fn sketch_move(&mut self, old: &[Placed], new: &[Placed]) -> bool {
        self.sketch(match old == new {
            true => Design::clone(self.design()),
            false => self.game.edited(self.design(), old, new),
        })
    }

    /// Returns whether the drag's course took the change.
    fn sketch(&mut self, design: Design) -> bool {
        self.news = design.check().err().map(words::refusal);
        let (None, Some(drag)) = (&self.news, &mut self.drag) else {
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
            Work::Mark { from, to } if from == to => self.tap_stretch(from),
            Work::Mark { from, to } => self.mark(from, to),
            Work::Slide { start, .. } => self.move_marked(start),
            Work::Carry { .. } | Work::Stroke { .. } => {
                self.history.record(Arc::unwrap_or_clone(design), None)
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

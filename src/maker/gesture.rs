//! Tells a tap from a drag, a scroll and a pinch.

/// A finger that rests this long on open sky begins a stroke. Any sooner, moving it scrolls.
pub const HOLD_MS: u32 = 350;
/// How far a tap may wander, in CSS pixels.
const SLOP: f32 = 8.0;
/// A finger that stood still for this long before it lifted flings nothing.
const REST_MS: f64 = 80.0;

/// A finger, pen or mouse, in CSS pixels from the stage's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    pub x: f32,
    pub y: f32,
    pub ms: f64,
    pub is_mouse: bool,
}

impl Pointer {
    fn has_left(self, first: Pointer) -> bool {
        (self.x - first.x).hypot(self.y - first.y) > SLOP
    }
}

/// What a pointer came down on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Under {
    /// Something that a drag takes hold of at once.
    Thing,
    /// Open sky, with a tool that makes strokes.
    Canvas,
    Sky,
    /// A course that is still gliding, which the press only catches.
    Glide,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    Tap(Pointer),
    Grab(Pointer),
    Drag(Pointer),
    Drop,
    /// The drag was not meant, and leaves nothing behind.
    Abandon,
    /// In CSS pixels, towards the finish.
    Scroll(f32),
    /// In CSS pixels a millisecond.
    Fling(f32),
    /// By this factor, about this many CSS pixels from the left.
    Zoom(f32, f32),
}

/// It follows one pointer, or two that pinch.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Recogniser {
    #[default]
    Idle,
    Pressed(Pointer, Under),
    Dragging(Pointer),
    Scrolling {
        last: Pointer,
        speed: f32,
    },
    Pinching([Pointer; 2]),
}

impl Recogniser {
    /// A second finger turns whatever the first was doing into a pinch.
    pub fn down(&mut self, pointer: Pointer, under: Under) -> Vec<Gesture> {
        let first = self.followed().filter(|it| it.id != pointer.id);
        let abandoned = self.cancel();
        *self = match first {
            Some(first) => Self::Pinching([first, pointer]),
            None if under == Under::Glide => Self::scrolling(pointer),
            None => Self::Pressed(pointer, under),
        };
        abandoned
    }

    pub fn moved(&mut self, pointer: Pointer) -> Vec<Gesture> {
        if !self.follows(pointer) {
            return Vec::new();
        }
        match *self {
            Self::Pressed(first, under) if pointer.has_left(first) => {
                if under == Under::Thing || (under == Under::Canvas && pointer.is_mouse) {
                    *self = Self::Dragging(pointer);
                    return vec![Gesture::Grab(first), Gesture::Drag(pointer)];
                }
                *self = Self::scrolling(first);
                self.moved(pointer)
            }
            Self::Dragging(_) => {
                *self = Self::Dragging(pointer);
                vec![Gesture::Drag(pointer)]
            }
            Self::Scrolling { last, speed } => {
                let distance = last.x - pointer.x;
                let latest = distance / (pointer.ms - last.ms).max(1.0) as f32;
                *self = Self::Scrolling {
                    last: pointer,
                    speed: (speed + latest) / 2.0,
                };
                vec![Gesture::Scroll(distance)]
            }
            Self::Pinching(before) => {
                let after = before.map(|it| if it.id == pointer.id { pointer } else { it });
                *self = Self::Pinching(after);
                let spread = |[a, b]: [Pointer; 2]| (a.x - b.x).hypot(a.y - b.y).max(SLOP);
                let middle = |[a, b]: [Pointer; 2]| (a.x + b.x) / 2.0;
                vec![
                    Gesture::Scroll(middle(before) - middle(after)),
                    Gesture::Zoom(spread(after) / spread(before), middle(after)),
                ]
            }
            Self::Idle | Self::Pressed(..) => Vec::new(),
        }
    }

    pub fn up(&mut self, pointer: Pointer) -> Vec<Gesture> {
        if !self.follows(pointer) {
            return Vec::new();
        }
        Vec::from_iter(match std::mem::take(self) {
            Self::Pressed(first, _) if !pointer.has_left(first) => Some(Gesture::Tap(first)),
            Self::Dragging(_) => Some(Gesture::Drop),
            Self::Scrolling { last, speed } if pointer.ms - last.ms < REST_MS => {
                Some(Gesture::Fling(speed))
            }
            _ => None,
        })
    }

    /// [`HOLD_MS`] have passed since [`Recogniser::awaits_hold`] became true.
    pub fn held(&mut self) -> Vec<Gesture> {
        let Some(first) = self.followed().filter(|_| self.awaits_hold()) else {
            return Vec::new();
        };
        *self = Self::Dragging(first);
        vec![Gesture::Grab(first)]
    }

    pub fn cancel(&mut self) -> Vec<Gesture> {
        let was_dragging = std::mem::take(self).dragging().is_some();
        Vec::from_iter(was_dragging.then_some(Gesture::Abandon))
    }

    pub fn awaits_hold(&self) -> bool {
        matches!(self, Self::Pressed(first, Under::Canvas) if !first.is_mouse)
    }

    pub fn dragging(&self) -> Option<Pointer> {
        self.followed()
            .filter(|_| matches!(self, Self::Dragging(_)))
    }

    pub fn followed(&self) -> Option<Pointer> {
        match *self {
            Self::Idle => None,
            Self::Pinching([first, _]) => Some(first),
            Self::Pressed(last, _) | Self::Dragging(last) | Self::Scrolling { last, .. } => {
                Some(last)
            }
        }
    }

    fn follows(&self, pointer: Pointer) -> bool {
        let is_second = matches!(self, Self::Pinching([_, second]) if second.id == pointer.id);
        is_second || self.followed().is_some_and(|it| it.id == pointer.id)
    }

    fn scrolling(last: Pointer) -> Self {
        Self::Scrolling { last, speed: 0.0 }
    }
}

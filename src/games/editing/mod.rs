//! How a game describes itself to the Maker.
//!
//! It is no part of [`Description`](super::Description), so that play loads none of it.

mod drawing;

pub use drawing::{Drawing, Ink, Line};

use super::{GameKind, Track, World};
use crate::engine::course::{Design, Field, Piece, Placed, SECONDS};
use crate::engine::units::TICKS_PER_SECOND;
use crate::engine::{Event, Game, Tape, sort};
use crate::scene::{Art, Rect, Sheet};

/// Things are put on a grid this fine, which makes it easy to line them up.
const GRID: i32 = 10;

/// What is fixed about editing one game.
pub struct Outline {
    pub layout: Layout,
    /// The pixels that one unit of [`Placed::at`] takes where time runs from left to right.
    pub unit: i32,
    /// The first `at` that a thing may have.
    pub first_at: i32,
    /// How far the arrow keys move the cursor: across, and down.
    pub stride: (i32, i32),
    /// The game whose scenery and framing the stage has.
    pub scenery: GameKind,
    /// Beside the scenery's own.
    pub sheets: &'static [Sheet],
    /// The file of a course with nothing to score on it yet.
    pub blank: &'static str,
    pub quick_way: QuickWay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Time runs from left to right.
    Scroll,
    /// One place, seen a moment at a time. Zoomed out, it too has time from left to right.
    Arena,
}

/// The words for making a course by playing it.
pub struct QuickWay {
    pub name: &'static str,
    /// Shown while it is played.
    pub prompt: &'static str,
    pub done: &'static str,
    /// When the play gave nothing to lay.
    pub empty: &'static str,
}

/// One entry of the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub piece: Piece,
    pub title: &'static str,
    /// From back to front.
    pub art: &'static [Art],
    /// Ends the sentence "Tap for…".
    pub description: &'static str,
    /// How far apart it paints the things of a row, if it does.
    pub spacing: Option<i32>,
}

/// A number of a thing that a slider sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knob {
    pub name: &'static str,
    pub field: Field,
    /// Whether it is a time, in the unit of `at`.
    pub is_time: bool,
}

/// A place on the stage, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

/// Where the player was, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// How much of the course had passed, in pixels.
    pub along: i32,
    pub spot: Spot,
}

/// A course as the stage shows it.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub design: &'a Design,
    /// The `at` that an arena shows. `None` where time runs from left to right.
    pub moment: Option<i32>,
}

/// A look at whether a course can be cleared, which a page can spread over frames.
pub trait Check {
    /// Works for about a millisecond. `None` means that there is more to do.
    fn work(&mut self) -> Option<Verdict>;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// What it showed, and what it could not.
    pub words: String,
    /// A run that clears the course, if it found one.
    pub clear: Option<Tape>,
    /// Where it got stuck.
    pub blocked: Option<Sample>,
}

/// A game's side of the Maker. A *thing* is one of [`Editable::things`], and is named by its value.
/// The provided methods suit a game whose pieces each have their own `at`.
pub trait Editable: Sync {
    fn outline(&self) -> &'static Outline;

    /// Those that a first course needs come first, since a phone shows only seven at once.
    fn palette(&self) -> Vec<Brush>;

    fn title(&self, piece: Piece) -> &'static str {
        let brush = self.palette().into_iter().find(|it| it.piece == piece);
        brush.map_or(piece.word(), |brush| brush.title)
    }

    fn knobs(&self, piece: Piece) -> Vec<Knob>;

    /// `thing`, as near to `spot` as its piece allows.
    fn put(&self, showing: Showing, thing: Placed, spot: Spot) -> Placed;

    /// The spot that [`Editable::put`] would leave it at.
    fn anchor(&self, showing: Showing, thing: Placed) -> Spot;

    /// Where it can be picked up. None, if it does not show.
    fn grips(&self, showing: Showing, thing: Placed) -> Vec<Rect>;

    /// The one that Repeat puts after it.
    fn repeat(&self, design: &Design, thing: Placed) -> Option<Placed>;

    /// What Change makes of it.
    fn change(&self, _thing: Placed) -> Option<Placed> {
        None
    }

    fn draw_thing(&self, showing: Showing, thing: Placed, drawing: &mut Drawing);

    /// What lies behind the things, within `area`.
    fn draw_ground(&self, showing: Showing, area: Rect, drawing: &mut Drawing);

    /// Its class and its SVG path in a picture of the whole course.
    fn mark(&self, design: &Design, thing: Placed) -> (&'static str, String);

    /// Each thing by itself, with its `at`.
    fn things(&self, design: &Design) -> Vec<Placed> {
        design.singles().collect()
    }

    /// Without `gone`, and with `new`, for which it grows. A row stays a row until it loses a thing.
    fn edited(&self, design: &Design, gone: &[Placed], new: &[Placed]) -> Design {
        let (mut design, mut gone) = (design.clone(), gone.to_vec());
        for row in std::mem::take(&mut design.things) {
            let mut stays = |thing: &Placed| {
                let place = gone.iter().position(|it| it == thing);
                place.map(|place| gone.swap_remove(place)).is_none()
            };
            let kept = Vec::from_iter(row.singles().filter(&mut stays));
            match kept.len() == row.count as usize {
                true => design.things.push(row),
                false => design.things.extend(kept),
            }
        }
        design.things.extend(new);
        // In order along the course, a file is easy to read and a link is short.
        sort::by_key(&mut design.things, |thing| thing.at);
        let last = design.singles().map(|thing| thing.at).max().unwrap_or(0);
        while design.end() < last && design.seconds < *SECONDS.end() {
            design.seconds += 1;
        }
        design
    }

    /// What lies past the new finish is left out.
    fn with_seconds(&self, design: &Design, seconds: u32) -> Design {
        let mut design = design.clone();
        design.seconds = seconds;
        let past = Vec::from_iter(design.singles().filter(|thing| thing.at > design.end()));
        self.edited(&design, &past, &[])
    }

    /// Things keep their places, so the course takes as much longer as it needs to hold them.
    fn with_pace(&self, design: &Design, pace: u32) -> Design {
        let mut design = design.clone();
        design.pace = pace;
        let design = self.edited(&design, &[], &[]);
        self.with_seconds(&design, design.seconds)
    }

    /// The most that a person could score, in a game that has a goal.
    fn most_points(&self, _design: &Design) -> u32 {
        0
    }

    /// The course that the quick way is played on.
    fn to_record_on(&self, design: &Design) -> Design;

    /// The course that playing `tape` on `track` makes, unless that lays nothing. `track` is from
    /// [`Editable::to_record_on`], and things are `spread` times as far apart as usual.
    fn lay(&self, track: &Track, tape: &Tape, spread: i32) -> Option<Design>;

    /// What the player did in playing `tape` from `start`, as strokes.
    fn trace(&self, start: World, tape: &Tape) -> Vec<Vec<Sample>>;

    /// Where a mishap shows that happened `along` the course.
    fn mishap_spot(&self, along: i32, event: Event) -> Spot;

    fn check(&self, track: &Track) -> Box<dyn Check>;
}

impl Design {
    /// Its length in whole seconds, whatever its game measures it by.
    pub fn whole_seconds(&self) -> u32 {
        self.ticks() / TICKS_PER_SECOND
    }
}

impl Placed {
    /// With `field` as near to `value` as its piece allows.
    pub(crate) fn with(mut self, field: Field, value: i32) -> Placed {
        match self.piece.slot(field) {
            Some(slot) => self[field] = value.clamp(slot.min, slot.max),
            // Even a thing that only follows the one before has an `at` while it is edited.
            None if field == Field::At => self.at = value.max(0),
            None => {}
        }
        self
    }
}

impl Knob {
    pub(super) const fn new(name: &'static str, field: Field) -> Self {
        let is_time = matches!(field, Field::At | Field::Lasts);
        Self {
            name,
            field,
            is_time,
        }
    }
}

impl Spot {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) fn snapped(self) -> Self {
        let snapped = |length: i32| (length + GRID / 2).div_euclid(GRID) * GRID;
        Self::new(snapped(self.x), snapped(self.y))
    }

    pub(crate) fn distance_to(self, other: Spot) -> i32 {
        f64::from(other.x - self.x).hypot((other.y - self.y).into()) as i32
    }

    pub(crate) fn towards(self, other: Spot, length: i32) -> Spot {
        let share = f64::from(length) / f64::from(self.distance_to(other).max(1));
        let part = |from: i32, to: i32| from + (f64::from(to - from) * share).round() as i32;
        Spot::new(part(self.x, other.x), part(self.y, other.y))
    }

    pub(crate) fn point(self) -> (f32, f32) {
        (self.x as f32, self.y as f32)
    }

    /// The rectangle that reaches `half_width` to either side of it, and has no height.
    pub(crate) fn span(self, half_width: i32) -> Rect {
        let (x, y) = self.point();
        Rect::new(x, y, x, y).grown(half_width as f32, 0.0)
    }
}

/// Plays `tape` on `world`, and shows `visit` each tick's outcome.
pub(crate) fn replay(mut world: World, tape: &Tape, visit: &mut dyn FnMut(&World, &[Event])) {
    let mut events = Vec::new();
    for input in (0..).map_while(|tick| tape.at(tick)) {
        if world.is_over() {
            break;
        }
        events.clear();
        world.step(input, &mut events);
        visit(&world, &events);
    }
}

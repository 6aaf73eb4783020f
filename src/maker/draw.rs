//! The stage of an editor, as a draw list.

use std::f32::consts::FRAC_PI_2;

use super::check::Checking;
use super::hand::{START_SLACK, Work};
use super::stretch::{Stretch, span_of};
use super::{Drawing, Editor, Ink, Tool};
use crate::engine::course::Placed;
use crate::games::editing::{Layout, Sample, Spot};
use crate::games::{Decor, GameKind, editable};
use crate::scene::{Art, Rect, Sheet, Sprite};

/// Nothing that is drawn of a thing reaches further than this to either side of where it is held.
const REACH: f32 = 900.0;
const FINISH_REPEAT: f32 = 56.0;
/// A mark of a fall stays this far up, clear of the words along the foot of the stage.
const CAPTION_ROOM: f32 = 120.0;
const STAMP_OPACITY: f32 = 0.5;
const HALO_RADIUS: f32 = 46.0;
/// However far out the zoom is, pictures keep this much of their size.
const LEAST_SIZE: f32 = 0.4;
/// An arena shows as much of a run, before its moment and after, as lies within this length along.
const RUN_REACH: f32 = 240.0;

impl Editor {
    /// What its drawings of `game` are made from.
    pub fn sheets(game: GameKind) -> Vec<Sheet> {
        let outline = editable(game).outline();
        [
            &Decor::new(outline.scenery, Some(Default::default())).sheets(),
            outline.sheets,
        ]
        .concat()
    }

    /// It lies within the window's [frame](super::Window::frame).
    pub fn draw(&self) -> Drawing {
        let mut drawing = Drawing::default();
        self.game
            .draw_ground(self.showing(), self.window.area(), &mut drawing);
        for thing in self.things() {
            self.draw_thing(thing, &mut drawing);
        }
        let aim = self.aim();
        let mut stamp = Drawing::default();
        for thing in aim.map(|spot| self.stamp(spot)).unwrap_or_default() {
            self.draw_thing(thing, &mut stamp);
        }
        (drawing.sprites).extend(stamp.sprites.iter().map(|it| it.faded(STAMP_OPACITY)));
        self.draw_runs(&mut drawing);
        self.squeeze(&mut drawing);

        // The rest keeps its size and shape at any zoom.
        if self.window.moment().is_none() {
            self.draw_ends(&mut drawing);
            self.draw_stretch(aim, &mut drawing);
        }
        self.draw_pointers(aim, &mut drawing);
        drawing
    }

    /// Where the mouse or the keyboard's cursor is, while it is free to act.
    fn aim(&self) -> Option<Spot> {
        let mouse = self.hover.filter(|_| self.recogniser.followed().is_none());
        let aim = mouse.map(|it| self.window.spot_under(it)).or(self.cursor);
        aim.filter(|_| self.drag.is_none() && self.selected.is_none())
    }

    fn draw_thing(&self, thing: Placed, drawing: &mut Drawing) {
        let (area, x) = (self.window.area(), self.window.along(thing.at));
        let length = self.window.along(thing.size + thing.beats + thing.lasts);
        if self.window.moment().is_some()
            || (area.left - REACH - length..area.right + REACH).contains(&x)
        {
            self.game.draw_thing(self.showing(), thing, drawing);
        }
    }

    fn draw_runs(&self, drawing: &mut Drawing) {
        if let Some(played) = &self.played {
            self.draw_strokes(Ink::Test, &played.strokes, drawing);
            for (x, y) in played.mishaps.iter().filter_map(|&it| self.point_of(it)) {
                let y = y.min(self.window.area().bottom - CAPTION_ROOM);
                drawing
                    .sprites
                    .push(Sprite::new(Art::HURT, x, y).faded(0.7));
            }
        }
        if let Some(Checking::Done { way, .. }) = &self.check {
            self.draw_strokes(Ink::Way, way, drawing);
        }
    }

    fn draw_strokes(&self, ink: Ink, strokes: &[Vec<Sample>], drawing: &mut Drawing) {
        // From afar, an arena's things show where they appear, which is not where a run meets them.
        if self.game.outline().layout == Layout::Arena && self.window.is_far() {
            return;
        }
        for stroke in strokes {
            drawing.trail(
                ink,
                stroke.iter().filter_map(|&it| self.point_of(it)).collect(),
            );
        }
    }

    /// `None` if it is not near what the stage shows.
    fn point_of(&self, sample: Sample) -> Option<(f32, f32)> {
        let ((left, right), along) = (self.window.sides(), sample.along as f32);
        let (x, y) = sample.spot.point();
        let x = if self.window.moment().is_some() {
            x
        } else {
            along
        };
        (left - RUN_REACH..right + RUN_REACH)
            .contains(&along)
            .then_some((x, y))
    }

    fn squeeze(&self, drawing: &mut Drawing) {
        let (squeeze, frame) = (self.window.squeeze(), self.window.frame());
        let size = self.picture_size();
        for (_, wash) in &mut drawing.washes {
            (wash.left, wash.right) = (wash.left * squeeze, wash.right * squeeze);
        }
        let lines = drawing.trails.iter_mut().chain(&mut drawing.marks);
        lines
            .flat_map(|line| &mut line.points)
            .for_each(|(x, _)| *x *= squeeze);
        drawing.sprites.retain_mut(|sprite| {
            *sprite = Sprite {
                x: sprite.x * squeeze,
                ..sprite.scaled(size, size)
            };
            let reach = 2.0 * sprite.half_size().0;
            (frame.left - reach..frame.right + reach).contains(&sprite.x)
        });
    }

    fn draw_ends(&self, drawing: &mut Drawing) {
        let (frame, first_at) = (self.window.frame(), self.game.outline().first_at);
        let (start, end) = (
            self.x_of(first_at - START_SLACK.min(first_at)),
            self.x_of(self.shown().end()),
        );
        drawing.washes.push((
            Ink::Outside,
            Rect {
                right: start.max(frame.left),
                ..frame
            },
        ));
        if end < frame.right + FINISH_REPEAT {
            drawing.washes.push((
                Ink::Outside,
                Rect {
                    left: end.min(frame.right),
                    ..frame
                },
            ));
            let (size, repeat) = (self.picture_size(), FINISH_REPEAT * self.picture_size());
            let [first, last] = [frame.top, frame.bottom].map(|y| (y / repeat).round() as i32);
            let post = |number: i32| {
                Sprite::new(Art::FINISH, end + repeat / 2.0, number as f32 * repeat)
                    .scaled(size, size)
            };
            drawing.sprites.splice(..0, (first..=last).map(post));
        }
    }

    fn draw_stretch(&self, aim: Option<Spot>, drawing: &mut Drawing) {
        let span = match (self.work(), &self.stretch) {
            (Some(Work::Mark { from, to }), _) => Some((from, to)),
            (Some(Work::Slide { start, .. }), _) => span_of(&self.marked_from(start)),
            (_, &Stretch::Begun(from)) => {
                Some((from, aim.map_or(from, |it| self.window.at_of(it))))
            }
            _ => span_of(self.marked()),
        };
        let Some((from, to)) = span else { return };
        // Marked things lie within it, not on its sides.
        let slack = if self.marked().first().is_some_and(|it| it.beats == 0) {
            18.0
        } else {
            0.0
        };
        let (left, right) = (
            self.x_of(from.min(to)) - slack,
            self.x_of(from.max(to)) + slack,
        );
        let frame = self.window.frame();
        drawing.washes.push((
            Ink::Stretch,
            Rect {
                left,
                right,
                ..frame
            },
        ));
        for side in [left, right] {
            drawing.mark(Ink::Pointer, vec![(side, frame.top), (side, frame.bottom)]);
        }
    }

    fn draw_pointers(&self, aim: Option<Spot>, drawing: &mut Drawing) {
        let picks = self.tool != Tool::Stretch && !self.window.is_far();
        let aimed_at = aim.filter(|_| picks).and_then(|spot| self.thing_near(spot));
        let grips = |thing| self.game.grips(self.showing(), thing);
        let halos = match self.work() {
            Some(Work::Carry { carried, .. }) => grips(carried),
            Some(Work::Stroke { last }) => vec![last.span(0)],
            _ => self.selected.or(aimed_at).map(grips).unwrap_or_default(),
        };
        let squeeze = self.window.squeeze();
        for halo in halos {
            let halo = Rect {
                left: halo.left * squeeze,
                right: halo.right * squeeze,
                ..halo
            };
            drawing.mark(Ink::Pointer, outline(halo, HALO_RADIUS));
        }
        if let Some(Checking::Done {
            blocked: Some(blocked),
            ..
        }) = self.check
            && let Some((x, y)) = self.point_of(blocked)
        {
            let (x, y) = (x * squeeze, y.min(self.window.area().bottom - CAPTION_ROOM));
            drawing.mark(Ink::Blocked, outline(Rect::new(x, y, x, y), HALO_RADIUS));
            cross(Ink::Blocked, (x, y), (18.0, 18.0), drawing);
        }
        if let Some((x, y)) = self.cursor.map(Spot::point) {
            cross(Ink::Pointer, (x * squeeze, y), (16.0, 0.0), drawing);
        }
    }

    fn picture_size(&self) -> f32 {
        self.window.squeeze().sqrt().max(LEAST_SIZE)
    }

    fn x_of(&self, at: i32) -> f32 {
        self.window.along(at) * self.window.squeeze()
    }
}

/// The line that keeps `radius` from `rect` all the way round.
fn outline(rect: Rect, radius: f32) -> Vec<(f32, f32)> {
    const SIDES_A_CORNER: u8 = 8;
    let Rect {
        left,
        top,
        right,
        bottom,
    } = rect;
    let mut points = Vec::new();
    for (quarter, (x, y)) in
        (0_u8..).zip([(right, bottom), (left, bottom), (left, top), (right, top)])
    {
        for side in 0..=SIDES_A_CORNER {
            let turn = f32::from(quarter) + f32::from(side) / f32::from(SIDES_A_CORNER);
            let (sin, cos) = (FRAC_PI_2 * turn).sin_cos();
            points.push((x + radius * cos, y + radius * sin));
        }
    }
    points.push(points[0]);
    points
}

/// Two strokes at right angles, one of which ends at `tip` from the centre.
fn cross(ink: Ink, (x, y): (f32, f32), tip: (f32, f32), drawing: &mut Drawing) {
    for (dx, dy) in [tip, (-tip.1, tip.0)] {
        drawing.mark(ink, vec![(x - dx, y - dy), (x + dx, y + dy)]);
    }
}

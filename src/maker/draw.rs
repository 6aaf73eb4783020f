//! The stage of an editor, as a draw list. All places are in pixels of course.

use std::f32::consts::TAU;

use super::flight::PathSearch;
use super::hand::{Clip, Work, first_place};
use super::{Editor, Spot, Tool, hit};
use crate::engine::course::Placed;
use crate::games::raccoon::tuning::START_Y;
use crate::games::raccoon::{Finding, Kind, piece_path, piece_sprites};
use crate::scene::{Art, DrawList, Rect, Sprite};

/// No picture of a thing reaches further than this to either side of it, and no path.
const ART_REACH: f32 = 120.0;
const PATH_REACH: f32 = 900.0;
const FINISH_REPEAT: f32 = 56.0;
/// A mark of a fall stays this far up, clear of the words along the foot of the stage.
const CAPTION_ROOM: f32 = 120.0;
const STAMP_OPACITY: f32 = 0.5;
const HALO_RADIUS: f32 = 54.0;
const HANDLE_RADIUS: f32 = 26.0;

/// What a line or a wash is for, which decides how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Where nothing can be put.
    Outside,
    /// A stretch being copied.
    Stretch,
    /// Where a moving thing comes from.
    Path,
    /// The last test flight.
    Flight,
    /// The way that the check found.
    Way,
    /// Where the check found none.
    Blocked,
    /// The selection, handles and the keyboard's cursor.
    Pointer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub ink: Ink,
    pub points: Vec<(f32, f32)>,
}

/// From back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub washes: Vec<(Ink, Rect)>,
    pub trails: Vec<Line>,
    pub sprites: DrawList,
    pub marks: Vec<Line>,
}

impl Editor {
    pub fn draw(&self) -> Drawing {
        let mut pen = Pen {
            area: self.window.area(),
            drawing: Drawing::default(),
        };
        self.draw_ends(&mut pen);
        self.shown()
            .singles()
            .for_each(|thing| pen.thing(thing, 1.0));
        self.draw_flights(&mut pen);
        self.draw_hand(&mut pen);
        pen.drawing
    }

    fn draw_ends(&self, pen: &mut Pen) {
        let (area, end) = (pen.area, self.shown().end() as f32);
        pen.wash(Ink::Outside, area.left, first_place() as f32 - 40.0);
        pen.wash(Ink::Outside, end, area.right);
        pen.sprite(Art::FLY, 0.0, START_Y as f32);
        let [first, last] = [area.top, area.bottom].map(|y| (y / FINISH_REPEAT).round() as i32);
        for repeat in first..=last {
            pen.sprite(Art::FINISH, end, repeat as f32 * FINISH_REPEAT);
        }
    }

    fn draw_flights(&self, pen: &mut Pen) {
        if let Some(flown) = &self.flown {
            pen.trail(Ink::Flight, &flown.line);
            for &(at, y) in &flown.hits {
                let y = (y as f32).min(pen.area.bottom - CAPTION_ROOM);
                let sprite = Sprite::new(Art::HURT, at as f32, y).faded(0.7);
                pen.drawing.sprites.push(sprite);
            }
        }
        match &self.check {
            Some(PathSearch::Done(Finding::Through { line, .. })) => pen.trail(Ink::Way, line),
            &Some(PathSearch::Done(Finding::Blocked { at, y })) => {
                let y = y.min((pen.area.bottom - CAPTION_ROOM) as i32);
                let spot = Spot::new(at, y);
                pen.ring(Ink::Blocked, spot, HALO_RADIUS * 0.8);
                pen.cross(Ink::Blocked, spot, (18.0, 18.0));
            }
            Some(PathSearch::Searching(_)) | None => {}
        }
    }

    fn draw_hand(&self, pen: &mut Pen) {
        let mouse = self.hover.filter(|_| self.recogniser.followed().is_none());
        let aim = mouse.map(|it| self.window.spot_under(it)).or(self.cursor);
        let aim = aim.filter(|_| self.drag.is_none() && self.selected.is_none());
        for thing in aim.map(|spot| self.stamp(spot)).unwrap_or_default() {
            pen.thing(thing, STAMP_OPACITY);
        }

        let stretch = match (self.work(), &self.clip) {
            (Some(Work::Mark { from, to }), _) | (_, &Clip::Full { from, to, .. }) => {
                Some((from, to))
            }
            (_, &Clip::Begun(from)) => Some((from, aim.map_or(from, |spot| spot.at))),
            (_, Clip::Empty) => None,
        };
        if let Some((from, to)) = stretch {
            let (left, right) = (from.min(to) as f32, from.max(to) as f32);
            pen.wash(Ink::Stretch, left, right);
            for side in [left, right] {
                let points = vec![(side, pen.area.top), (side, pen.area.bottom)];
                pen.mark(Ink::Pointer, points);
            }
        }

        let aimed_at = aim.and_then(|spot| self.thing_near(spot));
        let singled_out = self
            .selected
            .or(aimed_at.filter(|_| self.tool != Tool::Copy));
        let halos = match self.work() {
            Some(Work::Carry { thing, .. }) => halos_of(thing),
            Some(Work::Stroke { last }) => vec![last],
            _ => singled_out.map(halos_of).unwrap_or_default(),
        };
        for spot in halos {
            pen.ring(Ink::Pointer, spot, HALO_RADIUS);
        }
        if let Some(cursor) = self.cursor {
            pen.cross(Ink::Pointer, cursor, (16.0, 0.0));
        }
    }
}

/// A gate has one on each tip, since its gap often holds something else.
fn halos_of(thing: Placed) -> Vec<Spot> {
    match Kind::of(thing.piece) {
        Some(Kind::Gate) => [-1, 1]
            .map(|side| Spot::new(thing.at, thing.y + side * (thing.size / 2 + 20)))
            .into(),
        _ => vec![hit::handle(thing)],
    }
}

/// Leaves out what lies beyond the sides of `area`.
struct Pen {
    area: Rect,
    drawing: Drawing,
}

impl Pen {
    fn shows(&self, left: f32, right: f32) -> bool {
        right > self.area.left && left < self.area.right
    }

    fn thing(&mut self, thing: Placed, opacity: f32) {
        let (left, right) = (thing.at as f32, (thing.at + thing.size) as f32);
        if self.shows(left - PATH_REACH, right + PATH_REACH) {
            let (ink, points) = (Ink::Path, piece_path(&thing));
            if !points.is_empty() {
                self.drawing.trails.push(Line { ink, points });
            }
        }
        if self.shows(left - ART_REACH, right + ART_REACH) {
            let sprites = piece_sprites(&thing).into_iter();
            (self.drawing.sprites).extend(sprites.map(|sprite| sprite.faded(opacity)));
            if hit::is_column(thing) && opacity == 1.0 {
                self.ring(Ink::Pointer, hit::handle(thing), HANDLE_RADIUS);
                self.arrows(hit::handle(thing));
            }
        }
    }

    fn sprite(&mut self, art: Art, at: f32, y: f32) {
        if self.shows(at - ART_REACH, at + ART_REACH) {
            self.drawing.sprites.push(Sprite::new(art, at, y));
        }
    }

    fn wash(&mut self, ink: Ink, left: f32, right: f32) {
        if left < right && self.shows(left, right) {
            let area = Rect::new(left, self.area.top, right, self.area.bottom);
            self.drawing.washes.push((ink, area));
        }
    }

    fn trail(&mut self, ink: Ink, line: &[(i32, i32)]) {
        let points = line.iter().map(|&(at, y)| (at as f32, y as f32));
        let points = points.filter(|&(at, _)| self.shows(at - ART_REACH, at + ART_REACH));
        let points = points.collect();
        self.drawing.trails.push(Line { ink, points });
    }

    fn mark(&mut self, ink: Ink, points: Vec<(f32, f32)>) {
        self.drawing.marks.push(Line { ink, points });
    }

    fn ring(&mut self, ink: Ink, centre: Spot, radius: f32) {
        const SIDES: u8 = 32;
        let corner = |side: u8| {
            let (sin, cos) = (TAU * f32::from(side) / f32::from(SIDES)).sin_cos();
            offset(centre, (radius * cos, radius * sin))
        };
        self.mark(ink, (0..=SIDES).map(corner).collect());
    }

    /// Two strokes at right angles, one of which ends at `tip` from the centre.
    fn cross(&mut self, ink: Ink, centre: Spot, tip: (f32, f32)) {
        for (x, y) in [tip, (-tip.1, tip.0)] {
            self.mark(ink, vec![offset(centre, (-x, -y)), offset(centre, (x, y))]);
        }
    }

    /// They say that a handle moves sideways.
    fn arrows(&mut self, centre: Spot) {
        for side in [-1.0, 1.0] {
            let corners = [(6.0, -8.0), (14.0, 0.0), (6.0, 8.0)];
            let points = corners.map(|(x, y)| offset(centre, (side * x, y)));
            self.mark(Ink::Pointer, points.into());
        }
    }
}

fn offset(spot: Spot, (x, y): (f32, f32)) -> (f32, f32) {
    (spot.at as f32 + x, spot.y as f32 + y)
}

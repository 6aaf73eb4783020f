//! The part of the course that the stage shows.
//!
//! Zooming out squeezes time alone, so the sky keeps its height however long the course is.

use super::Pointer;
use crate::games::editing::{Layout, Outline, Spot};
use crate::scene::{Layer, Rect, Shot, Viewport, WIDTH};

/// How much shows before the start and after the finish, in pixels that are not squeezed.
const LEAD_IN: f32 = 70.0;
const LEAD_OUT: f32 = 220.0;
/// The same after the finish, with the whole course in view.
const LEAST_LEAD_OUT: f32 = 40.0;
/// An arena gives way to the course along time once that is squeezed further than this.
const ARENA_SQUEEZE: f32 = 0.8;
/// Even a course that fits can be zoomed out this far.
const SHORT_COURSE_SQUEEZE: f32 = 0.75;
/// Squeezed further than this, things are too close together to pick one out.
const FAR_SQUEEZE: f32 = 0.3;
/// A fling loses all but 1/e of its speed in this long.
const GLIDE_MS: f32 = 280.0;
/// In CSS pixels a millisecond. Below it, a glide stops.
const SLOWEST_GLIDE: f32 = 0.05;
const FASTEST_GLIDE: f32 = 5.0;
/// A drag this near a side, in CSS pixels, scrolls that way.
const EDGE: f32 = 28.0;
const EDGE_SPEED: f32 = 0.35;
/// How far inside the stage the keyboard's cursor is kept.
const MARGIN: f32 = 70.0;

/// It frames the world as the game does, so that close up, things are as large here as in play.
/// Lengths *along* the course are in pixels, at [`Outline::unit`] to a unit of `at`.
#[derive(Clone, Copy)]
pub struct Window {
    outline: &'static Outline,
    shot: Shot,
    size: (f32, f32),
    /// How far along its left side is, or an arena's moment.
    left: f32,
    end: f32,
    /// From 1, close up, down to what shows the whole course.
    squeeze: f32,
    /// In CSS pixels a millisecond.
    glide: f32,
}

impl Window {
    /// `end` is in the unit of `at`, as it is for [`Window::set_end`].
    pub(super) fn new(outline: &'static Outline, end: i32) -> Self {
        let size = (960.0, 640.0);
        let shot = shot_for(outline, size);
        let mut window = Self {
            outline,
            shot,
            size,
            left: f32::MIN,
            end: 0.0,
            squeeze: 1.0,
            glide: 0.0,
        };
        window.set_end(end);
        window
    }

    pub fn shot(&self) -> Shot {
        self.shot
    }

    /// In CSS pixels.
    pub fn size(&self) -> (f32, f32) {
        self.size
    }

    /// What it shows of a [`Drawing`](super::Drawing), whose lengths are already squeezed.
    pub fn frame(&self) -> Rect {
        let scale = self.shot.scale();
        let top = -self.shot.screen_y(0.0) / scale;
        let left = match self.moment() {
            Some(_) => -self.shot.screen_x(-WIDTH / 2.0) / scale,
            None => self.left * self.squeeze,
        };
        Rect::new(
            left,
            top,
            left + self.size.0 / scale,
            top + self.size.1 / scale,
        )
    }

    /// How far left to move the copies of `layer`, in CSS pixels.
    pub fn shift_of(&self, layer: &Layer, is_calm: bool) -> f32 {
        let travel = if self.outline.layout == Layout::Scroll {
            self.frame().left
        } else {
            0.0
        };
        layer.shift(&self.shot, travel, is_calm)
    }

    /// What it shows, as [`Spot`]s measure.
    pub(super) fn area(&self) -> Rect {
        let (frame, squeeze) = (self.frame(), self.squeeze());
        Rect {
            left: frame.left / squeeze,
            right: frame.right / squeeze,
            ..frame
        }
    }

    /// What a length across the stage is drawn at.
    pub(super) fn squeeze(&self) -> f32 {
        if self.moment().is_some() {
            1.0
        } else {
            self.squeeze
        }
    }

    /// The `at` that it shows, if it shows an arena.
    pub(super) fn moment(&self) -> Option<i32> {
        self.is_arena().then(|| self.at(self.left))
    }

    pub(super) fn is_whole(&self) -> bool {
        self.squeeze <= self.least_squeeze()
    }

    /// Whether single things are out of reach, so that a press zooms in.
    pub(super) fn is_far(&self) -> bool {
        match self.outline.layout {
            Layout::Scroll => self.squeeze < FAR_SQUEEZE,
            Layout::Arena => !self.is_arena(),
        }
    }

    pub(super) fn along(&self, at: i32) -> f32 {
        (at * self.outline.unit) as f32
    }

    /// The nearest `at`.
    pub(super) fn at(&self, along: f32) -> i32 {
        (along / self.outline.unit as f32).round() as i32
    }

    /// The time that `spot` stands for.
    pub(super) fn at_of(&self, spot: Spot) -> i32 {
        self.moment().unwrap_or(self.at(spot.x as f32))
    }

    pub(super) fn end(&self) -> f32 {
        self.end
    }

    /// How far along its sides are. An arena's are both at its moment.
    pub(super) fn sides(&self) -> (f32, f32) {
        (self.left, self.left + self.width())
    }

    pub(super) fn resize(&mut self, size: (f32, f32)) {
        self.reshape(|it| (it.shot, it.size) = (shot_for(it.outline, size), size));
    }

    pub(super) fn set_end(&mut self, end: i32) {
        self.reshape(|it| it.end = it.along(end));
    }

    /// What is `about` CSS pixels from its left side, or else in its middle, stays there.
    pub(super) fn zoom(&mut self, factor: f32, about: Option<f32>) {
        self.stop();
        let share = about.map_or(0.5, |x| x / self.size.0);
        let along = self.left + share * self.width();
        self.squeeze = (self.squeeze * factor).clamp(self.least_squeeze(), 1.0);
        self.scroll_to(along - share * self.width());
    }

    pub(super) fn spot_under(&self, pointer: Pointer) -> Spot {
        let (frame, scale) = (self.frame(), self.shot.scale());
        let (x, y) = (
            frame.left + pointer.x / scale,
            frame.top + pointer.y / scale,
        );
        Spot::new((x / self.squeeze()).round() as i32, y.round() as i32)
    }

    /// How far it has scrolled, from 0 to 1.
    pub(super) fn progress(&self) -> f32 {
        (self.left - self.first_left()) / (self.last_left() - self.first_left()).max(1.0)
    }

    pub(super) fn set_progress(&mut self, progress: f32) {
        self.stop();
        self.scroll_to(self.first_left() + progress * (self.last_left() - self.first_left()));
    }

    pub(super) fn scroll_by(&mut self, css_pixels: f32) {
        self.scroll_to(self.left + css_pixels / self.shot.scale() / self.squeeze);
    }

    pub(super) fn centre_on(&mut self, along: f32) {
        self.stop();
        self.scroll_to(along - self.width() / 2.0);
    }

    /// Scrolls as little as it can to show `spot`. An arena always does show it.
    pub(super) fn reveal(&mut self, spot: Spot) {
        if !self.is_arena() {
            self.stop();
            let (x, margin) = (spot.x as f32, MARGIN / self.squeeze);
            self.scroll_to(self.left.max(x + margin - self.width()).min(x - margin));
        }
    }

    pub(super) fn fling(&mut self, speed: f32) {
        self.glide = speed.clamp(-FASTEST_GLIDE, FASTEST_GLIDE) * f32::from(self.can_scroll(speed));
    }

    pub(super) fn stop(&mut self) {
        self.glide = 0.0;
    }

    pub(super) fn is_gliding(&self) -> bool {
        self.glide.abs() >= SLOWEST_GLIDE
    }

    pub(super) fn glide_for(&mut self, ms: f32) {
        if self.is_gliding() {
            let left_over = (-ms / GLIDE_MS).exp();
            self.scroll_by(self.glide * GLIDE_MS * (1.0 - left_over));
            self.fling(self.glide * left_over);
        }
    }

    /// How fast a drag at `pointer` scrolls it, in CSS pixels a millisecond.
    pub(super) fn pull_of(&self, pointer: Pointer) -> Option<f32> {
        let side = f32::from(pointer.x > self.size.0 - EDGE) - f32::from(pointer.x < EDGE);
        (!self.is_arena() && self.can_scroll(side)).then_some(side * EDGE_SPEED)
    }

    fn is_arena(&self) -> bool {
        self.outline.layout == Layout::Arena && self.squeeze > ARENA_SQUEEZE
    }

    /// How much of the course's length it shows.
    fn width(&self) -> f32 {
        if self.is_arena() {
            0.0
        } else {
            self.size.0 / self.shot.scale() / self.squeeze
        }
    }

    fn least_squeeze(&self) -> f32 {
        let room = self.size.0 / self.shot.scale() - LEAD_IN - LEAST_LEAD_OUT;
        (room.max(1.0) / self.end).min(SHORT_COURSE_SQUEEZE)
    }

    /// A view of the whole course stays one.
    fn reshape(&mut self, change: impl FnOnce(&mut Self)) {
        let was_whole = self.is_whole();
        change(self);
        let least = self.least_squeeze();
        self.squeeze = if was_whole {
            least
        } else {
            self.squeeze.max(least)
        };
        self.scroll_to(self.left);
    }

    fn can_scroll(&self, way: f32) -> bool {
        (way < 0.0 && self.left > self.first_left()) || (way > 0.0 && self.left < self.last_left())
    }

    fn first_left(&self) -> f32 {
        if self.is_arena() {
            0.0
        } else {
            -LEAD_IN / self.squeeze
        }
    }

    fn last_left(&self) -> f32 {
        match self.is_arena() {
            true => self.end,
            false if self.is_whole() => self.first_left(),
            false => self.end + LEAD_OUT.max(LEAST_LEAD_OUT / self.squeeze) - self.width(),
        }
        .max(self.first_left())
    }

    fn scroll_to(&mut self, left: f32) {
        self.left = left.min(self.last_left()).max(self.first_left());
    }
}

fn shot_for(outline: &Outline, (width, height): (f32, f32)) -> Shot {
    let viewport = Viewport {
        width,
        height,
        play_area: Rect::new(0.0, 0.0, width, height),
    };
    Shot::new(
        outline.scenery.staging(),
        viewport,
        outline.layout == Layout::Arena,
    )
}

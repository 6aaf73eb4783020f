//! The part of the course that the stage shows.

use super::{Pointer, Spot};
use crate::games::GameKind;
use crate::scene::{Layer, Rect, Shot, Viewport};

/// How much shows before the start, and after the finish, in pixels of course.
const LEAD_IN: f32 = 70.0;
const LEAD_OUT: f32 = 220.0;
/// A fling loses all but 1/e of its speed in this long.
const GLIDE_MS: f32 = 280.0;
/// In CSS pixels a millisecond. Below it, a glide stops.
const SLOWEST_GLIDE: f32 = 0.05;
const FASTEST_GLIDE: f32 = 5.0;
/// A drag this near a side, in CSS pixels, scrolls that way.
const EDGE: f32 = 28.0;
const EDGE_SPEED: f32 = 0.35;
/// How far inside the stage the keyboard's cursor is kept, in pixels of course.
const MARGIN: f32 = 70.0;

/// It frames the sky as the game does, so that things are as large here as they are in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    shot: Shot,
    size: (f32, f32),
    /// The place along the course at its left side.
    left: f32,
    end: f32,
    /// In CSS pixels a millisecond.
    glide: f32,
}

impl Window {
    pub(super) fn new(end: i32) -> Self {
        let size = (960.0, 640.0);
        Self {
            shot: shot_for(size),
            size,
            left: -LEAD_IN,
            end: end as f32,
            glide: 0.0,
        }
    }

    pub fn shot(&self) -> Shot {
        self.shot
    }

    /// In CSS pixels.
    pub fn size(&self) -> (f32, f32) {
        self.size
    }

    /// What it shows, in pixels of course.
    pub fn area(&self) -> Rect {
        let scale = self.shot.scale();
        let top = -self.shot.screen_y(0.0) / scale;
        let bottom = top + self.size.1 / scale;
        Rect::new(self.left, top, self.left + self.width(), bottom)
    }

    /// How far left to move the copies of `layer`, in CSS pixels.
    pub fn shift_of(&self, layer: &Layer, is_calm: bool) -> f32 {
        layer.shift(&self.shot, self.left, is_calm)
    }

    pub(super) fn resize(&mut self, size: (f32, f32)) {
        (self.shot, self.size) = (shot_for(size), size);
        self.scroll_to(self.left);
    }

    pub(super) fn set_end(&mut self, end: i32) {
        self.end = end as f32;
        self.scroll_to(self.left);
    }

    pub(super) fn width(&self) -> f32 {
        self.size.0 / self.shot.scale()
    }

    pub(super) fn spot_under(&self, pointer: Pointer) -> Spot {
        let (area, scale) = (self.area(), self.shot.scale());
        let (at, y) = (area.left + pointer.x / scale, area.top + pointer.y / scale);
        Spot::new(at.round() as i32, y.round() as i32)
    }

    /// Its sides, as shares of the course.
    pub(super) fn shares(&self) -> (f32, f32) {
        let share = |at: f32| (at / self.end).clamp(0.0, 1.0);
        (share(self.left), share(self.left + self.width()))
    }

    /// How far it has scrolled, from 0 to 1.
    pub(super) fn progress(&self) -> f32 {
        (self.left + LEAD_IN) / (self.last_left() + LEAD_IN).max(1.0)
    }

    pub(super) fn set_progress(&mut self, progress: f32) {
        self.stop();
        self.scroll_to(progress * (self.last_left() + LEAD_IN) - LEAD_IN);
    }

    pub(super) fn scroll_by(&mut self, css_pixels: f32) {
        self.scroll_to(self.left + css_pixels / self.shot.scale());
    }

    pub(super) fn centre_on(&mut self, at: f32) {
        self.stop();
        self.scroll_to(at - self.width() / 2.0);
    }

    /// Scrolls as little as it can to show `at`.
    pub(super) fn reveal(&mut self, at: i32) {
        self.stop();
        let left = self.left.max(at as f32 + MARGIN - self.width());
        self.scroll_to(left.min(at as f32 - MARGIN));
    }

    pub(super) fn fling(&mut self, speed: f32) {
        self.glide = speed.clamp(-FASTEST_GLIDE, FASTEST_GLIDE);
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
            self.glide *= left_over * f32::from(self.can_scroll(self.glide));
        }
    }

    /// How fast a drag at `pointer` scrolls it, in CSS pixels a millisecond.
    pub(super) fn pull_of(&self, pointer: Pointer) -> Option<f32> {
        let side = f32::from(pointer.x > self.size.0 - EDGE) - f32::from(pointer.x < EDGE);
        self.can_scroll(side).then_some(side * EDGE_SPEED)
    }

    fn can_scroll(&self, way: f32) -> bool {
        (way < 0.0 && self.left > -LEAD_IN) || (way > 0.0 && self.left < self.last_left())
    }

    fn last_left(&self) -> f32 {
        (self.end + LEAD_OUT - self.width()).max(-LEAD_IN)
    }

    fn scroll_to(&mut self, left: f32) {
        self.left = left.min(self.last_left()).max(-LEAD_IN);
    }
}

fn shot_for((width, height): (f32, f32)) -> Shot {
    let viewport = Viewport {
        width,
        height,
        play_area: Rect::new(0.0, 0.0, width, height),
    };
    Shot::new(GameKind::Raccoon.staging(), viewport, false)
}

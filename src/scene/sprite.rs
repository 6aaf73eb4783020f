//! One entry of the draw list.

use super::Art;

/// Sprites from back to front.
pub type DrawList = Vec<Sprite>;

/// A picture centred on a point of the world, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub art: Art,
    pub x: f32,
    pub y: f32,
    /// Negative mirrors the picture.
    pub scale_x: f32,
    pub scale_y: f32,
    /// Clockwise, in radians.
    pub rotation: f32,
    pub opacity: f32,
}

impl Sprite {
    pub(crate) fn new(art: Art, x: f32, y: f32) -> Self {
        Self {
            art,
            x,
            y,
            scale_x: 1.0,
            scale_y: 1.0,
            rotation: 0.0,
            opacity: 1.0,
        }
    }

    /// Whether it is upright and at its natural size.
    pub fn is_plain(&self) -> bool {
        (self.scale_x, self.scale_y, self.rotation) == (1.0, 1.0, 0.0)
    }

    /// Half of its cell's width and height as drawn, rotation aside.
    pub(crate) fn half_size(&self) -> (f32, f32) {
        let layout = self.art.sheet.layout();
        (
            layout.cell_width as f32 * self.scale_x.abs() / 2.0,
            layout.cell_height as f32 * self.scale_y.abs() / 2.0,
        )
    }

    pub(crate) fn scaled(self, x: f32, y: f32) -> Self {
        Self {
            scale_x: self.scale_x * x,
            scale_y: self.scale_y * y,
            ..self
        }
    }

    pub(crate) fn rotated(self, rotation: f32) -> Self {
        Self { rotation, ..self }
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self {
            opacity: self.opacity * opacity,
            ..self
        }
    }
}

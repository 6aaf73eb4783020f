//! A ring that points something out.

use super::{Art, DrawList, Sprite, View, wave};
use crate::engine::units::{Fixed, Point, to_pixels};

/// The radius of the picture, whose line is thin, and the sizes at which it is drawn to thicken that.
const ART_RADIUS: f32 = 27.0;
const SIZES: [f32; 2] = [1.0, 1.08];
const THROBS_PER_SECOND: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Halo {
    pub at: Point,
    /// How far it moved in the last tick.
    pub velocity: Point,
    pub radius: Fixed,
}

impl Halo {
    pub(super) fn draw(&self, view: &View, list: &mut DrawList) {
        let throb = 0.06 * wave(view.seconds * THROBS_PER_SECOND) * f32::from(!view.calm);
        let x = view.between(self.at.x, self.velocity.x);
        let ring = Sprite::new(Art::RING, x, view.between(self.at.y, self.velocity.y));
        let sizes = SIZES.map(|size| (size + throb) * to_pixels(self.radius) / ART_RADIUS);
        list.extend(sizes.map(|size| ring.scaled(size, size)));
    }
}

//! Reflex is made of elements, so its stage is empty.

use crate::games::reflex::Reflex;
use crate::scene::{DrawList, Framing, Scene, Sketch, Staging, View};

pub(super) const STAGING: Staging = Staging {
    sheets: &[],
    poses: 0..0,
    backdrops: &[],
    land_backdrops: &["", "", ""],
    layers: &[],
    other_files: &["art/faces.svg", "art/fairground.svg"],
    framing: Framing::WHOLE_WORLD,
};

impl Scene for Reflex {
    fn staging(&self) -> &'static Staging {
        &STAGING
    }

    fn draw_course(&self, _: &View, _: &mut Sketch) {}

    fn draw_player(&self, _: &View, _: &mut DrawList) {}
}

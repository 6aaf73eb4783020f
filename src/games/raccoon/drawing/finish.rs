//! Draws the finish ribbon of a designed course.

use super::STAGING;
use super::things::{presence, presence_at_height};
use crate::engine::units::Fixed;
use crate::games::raccoon::Script;
use crate::games::raccoon::tuning::FLYER_X;
use crate::scene::{Art, DrawList, Sprite, View};

const RIBBON_LENGTH: usize = 56;

pub(super) fn draw(script: &Script, pace: Fixed, view: &View, list: &mut DrawList) {
    let x = view.between(FLYER_X + script.left(), -pace);
    if presence(x) == 0.0 {
        return;
    }
    let reach = STAGING.framing.reach;
    for y in (reach.top as i32..reach.bottom as i32).step_by(RIBBON_LENGTH) {
        let shown = presence(x) * presence_at_height(y as f32);
        list.push(Sprite::new(Art::FINISH, x, y as f32).faded(shown));
    }
}

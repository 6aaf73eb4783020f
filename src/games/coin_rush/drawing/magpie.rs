//! Draws the magpie, and what it gives notice of.

use super::swell;
use crate::engine::units::to_pixels;
use crate::games::coin_rush::{CoinRush, Pose, Swoop};
use crate::scene::{Art, Notable, Sketch, Sprite, View, wave};

pub(super) fn draw(game: &CoinRush, view: &View, sketch: &mut Sketch) {
    let (magpie, swoop) = (game.magpie(), game.swoop());
    let sway = |per_second| {
        let amount = if view.calm { 0.0 } else { 1.0 };
        amount * wave(view.seconds * per_second)
    };
    let facing = magpie.facing as f32;
    let x = view.between(magpie.position.x, magpie.velocity.x);
    let y = view.between(magpie.position.y, magpie.velocity.y) + 3.0 * sway(1.4);
    let (art, lean) = match magpie.pose {
        _ if swoop == Some(Swoop::Caught) => (Art::MAGPIE_STARTLED, 0.14 * sway(2.5)),
        Pose::Cruising => (
            Art::MAGPIE_FLY.frame(view.frame(11.0)),
            0.03 * to_pixels(magpie.velocity.x),
        ),
        Pose::WindingUp => (
            Art::MAGPIE_WIND_UP,
            -0.16 * facing * swell(magpie.pose_age / 2),
        ),
        Pose::Throwing => (Art::MAGPIE_THROW, 0.05 * sway(5.0)),
    };
    let list = &mut sketch.things;
    list.push(Sprite::new(art, x, y).scaled(facing, 1.0).rotated(lean));
    if swoop == Some(Swoop::Catchable) {
        let size = 1.0 + 0.08 * sway(2.0);
        list.push(Sprite::new(Art::PLUS_FIVE, x, y - 70.0).scaled(size, size));
    }
    let marked = Notable {
        marker: Art::MAGPIE_MARKER,
        portrait: None,
        x,
        y,
        comes_from_left: true,
    };
    if !magpie.is_idle {
        sketch.notables.push(marked);
    }
    if magpie.threatens {
        // The badge rides above the tail, clear of both the HUD and what is thrown.
        let size = 0.8 + 0.06 * sway(2.5);
        list.push(Sprite::new(Art::WARNING, x - 58.0 * facing, y - 36.0).scaled(size, size));
        sketch.notables.push(Notable {
            marker: Art::DANGER_MARKER,
            portrait: Some(Art::WARNING),
            y: y + 56.0,
            ..marked
        });
    }
}

//! Draws the magpie of a showdown, and the hoard that it drops at the finish.

use super::things::presence_at_height;
use crate::engine::units::{Fixed, Point, px, to_pixels};
use crate::games::raccoon::tuning::{FLYER_X, MAGPIE_LEAD, MAGPIE_SWOOP_RUN};
use crate::games::raccoon::{Magpie, Raccoon, Script};
use crate::scene::{Art, DrawList, Sprite, View};

/// From the magpie's middle to that of the sack in its claws.
const CLAWS: (f32, f32) = (8.0, 40.0);
/// It winds up while an enemy is this far from passing it, and throws for as long after.
const THROW_RUN: Fixed = px(60);
/// It is this far through its last swoop before it may flee.
const ESCAPE_RUN: Fixed = px(120);
/// Fleeing, it rises out of sight while this much course passes.
const FLEE_RUN: f32 = 300.0;
const FLEE_RISE: f32 = 760.0;

pub(super) fn draw(game: &Raccoon, script: &Script, view: &View, list: &mut DrawList) {
    let pace = game.sky().pace();
    let travelled = script.travelled();
    // The ribbon reaches the magpie here, and knocks the hoard from its claws.
    let drops_at = travelled + script.left() - px(MAGPIE_LEAD);
    let [Some(magpie), Some(before), Some(dropper)] =
        [travelled, travelled - pace, drops_at].map(|at| script.magpie_at(at))
    else {
        return;
    };
    let since = |mark: Fixed| view.between(travelled - mark, pace).max(0.0);
    let flees_at = drops_at.max(script.last_swoop().unwrap_or(0) + ESCAPE_RUN);
    let fled = since(flees_at) / FLEE_RUN;
    let Point { x, y } = magpie.position;
    let x = view.between(x, x - before.position.x);
    let y = view.between(y, y - before.position.y) - FLEE_RISE * fled * fled;

    let fallen = since(drops_at) / MAGPIE_LEAD as f32;
    if fallen > 0.0 {
        list.push(dropped_hoard(game, dropper, fallen, view));
    }
    let (art, facing) = if game.startled > 0 || fallen > 0.0 {
        (Art::MAGPIE_STARTLED, -1.0)
    } else {
        taunt(game, magpie).unwrap_or((Art::MAGPIE_FLY.frame(view.frame(11.0)), 1.0))
    };
    let is_within_reach = magpie.ahead.abs() < MAGPIE_SWOOP_RUN / 2;
    if is_within_reach && game.caught_in != Some(magpie.swoop) {
        let nearness = 1.0 - to_pixels(magpie.ahead.abs()) / to_pixels(MAGPIE_SWOOP_RUN / 2);
        let halo = Sprite::new(Art::RING, x, y).scaled(2.4, 2.4);
        list.push(halo.faded((2.0 * nearness).min(0.8)));
    }
    list.push(
        Sprite::new(art, x, y)
            .scaled(facing, 1.0)
            .faded(presence_at_height(y)),
    );
}

/// Out of reach, it turns round and seems to throw each enemy that passes it.
fn taunt(game: &Raccoon, magpie: Magpie) -> Option<(Art, f32)> {
    if magpie.ahead.abs() < MAGPIE_SWOOP_RUN * 3 / 4 {
        return None;
    }
    let enemies = game.sky().on_screen().filter(|it| it.kind.is_enemy());
    let gaps = enemies.map(|enemy| enemy.position().x - magpie.position.x);
    let nearest = gaps.min_by_key(|gap| gap.abs())?;
    let art = if nearest > 0 {
        Art::MAGPIE_WIND_UP
    } else {
        Art::MAGPIE_THROW
    };
    (nearest.abs() < THROW_RUN).then_some((art, -1.0))
}

/// It tumbles in an arc into the raccoon's arms, which it reaches when `fallen` is 1.
fn dropped_hoard(game: &Raccoon, dropper: Magpie, fallen: f32, view: &View) -> Sprite {
    let between = |from: f32, to: f32| from + (to - from) * fallen;
    let from = dropper.position;
    let x = between(to_pixels(from.x) + CLAWS.0, to_pixels(FLYER_X) + 76.0);
    let y = between(
        to_pixels(from.y) + CLAWS.1,
        view.between(game.flyer.y, game.flyer.speed),
    );
    let toss = 360.0 * fallen * (1.0 - fallen);
    let size = between(1.2, 1.7);
    let turn = f32::from(!view.calm) * -std::f32::consts::TAU * fallen;
    Sprite::new(Art::HOARD, x, y - toss)
        .scaled(size, size)
        .rotated(turn)
}

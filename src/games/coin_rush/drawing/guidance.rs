//! Helps a narrow view to show where to go: which way the camera leans, and what is marked.

use crate::engine::Game;
use crate::engine::units::{Fixed, to_pixels};
use crate::games::coin_rush::{CoinRush, Item, Kind};
use crate::scene::{Art, Notable, WIDTH, the_short_way, wave};

/// The camera leans up to this many pixels towards the magpie...
const MAGPIE_PULL: f32 = 70.0;
/// ...or on a designed course towards the coins, among which a busy magpie counts as this many.
const COIN_PULL: f32 = 110.0;
const MAGPIE_WEIGHT: usize = 4;
/// Coins nearer to the raccoon than this are in view, or all but.
const NEARBY: f32 = 240.0;

/// How far to the right of a raccoon at `x` the camera would like to look.
pub(super) fn lean(game: &CoinRush, x: f32) -> f32 {
    // A pull dies away at the far side of the world, where the short way round changes sides.
    let pull = |towards: Fixed| wave(the_short_way(to_pixels(towards) - x) / WIDTH);
    let magpie = game.magpie();
    if game.journey().is_none() {
        return MAGPIE_PULL * pull(magpie.position.x);
    }
    let weight = if magpie.is_idle { 0 } else { MAGPIE_WEIGHT };
    let places = coins(game).map(|coin| coin.position.x);
    let places = places.chain(std::iter::repeat_n(magpie.position.x, weight));
    COIN_PULL * mean(places.map(pull)).unwrap_or(0.0)
}

/// Each gift, and on each side the middle of the distant coins: a marker a coin would be a wall.
pub(super) fn mark_prizes(game: &CoinRush, notables: &mut Vec<Notable>) {
    let mut mark = |art: Art, x, y| {
        notables.push(Notable {
            marker: Art::PRIZE_MARKER,
            portrait: Some(art.frame(0)),
            x,
            y,
            comes_from_left: true,
        });
    };
    let x = to_pixels(game.runner.feet.x);
    let offset = |item: &Item| the_short_way(to_pixels(item.position.x) - x);
    for side in [-1.0, 1.0] {
        let distant = || coins(game).filter(|coin| offset(coin) * side > NEARBY);
        let heights = distant().map(|coin| to_pixels(coin.position.y));
        if let Some((offset, y)) = mean(distant().map(offset)).zip(mean(heights)) {
            mark(Art::COIN, (x + offset).rem_euclid(WIDTH), y);
        }
    }
    for item in &game.items {
        let art = match item.kind {
            Kind::Star => Art::STAR,
            Kind::Mushroom => Art::MUSHROOM,
            Kind::Coin | Kind::Poison => continue,
        };
        mark(art, to_pixels(item.position.x), to_pixels(item.position.y));
    }
}

fn coins(game: &CoinRush) -> impl Iterator<Item = &Item> {
    game.items.iter().filter(|item| item.kind == Kind::Coin)
}

fn mean(values: impl Iterator<Item = f32>) -> Option<f32> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

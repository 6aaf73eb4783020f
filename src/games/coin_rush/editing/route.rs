//! Where a run went, and coins laid along it.

use super::{OUTLINE, START};
use crate::engine::Tape;
use crate::engine::course::{Field, Placed};
use crate::engine::units::{TICKS_PER_SECOND, px};
use crate::games::coin_rush::rules::GroundPiece;
use crate::games::editing::{Sample, Spot, replay};
use crate::games::{Track, World};

const SAMPLE_TICKS: u32 = 3;
/// A coin is laid this far above the feet.
const CHEST: i32 = 40;
/// In tenths of a second. It shows this long before the maker got there, which points the way, and
/// stays for as long again, so that a slower player can still follow.
const LEAD: i32 = 12;

/// The raccoon's chest through the run, but for while it was paralysed and could catch nothing.
pub(super) fn samples(start: World, tape: &Tape) -> Vec<Sample> {
    let mut samples = Vec::new();
    replay(start, tape, &mut |world, _| {
        if let World::CoinRush(game) = world
            && game.ticks().is_multiple_of(SAMPLE_TICKS)
            && !game.runner.is_paralysed()
        {
            let feet = game.runner.feet;
            samples.push(Sample {
                along: (game.ticks() * 10) as i32 * OUTLINE.unit / TICKS_PER_SECOND as i32,
                spot: Spot::new(feet.x / px(1), feet.y / px(1) - CHEST),
            });
        }
    });
    samples
}

/// Coins never move the raccoon, so the same tape catches every one.
pub(super) fn coins(track: &Track, tape: &Tape, spacing: i32) -> Vec<Placed> {
    let mut last = START;
    let mut coins = Vec::new();
    for Sample { along, spot } in samples(track.world(), tape) {
        if spot.distance_to(last) >= spacing {
            last = spot;
            let (spot, coin) = (spot.snapped(), Placed::new(GroundPiece::Coin.piece()));
            let coin = coin.with(Field::X, spot.x).with(Field::Y, spot.y);
            coins.push(
                coin.with(Field::At, along / OUTLINE.unit - LEAD)
                    .with(Field::Lasts, 2 * LEAD),
            );
        }
    }
    coins
}

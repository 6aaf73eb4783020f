//! Draws CoinRush.

use super::{DrawList, View};
use crate::game::coin_rush::CoinRush;

/// Everything but the player.
pub(super) fn draw_course(_game: &CoinRush, _view: &View, _list: &mut DrawList) {}

/// The player alone, which is also all that is drawn of a ghost.
pub(super) fn draw_player(_game: &CoinRush, _view: &View, _list: &mut DrawList) {}

pub(super) fn scenery(_game: &CoinRush, _view: &View) -> super::Scenery {
    super::Scenery::default()
}

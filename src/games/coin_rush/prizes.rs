//! What there is to take in Coin Rush.

use super::{CoinRush, Kind};
use crate::engine::units::px;
use crate::games::{Prize, PrizeId, PrizeKind};

impl CoinRush {
    pub(in crate::games) fn prizes(&self) -> impl Iterator<Item = Prize> {
        self.items.iter().filter_map(|item| {
            let (kind, radius) = match item.kind {
                Kind::Coin => (PrizeKind::Coin, 25),
                Kind::Star => (PrizeKind::Star, 36),
                Kind::Mushroom => (PrizeKind::Mushroom, 36),
                Kind::Poison => return None,
            };
            let born = i64::from(self.ticks()) - i64::from(item.age);
            Some(Prize {
                id: PrizeId(kind, born, item.origin as i32),
                at: item.position,
                velocity: item.velocity,
                radius: px(radius),
            })
        })
    }
}

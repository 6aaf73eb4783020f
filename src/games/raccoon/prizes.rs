//! What there is to take in Raccoon.

use super::{Kind, Raccoon};
use crate::engine::units::px;
use crate::games::{Prize, PrizeId, PrizeKind};

impl Raccoon {
    pub(in crate::games) fn prizes(&self) -> impl Iterator<Item = Prize> {
        let sky = self.sky();
        sky.on_screen().filter_map(|thing| {
            let (kind, radius) = match thing.kind {
                Kind::Star => (PrizeKind::Star, 28),
                Kind::Mushroom => (PrizeKind::Mushroom, 34),
                Kind::Ring if !thing.is_threaded => (PrizeKind::Ring, 64),
                _ => return None,
            };
            let along = sky.travelled() + i64::from(thing.ahead());
            Some(Prize {
                id: PrizeId(kind, along, thing.crossing().y),
                at: thing.position(),
                velocity: thing.velocity(sky.pace()),
                radius: px(radius),
            })
        })
    }
}

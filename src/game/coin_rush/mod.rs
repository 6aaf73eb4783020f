//! The place of CoinRush in the engine; its rules are not written yet.

use super::{Checksum, Event, Game, Input, Status};

pub(super) const MEDAL_SCORES: [i32; 3] = [10, 20, 30];

#[derive(Clone, Debug)]
pub struct CoinRush;

impl CoinRush {
    pub fn new(_seed: u64) -> Self {
        Self
    }
}

impl Game for CoinRush {
    fn step(&mut self, _: Input, _: &mut Vec<Event>) {}
    fn status(&self) -> Status {
        Status::default()
    }
    fn is_over(&self) -> bool {
        false
    }
    fn add_to(&self, _: &mut Checksum) {}
}

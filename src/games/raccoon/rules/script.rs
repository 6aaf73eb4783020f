//! A designed course in play: its things come on as the horizon reaches them.

use std::sync::Arc;

use super::Kind;
use super::magpie::Magpie;
use super::sky::MAX_THINGS;
use super::thing::{HORIZON, Thing};
use crate::engine::course::{Design, Land};
use crate::engine::sort;
use crate::engine::units::{Fixed, Point, TICKS_PER_SECOND, px};

#[derive(Clone, Debug)]
pub(crate) struct Script {
    pub land: Land,
    /// All that has come on and has not yet left.
    pub(super) things: Vec<Thing>,
    /// Every thing as it is on the start line, nearest first.
    cast: Arc<[Thing]>,
    /// How many of `cast` have come on.
    entered: usize,
    /// Where the magpie comes within reach, nearest first.
    swoops: Arc<[Point]>,
    pixels_per_second: u32,
    length: Fixed,
    travelled: Fixed,
}

impl Script {
    pub(super) fn new(design: &Design) -> Self {
        let mut singles = Vec::from_iter(design.singles());
        sort::by_key(&mut singles, |single| single.at);
        let swoops = singles.iter().filter(|it| it.piece == Kind::Magpie.piece());
        let mut script = Self {
            land: design.land,
            things: Vec::with_capacity(MAX_THINGS),
            cast: singles.iter().filter_map(Thing::placed).collect(),
            entered: 0,
            swoops: swoops.map(|it| Point::new(px(it.at), px(it.y))).collect(),
            pixels_per_second: design.pace,
            length: px(design.end()),
            travelled: 0,
        };
        script.advance(0);
        script
    }

    /// How far it moves in tick number `tick`, from 1. No rounding adds up, so the finish comes
    /// exactly on time.
    pub(super) fn pace_in(&self, tick: u32) -> Fixed {
        let per_second = px(self.pixels_per_second as i32);
        let after = |ticks: u32| per_second * ticks as i32 / TICKS_PER_SECOND as i32;
        let within_second = (tick - 1) % TICKS_PER_SECOND;
        after(within_second + 1) - after(within_second)
    }

    pub(super) fn advance(&mut self, pace: Fixed) {
        self.travelled += pace;
        while let Some(next) = self.cast.get(self.entered)
            && next.ahead - self.travelled < HORIZON
        {
            self.things.push(next.when(next.ahead - self.travelled));
            self.entered += 1;
        }
    }

    pub fn travelled(&self) -> Fixed {
        self.travelled
    }

    /// The length of course left until the finish.
    pub fn left(&self) -> Fixed {
        self.length - self.travelled
    }

    pub(super) fn percent(&self) -> u8 {
        (100 * i64::from(self.travelled) / i64::from(self.length)) as u8
    }

    pub(super) fn is_showdown(&self) -> bool {
        !self.swoops.is_empty()
    }

    /// `None` unless it is a showdown.
    pub fn magpie(&self) -> Option<Magpie> {
        self.magpie_at(self.travelled)
    }

    pub fn magpie_at(&self, travelled: Fixed) -> Option<Magpie> {
        Magpie::on(&self.swoops, travelled)
    }

    /// Where along the course the magpie last comes within reach.
    pub fn last_swoop(&self) -> Option<Fixed> {
        self.swoops.last().map(|swoop| swoop.x)
    }
}

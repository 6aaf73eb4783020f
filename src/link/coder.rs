//! An arithmetic coder that writes base-62 digits: a bit that was expected costs almost nothing.
//!
//! The digits spell one long number. Each bit splits the range in which that number may lie, in
//! proportion to the bit's [`Odds`], and keeps the lower part for 0 or the upper part for 1.

use super::DecodeError;
use super::digits::{self, BASE};

const WINDOW_DIGITS: usize = 6;
const FULL_RANGE: u64 = BASE.pow(WINDOW_DIGITS as u32);
/// A narrower range takes another digit. It is far above any count in [`Odds`], so neither part
/// of a split is ever empty.
const MIN_RANGE: u64 = FULL_RANGE / BASE;

/// How often one kind of bit has been 0 and 1 so far. The default is even odds.
#[derive(Clone, Copy, Default)]
pub struct Odds([u32; 2]);

impl Odds {
    /// The part of `range` that stands for 0.
    fn split(self, range: u64) -> u64 {
        let [zeros, ones] = self.0.map(u64::from);
        range * (2 * zeros + 1) / (2 * (zeros + ones) + 2)
    }

    fn learn(&mut self, bit: bool) {
        self.0[usize::from(bit)] += 1;
    }
}

pub struct Writer {
    /// The bottom of the range.
    digits: Vec<u8>,
    range: u64,
}

impl Writer {
    pub fn new() -> Self {
        Self {
            digits: vec![0; WINDOW_DIGITS],
            range: FULL_RANGE,
        }
    }

    pub fn bit(&mut self, bit: bool, odds: &mut Odds) {
        let split = odds.split(self.range);
        odds.learn(bit);
        if bit {
            digits::add(&mut self.digits, split);
            self.range -= split;
        } else {
            self.range = split;
        }
        while self.range < MIN_RANGE {
            self.digits.push(0);
            self.range *= BASE;
        }
    }

    /// The low `width` bits of `number`, highest first, at even odds.
    pub fn number(&mut self, number: u64, width: u32) {
        for place in (0..width).rev() {
            self.bit(number >> place & 1 == 1, &mut Odds::default());
        }
    }

    pub fn finish(self) -> Vec<u8> {
        self.digits
    }
}

pub struct Reader<'a> {
    unread: &'a [u8],
    /// How far the number lies above the bottom of the range.
    offset: u64,
    range: u64,
}

impl<'a> Reader<'a> {
    pub fn new(digits: &'a [u8]) -> Result<Self, DecodeError> {
        let (window, unread) = digits
            .split_at_checked(WINDOW_DIGITS)
            .ok_or(DecodeError::Damaged)?;
        Ok(Self {
            unread,
            offset: digits::value(window),
            range: FULL_RANGE,
        })
    }

    pub fn bit(&mut self, odds: &mut Odds) -> Result<bool, DecodeError> {
        let split = odds.split(self.range);
        let bit = self.offset >= split;
        odds.learn(bit);
        if bit {
            self.offset -= split;
            self.range -= split;
        } else {
            self.range = split;
        }
        while self.range < MIN_RANGE {
            let &digit = self.unread.split_off_first().ok_or(DecodeError::Damaged)?;
            self.offset = self.offset * BASE + u64::from(digit);
            self.range *= BASE;
        }
        Ok(bit)
    }

    pub fn number(&mut self, width: u32) -> Result<u64, DecodeError> {
        (0..width).try_fold(0, |number, _| {
            Ok(number << 1 | u64::from(self.bit(&mut Odds::default())?))
        })
    }

    /// Checks that the digits were exactly those that a [`Writer`] gives for the bits read.
    pub fn finish(self) -> Result<(), DecodeError> {
        let is_exact = self.unread.is_empty() && self.offset == 0;
        is_exact.then_some(()).ok_or(DecodeError::Damaged)
    }
}

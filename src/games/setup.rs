//! Everything that is decided before a run begins.

use super::Mode;
use crate::engine::{Rules, Speed};

/// A setup and a tape of inputs decide a run completely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub mode: Mode,
    pub speed: Speed,
    pub seed: u64,
}

impl Setup {
    /// A run under today's rules at normal speed.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self {
            rules: Rules::CURRENT,
            mode,
            speed: Speed::Normal,
            seed,
        }
    }
}

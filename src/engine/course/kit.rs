//! What a game tells the course model about its courses.

use std::ops::{Range, RangeInclusive};

use super::{Design, Measure, Piece, Placed};

/// The stretch of a course during which a thing may be in sight, and how many things it counts as.
pub type Stay = (Range<i32>, usize);

/// What one game's courses are built from.
#[derive(Debug)]
pub struct Kit {
    /// The game's word in a file.
    pub slug: &'static str,
    /// The game's number in links and fingerprints.
    pub number: u8,
    /// Those that the game has a use for, with what each may be, in the order of files and links.
    pub measures: &'static [(Measure, RangeInclusive<u32>)],
    /// Links store a piece as its place in this list, so new ones go at the end.
    pub pieces: fn() -> Vec<Piece>,
    pub(crate) end: fn(&Design) -> i32,
    pub(crate) ticks: fn(&Design) -> u32,
    /// `None` where things only ever come one at a time.
    pub(crate) stay: fn(&Placed) -> Option<Stay>,
}

impl Kit {
    /// What `measure` may be, or `None` if the game has no use for it.
    pub fn range(&self, measure: Measure) -> Option<RangeInclusive<u32>> {
        let (_, range) = self.measures.iter().find(|(it, _)| *it == measure)?;
        Some(range.clone())
    }
}

impl PartialEq for Kit {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for Kit {}

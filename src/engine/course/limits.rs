//! What a course may hold. One from a stranger is checked here before anything plays it.

use std::fmt::{self, Display, Formatter};
use std::ops::{Range, RangeInclusive};

use super::{Design, Measure, Piece, Placed, Slot, ground, sky};
use crate::engine::units::seconds;

pub const SECONDS: RangeInclusive<u32> = 10..=90;
/// Each of a row counts.
pub const MAX_THINGS: usize = 600;
/// In sight at one moment.
pub const MAX_AT_ONCE: usize = 90;

/// Why a course cannot be played. `thing` is a place in [`Design::things`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Measure {
        measure: Measure,
        min: u32,
        max: u32,
    },
    Length,
    TooManyThings,
    WrongGame {
        thing: usize,
    },
    OutOfRange {
        thing: usize,
        slot: Slot,
    },
    PastTheEnd {
        thing: usize,
    },
    Crowded {
        thing: usize,
    },
}

impl Fault {
    pub fn thing(self) -> Option<usize> {
        match self {
            Fault::WrongGame { thing }
            | Fault::OutOfRange { thing, .. }
            | Fault::PastTheEnd { thing }
            | Fault::Crowded { thing } => Some(thing),
            Fault::Measure { .. } | Fault::Length | Fault::TooManyThings => None,
        }
    }
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let between =
            |word: &str, min: i32, max: i32| format!("“{word}” must be from {min} to {max}.");
        formatter.write_str(&match *self {
            Fault::Measure { measure, min, max } => between(measure.word(), min as i32, max as i32),
            Fault::OutOfRange { slot, .. } => between(slot.field.word(), slot.min, slot.max),
            Fault::Length => {
                let (min, max) = SECONDS.into_inner();
                format!("A course must last from {min} to {max} seconds.")
            }
            Fault::TooManyThings => format!("A course may hold at most {MAX_THINGS} things."),
            Fault::WrongGame { .. } => "This thing belongs to another game.".into(),
            Fault::PastTheEnd { .. } => "This thing lies past the finish.".into(),
            Fault::Crowded { .. } => {
                format!("At most {MAX_AT_ONCE} things may be in sight at once.")
            }
        })
    }
}

impl std::error::Error for Fault {}

impl Design {
    /// The first thing that is wrong with it. Each step bounds the work of the next.
    pub fn check(&self) -> Result<(), Fault> {
        for measure in Measure::ALL {
            if let Some(range) = measure.range(self.game)
                && !range.contains(&self.measure(measure))
            {
                let (min, max) = range.into_inner();
                return Err(Fault::Measure { measure, min, max });
            }
        }
        let (pieces, mut count) = (Piece::all(self.game), 0);
        for (thing, row) in self.things.iter().enumerate() {
            if !pieces.contains(&row.piece) {
                return Err(Fault::WrongGame { thing });
            }
            check_ranges(row, thing)?;
            count += row.count as usize;
            if count > MAX_THINGS {
                return Err(Fault::TooManyThings);
            }
        }
        if !(seconds(*SECONDS.start())..=seconds(*SECONDS.end())).contains(&self.ticks()) {
            return Err(Fault::Length);
        }
        let end = self.end();
        for (thing, row) in self.things.iter().enumerate() {
            for single in row.singles() {
                check_ranges(&single, thing)?;
                if single.at > end {
                    return Err(Fault::PastTheEnd { thing });
                }
            }
        }
        match self.busiest() {
            Some((crowd, thing)) if crowd > MAX_AT_ONCE => Err(Fault::Crowded { thing }),
            _ => Ok(()),
        }
    }

    /// The most things that are in sight at once, and the thing whose coming makes them so many.
    pub fn busiest(&self) -> Option<(usize, usize)> {
        let mut stays = Vec::new();
        for (thing, row) in self.things.iter().enumerate() {
            stays.extend(row.singles().filter_map(stay).map(|stay| (stay, thing)));
        }
        let crowd_at = |moment: i32| {
            let present = stays.iter().filter(|((span, _), _)| span.contains(&moment));
            present.map(|((_, weight), _)| weight).sum()
        };
        let crowds = stays
            .iter()
            .map(|((span, _), thing)| (crowd_at(span.start), *thing));
        crowds.max()
    }
}

fn check_ranges(placed: &Placed, thing: usize) -> Result<(), Fault> {
    let is_outside = |slot: &Slot| !(slot.min..=slot.max).contains(&placed[slot.field]);
    match placed.piece.slots().find(is_outside) {
        Some(slot) => Err(Fault::OutOfRange { thing, slot }),
        None => Ok(()),
    }
}

/// When it is in sight, and how many things it counts as. Faces only ever come one at a time.
fn stay(single: Placed) -> Option<(Range<i32>, usize)> {
    match single.piece {
        Piece::Sky(piece) => Some((sky::span(&single), sky::weight(piece, single.size))),
        Piece::Ground(_) => Some((ground::span(&single), 1)),
        Piece::Face(_) => None,
    }
}

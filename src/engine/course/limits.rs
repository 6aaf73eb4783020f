//! What a course may hold. One from a stranger is checked here before anything plays it.

use std::ops::RangeInclusive;

use super::{Design, Measure, Placed, Slot};
use crate::engine::units::seconds;

pub const SECONDS: RangeInclusive<u32> = 10..=90;
/// Each of a row counts.
pub const MAX_THINGS: usize = 600;
/// In sight at one moment.
pub const MAX_AT_ONCE: usize = 90;

/// Why a course cannot be played. `thing` is a place in [`Design::things`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("“{}” must be from {min} to {max}.", measure.word())]
    Measure {
        measure: Measure,
        min: u32,
        max: u32,
    },
    #[error("A course must last from {} to {} seconds.", SECONDS.start(), SECONDS.end())]
    Length,
    #[error("A course may hold at most {MAX_THINGS} things.")]
    TooManyThings,
    #[error("This thing belongs to another game.")]
    WrongGame { thing: usize },
    #[error("“{}” must be from {} to {}.", slot.field.word(), slot.min, slot.max)]
    OutOfRange { thing: usize, slot: Slot },
    #[error("This thing lies past the finish.")]
    PastTheEnd { thing: usize },
    #[error("At most {MAX_AT_ONCE} things may be in sight at once.")]
    Crowded { thing: usize },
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

impl Design {
    /// The first thing that is wrong with it. Each step bounds the work of the next.
    pub fn check(&self) -> Result<(), Fault> {
        for measure in Measure::ALL {
            if let Some(range) = self.kit.range(measure)
                && !range.contains(&self.measure(measure))
            {
                let (min, max) = range.into_inner();
                return Err(Fault::Measure { measure, min, max });
            }
        }
        let (pieces, mut count) = ((self.kit.pieces)(), 0);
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
            stays.extend(
                row.singles()
                    .filter_map(|single| (self.kit.stay)(&single))
                    .map(|stay| (stay, thing)),
            );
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

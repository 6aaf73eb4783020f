//! Why a run cannot become a link, or a link a run, in words for players.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

/// The run is beyond what a link may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLong;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    NoCode,
    /// The code is shorter than it says it is.
    CutOff,
    Damaged,
    NewerFormat,
    NewerRules,
    /// A game or mode that was added after this version.
    NewerMode,
    TooLong,
}

impl Display for TooLong {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str("This run is too long to be shared as a link.")
    }
}

impl Display for DecodeError {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoCode => "This link has no replay code in it.",
            Self::CutOff => "This link is cut off: part of its code is missing.",
            Self::Damaged => "This link is damaged: its code was changed on the way.",
            Self::NewerFormat => {
                "This link is in a newer format than this version of the arcade can read."
            }
            Self::NewerRules => {
                "This run was played under newer rules than this version of the arcade has."
            }
            Self::NewerMode => "This run is of a game mode from a newer version of the arcade.",
            Self::TooLong => {
                "This link is too long: the limits are one hour of play and 64 kB of code, and for \
                 a made course 90 seconds and 600 things, with 90 in sight at once."
            }
        })
    }
}

impl Error for TooLong {}
impl Error for DecodeError {}

//! How a course comes into the Maker and leaves it: as a file or a link.

use std::fmt::{self, Display, Formatter};

use crate::engine::course::{Design, text};
use crate::engine::fit_name;
use crate::games::read_design;
use crate::link::{DecodeError, Link};

/// Why a file or a link cannot be edited.
#[derive(Clone, Debug, PartialEq)]
pub enum OpenError {
    File(text::ReadError),
    TooLarge,
    /// The browser could not read the file.
    Unreadable,
    Link(DecodeError),
    /// The link is of a run on a course that nobody drew.
    NoCourse,
}

impl Display for OpenError {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        match self {
            OpenError::File(cause) => write!(formatter, "That file was not opened. {cause}"),
            OpenError::TooLarge => write!(
                formatter,
                "That file was not opened. A course file may be at most {} kB.",
                text::MAX_FILE_BYTES / 1000
            ),
            OpenError::Unreadable => formatter.write_str("The browser could not read that file."),
            OpenError::Link(cause) => write!(formatter, "That link cannot be remixed. {cause}"),
            OpenError::NoCourse => formatter.write_str("That link holds no drawn course to remix."),
        }
    }
}

impl std::error::Error for OpenError {}

pub fn read_file(text: &str) -> Result<Design, OpenError> {
    read_design(text).map_err(OpenError::File)
}

/// The course in a link.
pub fn read_link(code: &str) -> Result<Design, OpenError> {
    let link = Link::decode(code).map_err(OpenError::Link)?;
    let design = link.runs().first().and_then(|run| run.track.design());
    design.cloned().ok_or(OpenError::NoCourse)
}

/// Such as `maple-cove.course`.
pub(super) fn file_name(design: &Design) -> String {
    let title = design.title.to_lowercase();
    let words = title.split(|letter: char| !letter.is_alphanumeric());
    match Vec::from_iter(words.filter(|word| !word.is_empty())).join("-") {
        name if name.is_empty() => "untitled.course".into(),
        name => name + ".course",
    }
}

/// A title that a file can hold: there, a replacement character means a wrong encoding.
pub(super) fn storable(title: &str) -> String {
    fit_name(&title.replace(char::REPLACEMENT_CHARACTER, ""))
}

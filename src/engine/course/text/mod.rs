//! A designed course as a text file. `docs/courses.md` specifies the format.

mod read;
mod write;

pub(crate) use read::read;
pub use read::{MAX_FILE_BYTES, ReadError};
pub use write::write;

/// A file's first line is this word and [`VERSION`].
const MARK: &str = "ringtail-course";
const VERSION: u32 = 1;

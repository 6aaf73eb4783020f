//! The frame of a cup's code, and the fields that it shares with runs. `friends` writes the rest.

pub(crate) use super::body::{
    Form, read_date, read_tape, read_track, write_date, write_tape, write_track,
};
pub(crate) use super::coder::{Odds, Reader, Writer};
pub(crate) use super::{MAX_TICKS, MAX_TOTAL_TICKS};

use super::frame::{self, Format};
use super::{DecodeError, TooLong, digits, find};

pub(crate) fn seal(body: Writer) -> Result<String, TooLong> {
    frame::seal(Format::Cup, &body.finish()).map(|code| digits::spell(&code))
}

/// The digits of the body of the code in `text`.
pub(crate) fn open(text: &str) -> Result<Vec<u8>, DecodeError> {
    match frame::open(&find::find_code(text)?)? {
        (Format::Cup, body) => Ok(body.to_vec()),
        _ => Err(DecodeError::NoCode),
    }
}

/// The code of any `body`, with true checksums.
#[cfg(test)]
pub(crate) fn seal_digits(body: &[u8]) -> String {
    digits::spell(&frame::seal(Format::Cup, body).unwrap())
}

//! What surrounds a body: a header that gives its format and length, and a checksum.
//!
//! Every format keeps this frame, so that an old arcade can tell a newer link from a broken one.

use super::{DecodeError, MAX_CODE_CHARS, TooLong, digits};

/// The letter R.
const MARK: u8 = 27;
const LENGTH_DIGITS: usize = 3;
pub const HEADER_DIGITS: usize = 2 + LENGTH_DIGITS + HEADER_CHECK.width;

/// The header has its own check, or a damaged length would pass for a cut-off code.
const HEADER_CHECK: Check = Check {
    prime: 3833,
    width: 2,
};
const CODE_CHECK: Check = Check {
    prime: 4_294_967_291,
    width: 6,
};

/// What a body holds. The digits spell `1`, `B` to `E`, and `K` to `N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Run = 1,
    Board = 11,
    /// A designed course, and one run on it.
    DesignedRun = 12,
    Daily = 13,
    DesignedBoard = 14,
    Cup = 20,
    /// As `Run` and `Board`, on a course that was made from a word.
    WordedRun = 21,
    WordedBoard = 23,
    /// A player, on their way to another device.
    Profile = 22,
}

impl Format {
    fn from_digit(digit: u8) -> Option<Format> {
        use Format::*;
        let all = [
            Run,
            Board,
            DesignedRun,
            Daily,
            DesignedBoard,
            Cup,
            Profile,
            WordedRun,
            WordedBoard,
        ];
        all.into_iter().find(|&format| format as u8 == digit)
    }
}

/// The remainder of all the digits so far. With a prime, no one wrong digit can go unnoticed.
struct Check {
    prime: u64,
    width: usize,
}

impl Check {
    fn append_to(&self, code: &mut Vec<u8>) {
        let remainder = digits::remainder(code, self.prime);
        digits::append(code, remainder, self.width);
    }

    /// `code` without the check at its end.
    fn strip_from<'a>(&self, code: &'a [u8]) -> Result<&'a [u8], DecodeError> {
        let (checked, check) = code.split_at(code.len() - self.width);
        let holds = digits::remainder(checked, self.prime) == digits::value(check);
        holds.then_some(checked).ok_or(DecodeError::Damaged)
    }
}

/// The digits of the whole code for `body`.
pub fn seal(format: Format, body: &[u8]) -> Result<Vec<u8>, TooLong> {
    let length = HEADER_DIGITS + body.len() + CODE_CHECK.width;
    if length > MAX_CODE_CHARS {
        return Err(TooLong);
    }
    let mut code = header(format as u8, length);
    code.extend_from_slice(body);
    CODE_CHECK.append_to(&mut code);
    Ok(code)
}

fn header(format: u8, length: usize) -> Vec<u8> {
    let mut header = vec![MARK, format];
    digits::append(&mut header, length as u64, LENGTH_DIGITS);
    HEADER_CHECK.append_to(&mut header);
    header
}

/// How many digits the code that `start` begins says it has, or `NoCode` if no header is there.
pub fn stated_length(start: &[u8]) -> Result<usize, DecodeError> {
    let Some(header) = start.get(..HEADER_DIGITS) else {
        return Err(match start {
            [MARK] => DecodeError::CutOff,
            [MARK, format, ..] if Format::from_digit(*format).is_some() => DecodeError::CutOff,
            _ => DecodeError::NoCode,
        });
    };
    let Ok([MARK, format, length @ ..]) = HEADER_CHECK.strip_from(header) else {
        return Err(DecodeError::NoCode);
    };
    let length = digits::value(length) as usize;
    if *format > 0 && Format::from_digit(*format).is_none() {
        Err(DecodeError::NewerFormat)
    } else if length > MAX_CODE_CHARS {
        Err(DecodeError::TooLong)
    } else if *format == 0 || length < HEADER_DIGITS + CODE_CHECK.width {
        Err(DecodeError::Damaged)
    } else {
        Ok(length)
    }
}

/// The format and body of a `code` that is as long as [`stated_length`] says.
pub fn open(code: &[u8]) -> Result<(Format, &[u8]), DecodeError> {
    let format = Format::from_digit(code[1]).ok_or(DecodeError::NewerFormat)?;
    Ok((format, &CODE_CHECK.strip_from(code)?[HEADER_DIGITS..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT: u8 = Format::Run as u8;

    #[test]
    fn the_header_alone_refuses_what_cannot_be_read() {
        let stated = |format, length| stated_length(&header(format, length));
        assert_eq!(stated(FORMAT, MAX_CODE_CHARS), Ok(MAX_CODE_CHARS));
        assert_eq!(
            stated(FORMAT, MAX_CODE_CHARS + 1),
            Err(DecodeError::TooLong)
        );
        assert_eq!(stated(FORMAT + 1, 100), Err(DecodeError::NewerFormat));
        assert_eq!(stated(0, 100), Err(DecodeError::Damaged));
        assert_eq!(stated(FORMAT, 12), Err(DecodeError::Damaged));
    }

    #[test]
    fn the_longest_code_is_sealed_and_one_digit_more_is_not() {
        let longest = MAX_CODE_CHARS - HEADER_DIGITS - CODE_CHECK.width;
        assert_eq!(
            seal(Format::Run, &vec![0; longest]).unwrap().len(),
            MAX_CODE_CHARS
        );
        assert_eq!(seal(Format::Run, &vec![0; longest + 1]), Err(TooLong));
    }
}

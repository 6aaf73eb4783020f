//! Finds a code in text that has been through a chat app or an e-mail.
//!
//! A code states its own length, so whatever follows it is simply never read.

use super::{DecodeError, MAX_CODE_CHARS, digits, frame};

/// Room for the longest code with every character percent-encoded, and a message around it.
const MAX_TEXT_BYTES: usize = 4 * MAX_CODE_CHARS;
/// Without a valid header, a word this long is a damaged code, and a shorter one is just a word.
const CODE_LIKE_CHARS: usize = 24;
/// iMessage and Signal end a link after 301 letters and digits in a row.
const UNBROKEN_CHARS: usize = 240;

/// `code` as it goes in a link: with hyphens, which keep chat apps from cutting it short, and
/// which every version of the decoder skips.
pub fn with_breaks(code: &str) -> String {
    let mut broken = String::new();
    for (index, letter) in code.chars().filter(|&letter| letter != '-').enumerate() {
        if index > 0 && index % UNBROKEN_CHARS == 0 {
            broken.push('-');
        }
        broken.push(letter);
    }
    broken
}

/// The first whole code in `text`, of whatever format.
pub fn code_in(text: &str) -> Result<String, DecodeError> {
    find_code(text).map(|code| digits::spell(&code))
}

/// The digits of the first whole code in `text`, or else what is wrong with the first broken one.
pub fn find_code(text: &str) -> Result<Vec<u8>, DecodeError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(DecodeError::TooLong);
    }
    let mut cause = DecodeError::NoCode;
    for piece in percent_decoded(text).split(|&byte| byte == b'#') {
        match code_at_start(piece) {
            Ok(code) => return Ok(code),
            Err(error) if cause == DecodeError::NoCode => cause = error,
            Err(_) => {}
        }
    }
    Err(cause)
}

pub fn code_at_start(text: &[u8]) -> Result<Vec<u8>, DecodeError> {
    let (digits, word_ends) = gather_digits(text);
    let first_word = word_ends.first().copied().unwrap_or(0);
    let length = frame::stated_length(&digits).map_err(|error| match error {
        DecodeError::NoCode if first_word >= CODE_LIKE_CHARS => DecodeError::Damaged,
        error => error,
    })?;
    let code = digits.get(..length).ok_or(DecodeError::CutOff)?;
    match frame::open(code) {
        Ok(_) => Ok(code.to_vec()),
        Err(_) if runs_into_prose(&word_ends, length) => Err(DecodeError::CutOff),
        Err(error) => Err(error),
    }
}

/// Whether a code reached its `length` only by taking in the message that follows it. A code that
/// was merely wrapped has long lines, and ends where a word does.
fn runs_into_prose(word_ends: &[usize], length: usize) -> bool {
    let (breaks, rest) = word_ends.split_at(word_ends.partition_point(|&end| end < length));
    let is_short = |line: &[usize]| line[1] - line[0] < CODE_LIKE_CHARS;
    !breaks.is_empty() && (rest.first() != Some(&length) || breaks.windows(2).any(is_short))
}

/// The first run of digits in `text`, read across line wraps, and the count at each word's end.
fn gather_digits(text: &[u8]) -> (Vec<u8>, Vec<usize>) {
    let (mut digits, mut word_ends) = (Vec::new(), Vec::new());
    for (index, &byte) in text.iter().enumerate() {
        if let Some(digit) = digits::from_letter(byte) {
            digits.push(digit);
            if !text.get(index + 1).is_some_and(u8::is_ascii_alphanumeric) {
                word_ends.push(digits.len());
            }
        } else if !digits.is_empty() && !is_wrapping(byte) {
            break;
        }
    }
    (digits, word_ends)
}

/// Whether breaking a long word can leave `byte` in it: white space, the marks of quoted and
/// continued lines, a form's `+` for a space, or part of a soft hyphen or an invisible space.
pub fn is_wrapping(byte: u8) -> bool {
    byte.is_ascii_whitespace() || b">|=-\\+".contains(&byte) || !byte.is_ascii()
}

/// Undoes percent-encoding however often it was applied: each redirect may add a layer.
fn percent_decoded(text: &str) -> Vec<u8> {
    let hex = |byte| char::from(byte).to_digit(16);
    let mut decoded = Vec::with_capacity(text.len());
    for byte in text.bytes() {
        decoded.push(byte);
        while let [.., b'%', high, low] = decoded[..]
            && let (Some(high), Some(low)) = (hex(high), hex(low))
        {
            decoded.truncate(decoded.len() - 3);
            decoded.push((high << 4 | low) as u8);
        }
    }
    decoded
}

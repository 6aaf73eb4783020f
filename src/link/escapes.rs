//! Reads text through the escapes of addresses, e-mail, JSON and HTML, all at once.
//!
//! A paste does not say what it is, and is often several of these within each other. Only links
//! matter here, so it does no harm that prose may come out wrong.

/// Stands for any character outside ASCII.
const OTHER: u8 = 0x80;

/// The first byte that `text` stands for, and the rest.
pub fn split_first(mut text: &[u8]) -> Option<(u8, &[u8])> {
    // Quoted-printable's soft line break stands for nothing.
    while let [b'=', b'\r', b'\n', rest @ ..] | [b'=', b'\n', rest @ ..] = text {
        text = rest;
    }
    let (&first, rest) = text.split_first()?;
    let escaped = match first {
        b'%' => percent(rest),
        b'=' => hex(rest, 2),
        b'\\' => backslash(rest),
        b'&' => entity(rest),
        b'<' => line_break_tag(rest),
        _ => None,
    };
    Some(escaped.unwrap_or((first, rest)))
}

fn ascii(number: u32) -> u8 {
    number.min(OTHER.into()) as u8
}

fn hex(text: &[u8], width: usize) -> Option<(u8, &[u8])> {
    let (digits, rest) = text.split_at_checked(width)?;
    let shift_in = |number, &digit| Some(number << 4 | char::from(digit).to_digit(16)?);
    Some((ascii(digits.iter().try_fold(0, shift_in)?), rest))
}

/// Each redirect may encode the `%` again.
fn percent(text: &[u8]) -> Option<(u8, &[u8])> {
    let (mut byte, mut rest) = hex(text, 2)?;
    while byte == b'%'
        && let Some(inner) = hex(rest, 2)
    {
        (byte, rest) = inner;
    }
    Some((byte, rest))
}

fn backslash(text: &[u8]) -> Option<(u8, &[u8])> {
    match text {
        [b'n' | b'r', rest @ ..] => Some((b'\n', rest)),
        [b'u', rest @ ..] => hex(rest, 4),
        _ => None,
    }
}

fn entity(text: &[u8]) -> Option<(u8, &[u8])> {
    const LONGEST: usize = "#x10ffff;".len();
    let end = text.iter().take(LONGEST).position(|&byte| byte == b';')?;
    let byte = match &text[..end] {
        b"gt" => b'>',
        b"nbsp" | b"shy" | b"hellip" => OTHER,
        [b'#', b'x' | b'X', digits @ ..] => hex(digits, digits.len())?.0,
        [b'#', digits @ ..] => ascii(str::from_utf8(digits).ok()?.parse().ok()?),
        _ => return None,
    };
    Some((byte, &text[end + 1..]))
}

fn line_break_tag(text: &[u8]) -> Option<(u8, &[u8])> {
    let tags = ["br>", "br/>", "br />", "wbr>", "wbr/>", "wbr />"];
    let rest = tags
        .iter()
        .find_map(|tag| text.strip_prefix(tag.as_bytes()))?;
    Some((b'\n', rest))
}

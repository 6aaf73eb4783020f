//! A file's bytes as text, in the encodings that editors save.

/// Decodes UTF-8 or UTF-16 in either byte order, with or without a byte order mark.
pub fn decode(file: &[u8]) -> Option<String> {
    // JSON starts with an ASCII character, so with no mark a zero byte gives UTF-16 away.
    let text = match file {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => decode_utf16(file, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => decode_utf16(file, u16::from_be_bytes)?,
        _ => str::from_utf8(file).ok()?.into(),
    };
    Some(text.trim_start_matches('\u{feff}').into())
}

fn decode_utf16(file: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    // Half a unit at the end is left out: the parser then says that the file was cut short.
    let units = file.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(Result::ok).collect()
}

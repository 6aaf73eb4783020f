//! Base 62, the alphabet of codes.
//!
//! Base 64 would need two marks as well, and chat apps read `_` as emphasis and leave a final `-`
//! out of the link.

pub const BASE: u64 = 62;

const ALPHABET: &[u8; BASE as usize] =
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

pub fn spell(digits: &[u8]) -> String {
    let letter = |&digit| char::from(ALPHABET[usize::from(digit)]);
    digits.iter().map(letter).collect()
}

pub fn from_letter(letter: u8) -> Option<u8> {
    match letter {
        b'0'..=b'9' => Some(letter - b'0'),
        b'A'..=b'Z' => Some(letter - b'A' + 10),
        b'a'..=b'z' => Some(letter - b'a' + 36),
        _ => None,
    }
}

/// Appends `number` as `width` digits, most significant first.
pub fn append(digits: &mut Vec<u8>, number: u64, width: usize) {
    digits.resize(digits.len() + width, 0);
    add(digits, number);
}

/// Adds `amount` to the number that `digits` spell.
pub fn add(digits: &mut [u8], mut amount: u64) {
    for digit in digits.iter_mut().rev() {
        if amount == 0 {
            break;
        }
        amount += u64::from(*digit);
        *digit = (amount % BASE) as u8;
        amount /= BASE;
    }
}

/// The number that up to nine `digits` spell.
pub fn value(digits: &[u8]) -> u64 {
    remainder(digits, u64::MAX)
}

/// The number that `digits` spell, modulo `modulus`.
pub fn remainder(digits: &[u8], modulus: u64) -> u64 {
    let shift_in = |number, &digit| (number * BASE + u64::from(digit)) % modulus;
    digits.iter().fold(0, shift_in)
}

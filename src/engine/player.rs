//! Who played a run, as its link says.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The name and the tag that a player gave. A nickname for them is never one of these.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Player {
    /// Empty if they gave none.
    pub name: String,
    /// Older links have none.
    pub tag: Option<Tag>,
}

impl Player {
    pub fn untagged(name: &str) -> Player {
        Player {
            name: super::clean_name(name),
            tag: None,
        }
    }
}

const TAG_CHARS: u32 = 4;
const CHAR_BITS: u32 = 5;

/// Twenty bits that a player's first device draws once. They tell honest players apart, and prove nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u64")]
pub struct Tag(u32);

impl From<u64> for Tag {
    fn from(random: u64) -> Tag {
        Tag((random % (1 << (TAG_CHARS * CHAR_BITS))) as u32)
    }
}

impl Tag {
    pub(crate) fn number(self) -> u32 {
        self.0
    }

    /// Control characters, to go before the name. A reader that knows no tags drops them as it
    /// cleans the name, so the code is still format 1.
    pub(crate) fn characters(self) -> impl Iterator<Item = char> {
        let character = move |place| (self.0 >> (place * CHAR_BITS)) % (1 << CHAR_BITS);
        (0..TAG_CHARS)
            .rev()
            .map(move |place| char::from(character(place) as u8))
    }

    pub(crate) fn at_start_of(name_field: &str) -> Option<Tag> {
        let start = name_field.as_bytes().get(..TAG_CHARS as usize)?;
        let shift_in =
            |tag, &byte: &u8| (byte < 1 << CHAR_BITS).then(|| tag << CHAR_BITS | u32::from(byte));
        start.iter().try_fold(0, shift_in).map(Tag)
    }
}

/// As `#4K7Q`. With no vowels, it spells no word.
impl fmt::Display for Tag {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        const LETTERS: &[u8; 1 << CHAR_BITS] = b"0123456789BCDFGHJKLMNPQRSTVWXYZ+";
        let letters = self
            .characters()
            .map(|digit| char::from(LETTERS[digit as usize]));
        write!(formatter, "#{}", String::from_iter(letters))
    }
}

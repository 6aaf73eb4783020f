//! A run with the tag that tells its player from another of the same name.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::frame::{self, Format};
use super::{DecodeError, MAX_TICKS, Recording, TooLong, body, digits, link};
use crate::games::Track;

const TAG_CHARS: u32 = 4;
const CHAR_BITS: u32 = 5;

/// Twenty bits that a device draws once. They tell honest players apart, and prove nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u64")]
pub struct Tag(u32);

impl From<u64> for Tag {
    fn from(random: u64) -> Tag {
        Tag((random % (1 << (TAG_CHARS * CHAR_BITS))) as u32)
    }
}

impl Tag {
    /// Control characters, to go before the name. A reader that knows no tags drops them as it
    /// cleans the name, so the code is still format 1.
    pub(super) fn characters(self) -> impl Iterator<Item = char> {
        let character = move |place| (self.0 >> (place * CHAR_BITS)) % (1 << CHAR_BITS);
        (0..TAG_CHARS)
            .rev()
            .map(move |place| char::from(character(place) as u8))
    }

    pub(super) fn at_start_of(name_field: &str) -> Option<Tag> {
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

#[derive(Clone, Debug, PartialEq)]
pub struct Signed {
    pub replay: Recording,
    /// Links from release 1 have none.
    pub tag: Option<Tag>,
}

impl Signed {
    pub fn encode(&self) -> Result<String, TooLong> {
        encode(&self.replay, self.tag)
    }

    pub fn decode(text: &str) -> Result<Signed, DecodeError> {
        read_run(text, body::read)
    }
}

/// What a run's code says before its tape, which is much quicker to read than the whole.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    pub track: Track,
    pub name: String,
    pub tag: Option<Tag>,
    pub ticks: u32,
}

impl Head {
    pub fn decode(code: &str) -> Result<Head, DecodeError> {
        read_run(code, body::read_head)
    }
}

pub(super) fn encode(replay: &Recording, tag: Option<Tag>) -> Result<String, TooLong> {
    if replay.tape.ticks() > MAX_TICKS {
        return Err(TooLong);
    }
    let format = match replay.track.design() {
        Some(_) => Format::DesignedRun,
        None => Format::Run,
    };
    frame::seal(format, &body::write(replay, tag)).map(|code| digits::spell(&code))
}

fn read_run<T>(
    text: &str,
    read: fn(&[u8], bool) -> Result<T, DecodeError>,
) -> Result<T, DecodeError> {
    match frame::open(&link::find_code(text)?)? {
        (Format::Run, body) => read(body, false),
        (Format::DesignedRun, body) => read(body, true),
        _ => Err(DecodeError::NewerFormat),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::tests::any_replay;
    use crate::testing::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_tag_travels_in_format_1_and_leaves_the_name_whole(
            replay in any_replay(),
            random in any::<Option<u64>>(),
        ) {
            let run = Signed { replay: replay.clone().into(), tag: random.map(Tag::from) };
            let code = run.encode().unwrap();
            prop_assert!(code.starts_with("R1"));
            prop_assert_eq!(&Signed::decode(&code).unwrap(), &run);
            let head = Head::decode(&code).unwrap();
            prop_assert_eq!((head.tag, head.ticks), (run.tag, run.replay.tape.ticks()));
            prop_assert_eq!(crate::link::Replay::decode(&code).unwrap(), replay);
        }
    }
}

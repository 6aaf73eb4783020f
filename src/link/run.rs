//! The code of one run.

use super::body::Form;
use super::frame::{self, Format};
use super::{DecodeError, MAX_TICKS, TooLong, body, digits, find};
use crate::engine::Player;
use crate::games::{Recording, Track};

impl Recording {
    /// The code that follows the `#` of a link. It has ASCII letters and digits only, and holds a
    /// designed course whole.
    pub fn encode(&self) -> Result<String, TooLong> {
        if self.tape.ticks() > MAX_TICKS {
            return Err(TooLong);
        }
        let format = match Form::of(&self.track) {
            Form::Seeded => Format::Run,
            Form::Worded => Format::WordedRun,
            Form::Designed => Format::DesignedRun,
        };
        frame::seal(format, &body::write(self)).map(|code| digits::spell(&code))
    }

    /// Reads a bare code, a `#fragment` or a whole link, as a chat app or e-mail may leave it.
    /// [`Link::decode`](super::Link::decode) also reads those that hold several runs.
    pub fn decode(text: &str) -> Result<Recording, DecodeError> {
        read_run(text, body::read)
    }
}

/// What a run's code says before its tape, which is much quicker to read than the whole.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    pub track: Track,
    pub player: Player,
    pub ticks: u32,
}

impl Head {
    pub fn decode(code: &str) -> Result<Head, DecodeError> {
        read_run(code, body::read_head)
    }
}

fn read_run<T>(
    text: &str,
    read: fn(&[u8], Form) -> Result<T, DecodeError>,
) -> Result<T, DecodeError> {
    match frame::open(&find::find_code(text)?)? {
        (Format::Run, body) => read(body, Form::Seeded),
        (Format::WordedRun, body) => read(body, Form::Worded),
        (Format::DesignedRun, body) => read(body, Form::Designed),
        (Format::Profile, _) => Err(DecodeError::Personal),
        _ => Err(DecodeError::NewerFormat),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Tag;
    use crate::engine::testing::seeded;
    use crate::link::tests::any_replay;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_tag_travels_in_format_1_and_leaves_the_name_whole(
            replay in any_replay(),
            random in any::<Option<u64>>(),
        ) {
            let name = replay.player.name.clone();
            let run = replay.by(Player { name, tag: random.map(Tag::from) });
            let code = run.encode().unwrap();
            prop_assert!(code.starts_with("R1"));
            prop_assert_eq!(&Recording::decode(&code).unwrap(), &run);
            let head = Head::decode(&code).unwrap();
            prop_assert_eq!((head.track, head.player, head.ticks), (run.track, run.player, run.tape.ticks()));
        }
    }
}

//! Links of every kind: one run, a board's best runs, or a whole Daily.

use super::body::Form;
use super::coder::{Reader, Writer};
use super::frame::{self, Format};
use super::{DecodeError, MAX_TICKS, MAX_TOTAL_TICKS, TooLong, body, digits, find};
use crate::engine::Date;
use crate::games::{Recording, daily};

const COUNT_BITS: u32 = 6;

/// What a code holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Run(Recording),
    /// One or more runs on one track.
    Board(Vec<Recording>),
    /// One player's counted runs, in the order of [`daily::legs`].
    Daily(Date, Vec<Recording>),
}

impl Link {
    pub fn runs(&self) -> &[Recording] {
        match self {
            Link::Run(run) => std::slice::from_ref(run),
            Link::Board(runs) | Link::Daily(_, runs) => runs,
        }
    }

    /// The code that follows the `#`, before [`with_breaks`](super::with_breaks).
    pub fn encode(&self) -> Result<String, TooLong> {
        let lengths = || self.runs().iter().map(|run| run.tape.ticks());
        if self.runs().len() >= 1 << COUNT_BITS
            || lengths().any(|ticks| ticks > MAX_TICKS)
            || lengths().sum::<u32>() > MAX_TOTAL_TICKS
        {
            return Err(TooLong);
        }
        let code = match self {
            Link::Run(run) => return run.encode(),
            Link::Board(runs) => {
                let format = match runs.first().map(|run| Form::of(&run.track)) {
                    Some(Form::Designed) => Format::DesignedBoard,
                    Some(Form::Worded) => Format::WordedBoard,
                    Some(Form::Seeded) | None => Format::Board,
                };
                frame::seal(format, &write_board(runs))
            }
            Link::Daily(date, runs) => frame::seal(Format::Daily, &write_daily(*date, runs)),
        };
        code.map(|code| digits::spell(&code))
    }

    /// Reads a bare code, a `#fragment` or a whole link, as a chat app or e-mail may leave it.
    pub fn decode(text: &str) -> Result<Link, DecodeError> {
        match frame::open(&find::find_code(text)?)? {
            (Format::Run, body) => body::read(body, Form::Seeded).map(Link::Run),
            (Format::DesignedRun, body) => body::read(body, Form::Designed).map(Link::Run),
            (Format::Board, body) => read_board(body, Form::Seeded),
            (Format::DesignedBoard, body) => read_board(body, Form::Designed),
            (Format::WordedRun, body) => body::read(body, Form::Worded).map(Link::Run),
            (Format::WordedBoard, body) => read_board(body, Form::Worded),
            (Format::Cup, _) => Err(DecodeError::IsCup),
            (Format::Daily, body) => read_daily(body),
            (Format::Profile, _) => Err(DecodeError::Personal),
        }
    }
}

fn write_board(runs: &[Recording]) -> Vec<u8> {
    let mut writer = Writer::new();
    if let Some(first) = runs.first() {
        body::write_track(&mut writer, &first.track);
    }
    writer.number(runs.len() as u64, COUNT_BITS);
    for run in runs {
        body::write_player(&mut writer, &run.player);
        body::write_tape(&mut writer, &run.tape);
    }
    writer.finish()
}

fn read_board(digits: &[u8], form: Form) -> Result<Link, DecodeError> {
    let mut reader = Reader::new(digits)?;
    let track = body::read_track(&mut reader, form)?;
    let (mut runs, mut total_ticks) = (Vec::new(), 0);
    for _ in 0..reader.number(COUNT_BITS)? {
        let player = body::read_player(&mut reader)?;
        let tape = body::read_tape(&mut reader)?;
        total_ticks += tape.ticks();
        if total_ticks > MAX_TOTAL_TICKS {
            return Err(DecodeError::TooLong);
        }
        let track = track.clone();
        runs.push(Recording {
            track,
            tape,
            player,
        });
    }
    reader.finish()?;
    if runs.is_empty() {
        return Err(DecodeError::Damaged);
    }
    Ok(Link::Board(runs))
}

fn write_daily(date: Date, runs: &[Recording]) -> Vec<u8> {
    let mut writer = Writer::new();
    body::write_date(&mut writer, date);
    if let Some(first) = runs.first() {
        body::write_player(&mut writer, &first.player);
    }
    for run in runs {
        body::write_track(&mut writer, &run.track.clone().called(None));
        body::write_tape(&mut writer, &run.tape);
    }
    writer.finish()
}

fn read_daily(digits: &[u8]) -> Result<Link, DecodeError> {
    let mut reader = Reader::new(digits)?;
    let date = body::read_date(&mut reader)?;
    let player = body::read_player(&mut reader)?;
    let mut runs = Vec::new();
    for leg in daily::tracks(date) {
        let track = body::read_track(&mut reader, Form::Seeded)?;
        if track.course != leg.course {
            return Err(DecodeError::Damaged);
        }
        let (tape, player) = (body::read_tape(&mut reader)?, player.clone());
        runs.push(Recording {
            track,
            tape,
            player,
        });
    }
    reader.finish()?;
    Ok(Link::Daily(date, runs))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::seeded;
    use crate::engine::{Input, Tag};
    use crate::link::tests::{any_replay, sample};
    use crate::link::with_breaks;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::Index;

    fn board(mut runs: Vec<Recording>) -> Link {
        let track = runs[0].track.clone();
        for (run, number) in runs.iter_mut().zip(0..) {
            run.track = track.clone();
            run.player.tag = (number % 2 == 0).then_some(Tag::from(number));
        }
        Link::Board(runs)
    }

    fn daily(date: Date, courses_of: Date, mut runs: Vec<Recording>) -> Link {
        for (run, leg) in runs.iter_mut().zip(daily::tracks(courses_of)) {
            run.track.course = leg.course;
            (run.player.name, run.player.tag) = ("مريم".into(), Some(Tag::from(9)));
        }
        Link::Daily(date, runs)
    }

    fn any_bundle() -> impl Strategy<Value = Link> {
        let date = Date::new(2026, 12, 31).unwrap();
        prop_oneof![
            vec(any_replay(), 1..6).prop_map(board),
            vec(any_replay(), 3).prop_map(move |replays| daily(date, date, replays)),
        ]
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_bundle_round_trips_and_is_never_taken_for_one_run(link in any_bundle(), cut in any::<Index>()) {
            let code = link.encode().unwrap();
            prop_assert_eq!(Link::decode(&format!("(x/replay#{}).", with_breaks(&code))), Ok(link));
            prop_assert_eq!(Recording::decode(&code), Err(DecodeError::NewerFormat));
            prop_assert_eq!(Link::decode(&code[..1 + cut.index(code.len() - 1)]), Err(DecodeError::CutOff));
        }

        #[test]
        fn a_changed_body_with_a_true_checksum_is_refused_or_within_limits(
            link in any_bundle(),
            (place, digit) in (any::<Index>(), 0..62u8),
        ) {
            let code = find::find_code(&link.encode().unwrap()).unwrap();
            let (format, body) = frame::open(&code).unwrap();
            let mut body = body.to_vec();
            *place.get_mut(&mut body) = digit;
            if let Ok(link) = Link::decode(&digits::spell(&frame::seal(format, &body).unwrap())) {
                prop_assert!(!link.runs().is_empty() && link.encode().is_ok());
            }
        }
    }

    #[test]
    fn a_daily_on_another_days_courses_is_refused() {
        let date = Date::new(2026, 12, 25).unwrap();
        let code = daily(date, date.previous(), vec![sample().0; 3]).encode();
        assert_eq!(Link::decode(&code.unwrap()), Err(DecodeError::Damaged));
    }

    #[test]
    fn a_board_of_over_three_hours_is_neither_written_nor_read() {
        let mut hour = sample().0;
        hour.tape.push(Input::IDLE, MAX_TICKS - hour.tape.ticks());
        assert!(board(vec![hour.clone(); 3]).encode().is_ok());
        let long = board(vec![hour; 4]);
        assert_eq!(long.encode(), Err(TooLong));
        assert_eq!(
            read_board(&write_board(long.runs()), Form::Seeded),
            Err(DecodeError::TooLong)
        );
    }
}

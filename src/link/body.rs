//! The fields of a run, in the order in which a code holds them.

use super::coder::{Reader, Writer};
use super::{DecodeError, Head, MAX_TICKS, design, tape};
use crate::engine::{Date, Player, Rules, Speed, Tag, Tape, clean_name};
use crate::games::{Course, Mode, Recording, Track, seed_of_word};

const RULES_BITS: u32 = 8;
const MODE_BITS: u32 = 6;
const SPEED_BITS: u32 = 8;
const TICKS_BITS: u32 = 20;
const SEED_WIDTH_BITS: u32 = 7;
const NAME_LENGTH_BITS: u32 = 5;
const ASCII_BITS: u32 = 7;
const UNICODE_BITS: u32 = 21;
const DATE_BITS: [u32; 3] = [14, 4, 5];

/// How a course is written. A code's format says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Seeded,
    /// The word stands in place of its seed, so no link can give a course a false name.
    Worded,
    Designed,
}

impl Form {
    pub fn of(track: &Track) -> Form {
        match (track.design(), track.word()) {
            (Some(_), _) => Form::Designed,
            (None, Some(_)) => Form::Worded,
            (None, None) => Form::Seeded,
        }
    }
}

pub fn write_date(writer: &mut Writer, date: Date) {
    let (year, month, day) = date.parts();
    for (number, width) in [year as u32, month, day].into_iter().zip(DATE_BITS) {
        writer.number(number.into(), width);
    }
}

pub fn read_date(reader: &mut Reader) -> Result<Date, DecodeError> {
    let [year, month, day] = DATE_BITS.map(|width| reader.number(width));
    Date::new(year? as i32, month? as u32, day? as u32).ok_or(DecodeError::Damaged)
}

pub fn write(run: &Recording) -> Vec<u8> {
    let mut writer = Writer::new();
    write_track(&mut writer, &run.track);
    write_player(&mut writer, &run.player);
    write_tape(&mut writer, &run.tape);
    writer.finish()
}

pub fn read(digits: &[u8], form: Form) -> Result<Recording, DecodeError> {
    let mut reader = Reader::new(digits)?;
    let track = read_track(&mut reader, form)?;
    let player = read_player(&mut reader)?;
    let tape = read_tape(&mut reader)?;
    reader.finish()?;
    Ok(Recording {
        track,
        tape,
        player,
    })
}

pub fn read_head(digits: &[u8], form: Form) -> Result<Head, DecodeError> {
    let mut reader = Reader::new(digits)?;
    let track = read_track(&mut reader, form)?;
    let player = read_player(&mut reader)?;
    let ticks = read_ticks(&mut reader)?;
    Ok(Head {
        track,
        player,
        ticks,
    })
}

pub fn write_tape(writer: &mut Writer, tape: &Tape) {
    writer.number(tape.ticks().into(), TICKS_BITS);
    tape::write(writer, tape);
}

pub fn read_tape(reader: &mut Reader) -> Result<Tape, DecodeError> {
    let ticks = read_ticks(reader)?;
    tape::read(reader, ticks)
}

fn read_ticks(reader: &mut Reader) -> Result<u32, DecodeError> {
    let ticks = reader.number(TICKS_BITS)? as u32;
    (ticks <= MAX_TICKS)
        .then_some(ticks)
        .ok_or(DecodeError::TooLong)
}

pub fn write_player(writer: &mut Writer, player: &Player) {
    let mut field = String::from_iter(player.tag.into_iter().flat_map(Tag::characters));
    field += &clean_name(&player.name);
    write_name(writer, &field);
}

pub fn read_player(reader: &mut Reader) -> Result<Player, DecodeError> {
    let field = read_name(reader)?;
    Ok(Player {
        name: clean_name(&field),
        tag: Tag::at_start_of(&field),
    })
}

pub fn write_track(writer: &mut Writer, track: &Track) {
    writer.number(track.rules as u64, RULES_BITS);
    if let Course::Seeded { mode, seed } = track.course {
        let modes_before = Mode::ALL.iter().take_while(|&&other| other != mode);
        let seed_width = u64::BITS - seed.leading_zeros();
        writer.number(modes_before.count() as u64, MODE_BITS);
        writer.number(track.speed.percent().into(), SPEED_BITS);
        if let Some(word) = track.word() {
            return write_name(writer, word);
        }
        writer.number(seed_width.into(), SEED_WIDTH_BITS);
        writer.number(seed, seed_width);
    } else if let Some(design) = track.design() {
        writer.number(track.speed.percent().into(), SPEED_BITS);
        design::write(writer, design);
    }
}

pub fn read_track(reader: &mut Reader, form: Form) -> Result<Track, DecodeError> {
    let rules = read_rules(reader)?;
    let (speed, mut track) = match form {
        Form::Designed => (read_speed(reader)?, design::read(reader)?),
        Form::Seeded | Form::Worded => read_seeded(reader, form)?,
    };
    track.rules = rules;
    Ok(track.at_speed(speed))
}

fn read_rules(reader: &mut Reader) -> Result<Rules, DecodeError> {
    match reader.number(RULES_BITS)? as u8 {
        0 => Err(DecodeError::Damaged),
        number => Rules::from_number(number).ok_or(DecodeError::NewerRules),
    }
}

fn read_speed(reader: &mut Reader) -> Result<Speed, DecodeError> {
    Speed::from_percent(reader.number(SPEED_BITS)? as u32).ok_or(DecodeError::Damaged)
}

fn read_seeded(reader: &mut Reader, form: Form) -> Result<(Speed, Track), DecodeError> {
    let mode = Mode::ALL.get(reader.number(MODE_BITS)? as usize);
    let mode = *mode.ok_or(DecodeError::NewerMode)?;
    let speed = read_speed(reader)?;
    if form == Form::Worded {
        let word = read_name(reader)?;
        let track = Track::seeded(mode, seed_of_word(&word));
        return Ok((speed, track.called(Some(&word))));
    }
    let seed_width = reader.number(SEED_WIDTH_BITS)? as u32;
    if seed_width > u64::BITS {
        return Err(DecodeError::Damaged);
    }
    let seed = reader.number(seed_width)?;
    Ok((speed, Track::seeded(mode, seed)))
}

fn char_bits(is_ascii: bool) -> u32 {
    if is_ascii { ASCII_BITS } else { UNICODE_BITS }
}

pub fn write_name(writer: &mut Writer, name: &str) {
    writer.number(name.chars().count() as u64, NAME_LENGTH_BITS);
    for character in name.chars() {
        writer.number(character.is_ascii().into(), 1);
        writer.number(character.into(), char_bits(character.is_ascii()));
    }
}

pub fn read_name(reader: &mut Reader) -> Result<String, DecodeError> {
    let mut name = String::new();
    for _ in 0..reader.number(NAME_LENGTH_BITS)? {
        let is_ascii = reader.number(1)? == 1;
        let number = reader.number(char_bits(is_ascii))? as u32;
        name.push(char::from_u32(number).ok_or(DecodeError::Damaged)?);
    }
    Ok(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    const VALID_TRACK: [(u64, u32); 4] = [
        (1, RULES_BITS),
        (0, MODE_BITS),
        (100, SPEED_BITS),
        (0, SEED_WIDTH_BITS),
    ];

    /// Reads a body that no encoder of this version would write.
    fn read_fields(
        valid_fields: usize,
        then: impl Fn(&mut Writer),
    ) -> Result<Recording, DecodeError> {
        let mut writer = Writer::new();
        for &(number, width) in &VALID_TRACK[..valid_fields] {
            writer.number(number, width);
        }
        then(&mut writer);
        read(&writer.finish(), Form::Seeded)
    }

    #[test]
    fn a_field_out_of_range_names_its_cause() {
        for (field, number, cause) in [
            (0, 0, DecodeError::Damaged),
            (0, Rules::CURRENT as u64 + 1, DecodeError::NewerRules),
            (1, Mode::ALL.len() as u64, DecodeError::NewerMode),
            (2, 99, DecodeError::Damaged),
            (3, 65, DecodeError::Damaged),
        ] {
            let result = read_fields(field, |writer| writer.number(number, VALID_TRACK[field].1));
            assert_eq!(result, Err(cause), "{number} in field {field}");
        }
    }

    #[test]
    fn more_than_an_hour_is_refused_before_the_tape_is_read() {
        let result = read_fields(4, |writer| {
            write_name(writer, "");
            writer.number(u64::from(MAX_TICKS) + 1, TICKS_BITS);
        });
        assert_eq!(result, Err(DecodeError::TooLong));
    }

    #[test]
    fn a_name_is_cleaned_on_the_way_in() {
        let result = read_fields(4, |writer| {
            write_name(writer, " \u{202e}abcdefghij\nklmnopqrstuvwxyz");
            writer.number(0, TICKS_BITS);
            tape::write(writer, &Tape::default());
        });
        assert_eq!(result.unwrap().player.name, "abcdefghijklmnopqrst");
    }
}

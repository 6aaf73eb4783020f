//! The fields of a replay, in the order in which a code holds them.

use super::coder::{Reader, Writer};
use super::{DecodeError, MAX_TICKS, Replay, clean_name, tracks};
use crate::game::{Mode, Rules, Setup, Speed};

const RULES_BITS: u32 = 8;
const MODE_BITS: u32 = 6;
const SPEED_BITS: u32 = 8;
const TICKS_BITS: u32 = 20;
const SEED_WIDTH_BITS: u32 = 7;
const NAME_LENGTH_BITS: u32 = 5;
const ASCII_BITS: u32 = 7;
const UNICODE_BITS: u32 = 21;

pub fn write(replay: &Replay) -> Vec<u8> {
    let mut writer = Writer::new();
    write_setup(&mut writer, replay.setup);
    write_name(&mut writer, &clean_name(&replay.name));
    writer.number(replay.tape.ticks().into(), TICKS_BITS);
    tracks::write(&mut writer, &replay.tape);
    writer.finish()
}

pub fn read(digits: &[u8]) -> Result<Replay, DecodeError> {
    let mut reader = Reader::new(digits)?;
    let setup = read_setup(&mut reader)?;
    let name = clean_name(&read_name(&mut reader)?);
    let ticks = reader.number(TICKS_BITS)? as u32;
    if ticks > MAX_TICKS {
        return Err(DecodeError::TooLong);
    }
    let tape = tracks::read(&mut reader, ticks)?;
    reader.finish()?;
    Ok(Replay { setup, tape, name })
}

fn write_setup(writer: &mut Writer, setup: Setup) {
    let modes_before = Mode::ALL.iter().take_while(|&&mode| mode != setup.mode);
    let seed_width = u64::BITS - setup.seed.leading_zeros();
    writer.number(setup.rules as u64, RULES_BITS);
    writer.number(modes_before.count() as u64, MODE_BITS);
    writer.number(setup.speed.percent().into(), SPEED_BITS);
    writer.number(seed_width.into(), SEED_WIDTH_BITS);
    writer.number(setup.seed, seed_width);
}

fn read_setup(reader: &mut Reader) -> Result<Setup, DecodeError> {
    let rules = match reader.number(RULES_BITS)? as u8 {
        0 => return Err(DecodeError::Damaged),
        number => Rules::from_number(number).ok_or(DecodeError::NewerRules)?,
    };
    let mode = Mode::ALL.get(reader.number(MODE_BITS)? as usize);
    let mode = *mode.ok_or(DecodeError::NewerMode)?;
    let speed = Speed::from_percent(reader.number(SPEED_BITS)? as u32);
    let speed = speed.ok_or(DecodeError::Damaged)?;
    let seed_width = reader.number(SEED_WIDTH_BITS)? as u32;
    if seed_width > u64::BITS {
        return Err(DecodeError::Damaged);
    }
    Ok(Setup {
        rules,
        mode,
        speed,
        seed: reader.number(seed_width)?,
    })
}

fn char_bits(is_ascii: bool) -> u32 {
    if is_ascii { ASCII_BITS } else { UNICODE_BITS }
}

fn write_name(writer: &mut Writer, name: &str) {
    writer.number(name.chars().count() as u64, NAME_LENGTH_BITS);
    for character in name.chars() {
        writer.number(character.is_ascii().into(), 1);
        writer.number(character.into(), char_bits(character.is_ascii()));
    }
}

fn read_name(reader: &mut Reader) -> Result<String, DecodeError> {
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
    use crate::game::Tape;

    const VALID_SETUP: [(u64, u32); 4] = [
        (1, RULES_BITS),
        (0, MODE_BITS),
        (100, SPEED_BITS),
        (0, SEED_WIDTH_BITS),
    ];

    /// Reads a body that no encoder of this version would write.
    fn read_fields(valid_fields: usize, then: impl Fn(&mut Writer)) -> Result<Replay, DecodeError> {
        let mut writer = Writer::new();
        for &(number, width) in &VALID_SETUP[..valid_fields] {
            writer.number(number, width);
        }
        then(&mut writer);
        read(&writer.finish())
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
            let result = read_fields(field, |writer| writer.number(number, VALID_SETUP[field].1));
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
            tracks::write(writer, &Tape::default());
        });
        assert_eq!(result.unwrap().name, "abcdefghijklmnopqrst");
    }
}

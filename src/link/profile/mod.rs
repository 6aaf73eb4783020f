//! The code that carries a player to another device. It holds results and no replays, so that it
//! fits a QR code. Its scores cannot be checked, and so only ever become the player's own.

use super::coder::{Odds, Reader, Writer};
use super::frame::{self, Format};
use super::{DecodeError, body, digits, find};
use crate::engine::{Date, Speed, Tag, clean_name};
use crate::games::Mode;

const TAG_BITS: u32 = 20;
const LOOK_BITS: u32 = 8;
const MODE_BITS: u32 = 6;
const SPEED_BITS: u32 = 8;
const MAX_MAGNITUDE: usize = 34;

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub name: String,
    pub tag: Tag,
    /// Which of two devices' tags signs, where each has taken on the other's.
    pub rank: i64,
    pub earlier_tags: Vec<Tag>,
    pub look: u8,
    pub wake: u8,
    pub modes: Vec<ModeBest>,
    pub stops: Vec<StopBest>,
    pub days: Vec<DayResult>,
    /// The first and the last day of each.
    pub streaks: Vec<(Date, Date)>,
    pub best_streak: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ModeBest {
    pub mode: Mode,
    pub speed: Speed,
    pub score: i32,
    pub date: Date,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StopBest {
    /// The low bits of the course's fingerprint, which are enough to find it on the Trail.
    pub mark: u16,
    pub is_cleared: bool,
    pub is_skipped: bool,
    pub score: i32,
    pub date: Date,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DayResult {
    pub date: Date,
    pub is_begun: bool,
    pub legs: Vec<Option<LegResult>>,
    /// Its points and speed, where its legs are left out.
    pub total: Option<(i32, Speed)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LegResult {
    pub score: i32,
    pub speed: Speed,
    /// When it was finished, in minutes of Unix time.
    pub minute: Option<u32>,
}

impl Profile {
    pub const MAX_EARLIER_TAGS: usize = 16;
    pub const MAX_MODES: usize = 128;
    pub const MAX_STOPS: usize = 128;
    pub const MAX_DAYS: usize = 32;
    pub const MAX_LEGS: usize = 8;
    pub const MAX_STREAKS: usize = 8;

    /// Each list is cut at its limit.
    pub fn encode(&self) -> String {
        let code = frame::seal(Format::Profile, &write(self));
        digits::spell(&code.expect("the limits keep it short"))
    }

    /// A code of any other format is [`DecodeError::NoCode`].
    pub fn decode(text: &str) -> Result<Profile, DecodeError> {
        match frame::open(&find::find_code(text)?)? {
            (Format::Profile, body) => read(body),
            _ => Err(DecodeError::NoCode),
        }
    }
}

/// The kinds of bit and of number, each of which learns odds of its own.
#[derive(Clone, Copy)]
enum Field {
    Count,
    Date,
    Score,
    Points,
    Minute,
    NormalSpeed,
    Cleared,
    Skipped,
    Begun,
    Played,
    Timed,
    HasTotal,
}

/// What both sides know of the fields so far.
struct Model {
    odds: [[Odds; MAX_MAGNITUDE + 1]; Field::HasTotal as usize + 1],
    /// Each date and each minute is written as its distance from the last.
    day: i64,
    minute: i64,
}

impl Model {
    fn new() -> Model {
        Model {
            odds: [[Odds::default(); _]; _],
            day: 0,
            minute: 0,
        }
    }
}

struct Out(Writer, Model);

impl Out {
    fn flag(&mut self, field: Field, flag: bool) {
        self.0.bit(flag, &mut self.1.odds[field as usize][0]);
    }

    fn whole(&mut self, field: Field, number: u64) {
        let magnitude = (number + 1).ilog2();
        for place in 0..=magnitude {
            self.0.bit(
                place < magnitude,
                &mut self.1.odds[field as usize][place as usize],
            );
        }
        self.0.number(number + 1, magnitude);
    }

    fn signed(&mut self, field: Field, number: i64) {
        self.whole(field, ((number << 1) ^ (number >> 63)) as u64);
    }

    fn date(&mut self, date: Date) {
        let last = std::mem::replace(&mut self.1.day, date.day_number().into());
        self.signed(Field::Date, self.1.day - last);
    }

    fn minute(&mut self, minute: u32) {
        let last = std::mem::replace(&mut self.1.minute, minute.into());
        self.signed(Field::Minute, self.1.minute - last);
    }

    fn speed(&mut self, speed: Speed) {
        self.flag(Field::NormalSpeed, speed == Speed::Normal);
        if speed != Speed::Normal {
            self.0.number(speed.percent().into(), SPEED_BITS);
        }
    }

    /// Writes the length of a list, and returns the items that must follow.
    fn list<'a, T>(&mut self, items: &'a [T], limit: usize) -> &'a [T] {
        let items = &items[..items.len().min(limit)];
        self.whole(Field::Count, items.len() as u64);
        items
    }
}

fn write(profile: &Profile) -> Vec<u8> {
    let mut out = Out(Writer::new(), Model::new());
    body::write_name(&mut out.0, &clean_name(&profile.name));
    out.0.number(profile.tag.number().into(), TAG_BITS);
    out.0.number(profile.rank as u64, i64::BITS);
    for tag in out.list(&profile.earlier_tags, Profile::MAX_EARLIER_TAGS) {
        out.0.number(tag.number().into(), TAG_BITS);
    }
    out.0.number(profile.look.into(), LOOK_BITS);
    out.0.number(profile.wake.into(), LOOK_BITS);
    for best in out.list(&profile.modes, Profile::MAX_MODES) {
        let modes_before = Mode::ALL.iter().take_while(|&&mode| mode != best.mode);
        out.0.number(modes_before.count() as u64, MODE_BITS);
        out.speed(best.speed);
        out.signed(Field::Score, best.score.into());
        out.date(best.date);
    }
    for best in out.list(&profile.stops, Profile::MAX_STOPS) {
        out.0.number(best.mark.into(), u16::BITS);
        out.flag(Field::Cleared, best.is_cleared);
        out.flag(Field::Skipped, best.is_skipped);
        out.signed(Field::Score, best.score.into());
        out.date(best.date);
    }
    for day in out.list(&profile.days, Profile::MAX_DAYS) {
        write_day(&mut out, day);
    }
    for &(first, last) in out.list(&profile.streaks, Profile::MAX_STREAKS) {
        out.date(last);
        out.date(first);
    }
    out.whole(Field::Count, profile.best_streak.into());
    out.0.finish()
}

fn write_day(out: &mut Out, day: &DayResult) {
    out.date(day.date);
    out.flag(Field::Begun, day.is_begun);
    for leg in out.list(&day.legs, Profile::MAX_LEGS) {
        out.flag(Field::Played, leg.is_some());
        let Some(leg) = leg else { continue };
        out.signed(Field::Score, leg.score.into());
        out.speed(leg.speed);
        out.flag(Field::Timed, leg.minute.is_some());
        leg.minute.into_iter().for_each(|minute| out.minute(minute));
    }
    out.flag(Field::HasTotal, day.total.is_some());
    if let Some((points, speed)) = day.total {
        out.signed(Field::Points, points.into());
        out.speed(speed);
    }
}

type Read<T> = Result<T, DecodeError>;

struct In<'a>(Reader<'a>, Model);

fn fitted<T: TryFrom<i64>>(number: i64) -> Read<T> {
    number.try_into().map_err(|_| DecodeError::Damaged)
}

impl In<'_> {
    fn flag(&mut self, field: Field) -> Read<bool> {
        self.0.bit(&mut self.1.odds[field as usize][0])
    }

    fn whole(&mut self, field: Field) -> Read<i64> {
        for (magnitude, odds) in (0..).zip(&mut self.1.odds[field as usize]) {
            if !self.0.bit(odds)? {
                return Ok((1 << magnitude | self.0.number(magnitude)?) as i64 - 1);
            }
        }
        Err(DecodeError::Damaged)
    }

    fn signed(&mut self, field: Field) -> Read<i64> {
        self.whole(field)
            .map(|number| (number >> 1) ^ -(number & 1))
    }

    fn date(&mut self) -> Read<Date> {
        self.1.day += self.signed(Field::Date)?;
        Date::from_day_number(fitted(self.1.day)?).ok_or(DecodeError::Damaged)
    }

    fn minute(&mut self) -> Read<u32> {
        self.1.minute += self.signed(Field::Minute)?;
        fitted(self.1.minute)
    }

    fn score(&mut self) -> Read<i32> {
        fitted(self.signed(Field::Score)?)
    }

    fn speed(&mut self) -> Read<Speed> {
        match self.flag(Field::NormalSpeed)? {
            true => Ok(Speed::Normal),
            false => {
                Speed::from_percent(self.0.number(SPEED_BITS)? as u32).ok_or(DecodeError::Damaged)
            }
        }
    }

    fn tag(&mut self) -> Read<Tag> {
        self.0.number(TAG_BITS).map(Tag::from)
    }

    fn optional<T>(&mut self, field: Field, item: fn(&mut Self) -> Read<T>) -> Read<Option<T>> {
        self.flag(field)?.then(|| item(self)).transpose()
    }

    fn list<T>(&mut self, limit: usize, item: fn(&mut Self) -> Read<T>) -> Read<Vec<T>> {
        match self.whole(Field::Count)? {
            count if count > limit as i64 => Err(DecodeError::Damaged),
            count => (0..count).map(|_| item(self)).collect(),
        }
    }
}

fn read(digits: &[u8]) -> Read<Profile> {
    let mut from = In(Reader::new(digits)?, Model::new());
    let profile = Profile {
        name: clean_name(&body::read_name(&mut from.0)?),
        tag: from.tag()?,
        rank: from.0.number(i64::BITS)? as i64,
        earlier_tags: from.list(Profile::MAX_EARLIER_TAGS, In::tag)?,
        look: from.0.number(LOOK_BITS)? as u8,
        wake: from.0.number(LOOK_BITS)? as u8,
        modes: from.list(Profile::MAX_MODES, read_mode)?,
        stops: from.list(Profile::MAX_STOPS, read_stop)?,
        days: from.list(Profile::MAX_DAYS, read_day)?,
        streaks: from.list(Profile::MAX_STREAKS, read_streak)?,
        best_streak: fitted(from.whole(Field::Count)?)?,
    };
    from.0.finish().map(|()| profile)
}

fn read_mode(from: &mut In) -> Read<ModeBest> {
    let mode = Mode::ALL.get(from.0.number(MODE_BITS)? as usize);
    Ok(ModeBest {
        mode: *mode.ok_or(DecodeError::NewerFormat)?,
        speed: from.speed()?,
        score: from.score()?,
        date: from.date()?,
    })
}

fn read_stop(from: &mut In) -> Read<StopBest> {
    Ok(StopBest {
        mark: from.0.number(u16::BITS)? as u16,
        is_cleared: from.flag(Field::Cleared)?,
        is_skipped: from.flag(Field::Skipped)?,
        score: from.score()?,
        date: from.date()?,
    })
}

fn read_day(from: &mut In) -> Read<DayResult> {
    Ok(DayResult {
        date: from.date()?,
        is_begun: from.flag(Field::Begun)?,
        legs: from.list(Profile::MAX_LEGS, |from| {
            from.optional(Field::Played, read_leg)
        })?,
        total: from.optional(Field::HasTotal, |from| {
            Ok((fitted(from.signed(Field::Points)?)?, from.speed()?))
        })?,
    })
}

fn read_leg(from: &mut In) -> Read<LegResult> {
    Ok(LegResult {
        score: from.score()?,
        speed: from.speed()?,
        minute: from.optional(Field::Timed, In::minute)?,
    })
}

fn read_streak(from: &mut In) -> Read<(Date, Date)> {
    let (last, first) = (from.date()?, from.date()?);
    (first <= last)
        .then_some((first, last))
        .ok_or(DecodeError::Damaged)
}

#[cfg(test)]
pub(crate) mod tests;

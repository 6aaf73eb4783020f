//! A [`Post`] as a link's code: format `K` of `docs/replay-format.md`.

use super::post::{Line, PostedRun};
use super::round::MAX_SCORE;
use super::tally::{Days, MAX_DAY_POINTS, MAX_REVISION, RoundBest};
use super::{Cup, MAX_DAYS, Post, ROUNDS, Round, Schedule, Season};
use crate::engine::{Date, MAX_NAME_CHARS, Player, Rules, Speed, clean_name};
use crate::friends::GroupId;
use crate::friends::group::GROUP_ID_BITS;
use crate::games::{CourseId, GameKind, Mode, TrackId, daily};
use crate::link::cup::{self as frame, Form, MAX_TICKS, MAX_TOTAL_TICKS, Odds, Reader, Writer};
use crate::link::{DecodeError, TooLong};

pub(super) const MAX_PEOPLE: usize = 40;

const EDITION_BITS: u32 = 8;
const KIND_BITS: u32 = 2;
const ROUNDS_BITS: u32 = 4;
const RULES_BITS: u32 = 8;
const GAME_BITS: u32 = 4;
const MODE_BITS: u32 = 6;
const DAYS_BITS: u32 = 7;
const PEOPLE_BITS: u32 = 6;
const TAG_BITS: u32 = 20;
const NAME_LENGTH_BITS: u32 = 5;
/// A character is its block of Unicode, which seldom changes, and its place in that.
const BLOCK_BITS: u32 = 14;
const LETTER_BITS: u32 = 7;
const SPEED_BITS: u32 = 2;

type Read<T> = Result<T, DecodeError>;

impl Post {
    pub fn encode(&self) -> Result<String, TooLong> {
        let lengths = || self.runs.iter().map(|run| run.tape.ticks());
        if lengths().any(|ticks| ticks > MAX_TICKS) || lengths().sum::<u32>() > MAX_TOTAL_TICKS {
            return Err(TooLong);
        }
        let mut body = Writer::new();
        let (writer, model) = (&mut body, &mut Model::new());
        writer.number(self.cup.group.0.into(), GROUP_ID_BITS);
        model.write_name(writer, &self.group_name);
        model.write_name(writer, &self.cup.name);
        writer.number(self.cup.edition.into(), EDITION_BITS);
        writer.number(self.cup.is_closed.into(), 1);
        frame::write_date(writer, self.date);
        model.write_schedule(writer, &self.cup.schedule);

        let has_earlier = self.lines.iter().any(|line| line.earlier.count() > 0);
        writer.number(self.lines.len() as u64, PEOPLE_BITS);
        writer.number(has_earlier.into(), 1);
        for line in &self.lines {
            writer.bit(line.player.tag.is_some(), &mut model.has_tag);
            if let Some(tag) = line.player.tag {
                writer.number(tag.number().into(), TAG_BITS);
            }
            model.write_name(writer, &line.player.name);
            let seasons = self
                .seasons()
                .into_iter()
                .zip([&line.results, &line.earlier]);
            for (season, results) in seasons.take(1 + usize::from(has_earlier)) {
                match self.cup.schedule.rounds().len() {
                    0 => model.write_days(writer, season, results.days.as_ref()),
                    rounds => (0..rounds).for_each(|it| model.write_best(writer, results.best(it))),
                }
            }
        }
        for place in 0..self.places() {
            let run = self.runs.iter().find(|run| run.place == place);
            writer.number(run.is_some().into(), 1);
            if let Some(run) = run {
                model.write_speed(writer, run.speed);
                frame::write_tape(writer, &run.tape);
            }
        }
        frame::seal(body)
    }

    /// Reads a bare code, a `#fragment` or a whole link. Each limit is checked as its number is read.
    pub fn decode(text: &str) -> Read<Post> {
        let digits = frame::open(text)?;
        let (mut reader, model) = (Reader::new(&digits)?, &mut Model::new());
        let mut post = read_cup(&mut reader, model)?;
        let people = reader.number(PEOPLE_BITS)? as usize;
        if people > MAX_PEOPLE {
            return Err(DecodeError::CupTooLarge);
        }
        let has_earlier = reader.number(1)? == 1;
        check(people > 0 && (post.cup.schedule.renews() || !has_earlier))?;
        for _ in 0..people {
            let line = read_line(&mut reader, model, &post, has_earlier)?;
            post.lines.push(line);
        }
        let mut ticks = 0;
        for place in 0..post.places() {
            if reader.number(1)? == 1 {
                let (speed, tape) = (
                    model.read_speed(&mut reader)?,
                    frame::read_tape(&mut reader)?,
                );
                ticks += tape.ticks();
                if ticks > MAX_TOTAL_TICKS {
                    return Err(DecodeError::TooLong);
                }
                post.runs.push(PostedRun { place, speed, tape });
            }
        }
        reader.finish()?;
        Ok(post)
    }

    /// How many runs it could hold.
    fn places(&self) -> usize {
        match self.cup.schedule.rounds().len() {
            0 => daily::legs(self.date).len(),
            rounds => rounds,
        }
    }
}

fn check(holds: bool) -> Read<()> {
    holds.then_some(()).ok_or(DecodeError::Damaged)
}

fn read_cup(reader: &mut Reader, model: &mut Model) -> Read<Post> {
    let group = GroupId(reader.number(GROUP_ID_BITS)? as u32);
    let (group_name, name) = (model.read_name(reader)?, model.read_name(reader)?);
    let (edition, is_closed) = (reader.number(EDITION_BITS)? as u8, reader.number(1)? == 1);
    let date = frame::read_date(reader)?;
    let cup = Cup {
        edition,
        is_closed,
        ..Cup::new(group, &name, model.read_schedule(reader)?, Date::default())
    };
    check(group != GroupId::LOOSE && cup.is_sound())?;
    Ok(Post {
        cup,
        group_name,
        date,
        lines: Vec::new(),
        runs: Vec::new(),
    })
}

fn read_line(reader: &mut Reader, model: &mut Model, post: &Post, has_earlier: bool) -> Read<Line> {
    let tag = match reader.bit(&mut model.has_tag)? {
        true => Some(reader.number(TAG_BITS)?.into()),
        false => None,
    };
    let name = model.read_name(reader)?;
    let mut line = Line {
        player: Player { name, tag },
        ..Line::default()
    };
    let seasons = post
        .seasons()
        .into_iter()
        .zip([&mut line.results, &mut line.earlier]);
    for (season, results) in seasons.take(1 + usize::from(has_earlier)) {
        match post.cup.schedule.rounds().len() {
            0 => results.days = model.read_days(reader, season)?,
            rounds => {
                results.bests = (0..rounds)
                    .map(|_| model.read_best(reader))
                    .collect::<Read<_>>()?
            }
        }
    }
    Ok(line)
}

/// A number of a fixed width, whose every bit has its odds for each start.
struct Tree(Vec<Odds>);

impl Tree {
    fn new(width: u32) -> Tree {
        Tree(vec![Odds::default(); 1 << width])
    }

    fn write(&mut self, writer: &mut Writer, number: usize) {
        let mut node = 1;
        for place in (0..self.0.len().ilog2()).rev() {
            let bit = number >> place & 1;
            writer.bit(bit == 1, &mut self.0[node]);
            node = 2 * node + bit;
        }
    }

    fn read(&mut self, reader: &mut Reader) -> Read<usize> {
        let mut node = 1;
        while node < self.0.len() {
            node = 2 * node + usize::from(reader.bit(&mut self.0[node])?);
        }
        Ok(node - self.0.len())
    }
}

/// A number below 2³¹: its width, which is soon learnt, and then the bits below its highest.
struct Numbers(Tree);

impl Numbers {
    fn new() -> Numbers {
        Numbers(Tree::new(5))
    }

    fn write(&mut self, writer: &mut Writer, number: i32) {
        let width = i32::BITS - number.max(0).leading_zeros();
        self.0.write(writer, width as usize);
        writer.number(number as u64, width.saturating_sub(1));
    }

    fn read(&mut self, reader: &mut Reader, most: i32) -> Read<i32> {
        let number = match self.0.read(reader)? as u32 {
            0 => 0,
            width => (1 << (width - 1) | reader.number(width - 1)?) as i32,
        };
        check(number <= most).map(|()| number)
    }
}

/// What the fields so far have shown.
struct Model {
    name_lengths: Tree,
    block: u32,
    is_same_block: Odds,
    /// For ASCII, and for every other block.
    letters: [Tree; 2],
    has_tag: Odds,
    has_result: Odds,
    last_days: Numbers,
    is_played: Odds,
    totals: Numbers,
    day_points: Numbers,
    speeds: Tree,
    revisions: Numbers,
    scores: Numbers,
}

impl Model {
    fn new() -> Model {
        Model {
            name_lengths: Tree::new(NAME_LENGTH_BITS),
            block: 0,
            is_same_block: Odds::default(),
            letters: [Tree::new(LETTER_BITS), Tree::new(LETTER_BITS)],
            has_tag: Odds::default(),
            has_result: Odds::default(),
            last_days: Numbers::new(),
            is_played: Odds::default(),
            totals: Numbers::new(),
            day_points: Numbers::new(),
            speeds: Tree::new(SPEED_BITS),
            revisions: Numbers::new(),
            scores: Numbers::new(),
        }
    }

    fn write_name(&mut self, writer: &mut Writer, name: &str) {
        let name = clean_name(name);
        self.name_lengths.write(writer, name.chars().count());
        for character in name.chars().map(u32::from) {
            let block = character >> LETTER_BITS;
            writer.bit(block == self.block, &mut self.is_same_block);
            if std::mem::replace(&mut self.block, block) != block {
                writer.number(block.into(), BLOCK_BITS);
            }
            self.letters[usize::from(block > 0)].write(writer, character as usize);
        }
    }

    fn read_name(&mut self, reader: &mut Reader) -> Read<String> {
        let (length, mut name) = (self.name_lengths.read(reader)?, String::new());
        check(length <= MAX_NAME_CHARS)?;
        for _ in 0..length {
            if !reader.bit(&mut self.is_same_block)? {
                self.block = reader.number(BLOCK_BITS)? as u32;
            }
            let letter = self.letters[usize::from(self.block > 0)].read(reader)? as u32;
            name.push(
                char::from_u32(self.block << LETTER_BITS | letter).ok_or(DecodeError::Damaged)?,
            );
        }
        Ok(clean_name(&name))
    }

    fn write_schedule(&mut self, writer: &mut Writer, schedule: &Schedule) {
        match schedule {
            Schedule::Courses { first, rounds } => {
                writer.number(0, KIND_BITS);
                frame::write_date(writer, *first);
                writer.number(rounds.len() as u64, ROUNDS_BITS);
                rounds
                    .iter()
                    .for_each(|round| self.write_round(writer, round));
            }
            Schedule::Weekly => writer.number(1, KIND_BITS),
            Schedule::Monthly => writer.number(2, KIND_BITS),
            Schedule::Dates(season) => {
                writer.number(3, KIND_BITS);
                frame::write_date(writer, season.first);
                writer.number(season.length() as u64, DAYS_BITS);
            }
        }
    }

    fn read_schedule(&mut self, reader: &mut Reader) -> Read<Schedule> {
        let (kind, most, bits) = match reader.number(KIND_BITS)? {
            0 => (0, *ROUNDS.end(), ROUNDS_BITS),
            1 => return Ok(Schedule::Weekly),
            2 => return Ok(Schedule::Monthly),
            kind => (kind, MAX_DAYS, DAYS_BITS),
        };
        let (first, count) = (frame::read_date(reader)?, reader.number(bits)? as usize);
        if count > most {
            return Err(DecodeError::CupTooLarge);
        }
        if kind == 0 {
            let rounds = (0..count)
                .map(|_| self.read_round(reader))
                .collect::<Read<_>>()?;
            return Ok(Schedule::Courses { first, rounds });
        }
        let last = first.plus(count.saturating_sub(1) as u32);
        Ok(Schedule::Dates(Season { first, last }))
    }

    fn write_round(&mut self, writer: &mut Writer, round: &Round) {
        self.scores.write(writer, round.par);
        let made = round.made_track();
        writer.number(made.is_some().into(), 1);
        if let Some(track) = made {
            return frame::write_track(writer, &track);
        }
        writer.number(round.track.rules as u64, RULES_BITS);
        writer.number(round.track.course.mode().is_some().into(), 1);
        let number = match round.track.course {
            CourseId::Seeded { mode, seed } => {
                writer.number(place_in(&Mode::ALL, mode) as u64, MODE_BITS);
                seed
            }
            CourseId::Designed { game, fingerprint } => {
                writer.number(place_in(&GameKind::ALL, game) as u64, GAME_BITS);
                fingerprint
            }
        };
        let is_long = number > u32::MAX.into();
        writer.number(is_long.into(), 1);
        writer.number(number, if is_long { u64::BITS } else { u32::BITS });
    }

    fn read_round(&mut self, reader: &mut Reader) -> Read<Round> {
        let par = self.scores.read(reader, MAX_SCORE)?;
        if reader.number(1)? == 1 {
            let round = Round::on(&frame::read_track(reader, Form::Designed)?, par);
            return Ok(Round {
                par,
                ..round.ok_or(DecodeError::Damaged)?
            });
        }
        let rules =
            Rules::from_number(reader.number(RULES_BITS)? as u8).ok_or(DecodeError::NewerRules)?;
        let is_seeded = reader.number(1)? == 1;
        let kind = reader.number(if is_seeded { MODE_BITS } else { GAME_BITS })? as usize;
        let is_long = reader.number(1)? == 1;
        let number = reader.number(if is_long { u64::BITS } else { u32::BITS })?;
        let course = match is_seeded {
            true => (Mode::ALL.get(kind)).map(|&mode| CourseId::Seeded { mode, seed: number }),
            false => GameKind::ALL.get(kind).map(|&game| CourseId::Designed {
                game,
                fingerprint: number,
            }),
        };
        let (speed, course) = (Speed::Normal, course.ok_or(DecodeError::NewerMode)?);
        let (track, code) = (
            TrackId {
                rules,
                speed,
                course,
            },
            None,
        );
        Ok(Round { track, par, code })
    }

    fn write_best(&mut self, writer: &mut Writer, best: Option<RoundBest>) {
        writer.bit(best.is_some(), &mut self.has_result);
        if let Some(best) = best {
            self.revisions.write(writer, best.revision as i32);
            self.scores.write(writer, best.score);
        }
    }

    fn read_best(&mut self, reader: &mut Reader) -> Read<Option<RoundBest>> {
        if !reader.bit(&mut self.has_result)? {
            return Ok(None);
        }
        Ok(Some(RoundBest {
            revision: self.revisions.read(reader, MAX_REVISION as i32)? as u32,
            came_with_run: false,
            score: self.scores.read(reader, MAX_SCORE)?,
        }))
    }

    fn write_days(&mut self, writer: &mut Writer, season: Season, days: Option<&Days>) {
        let last = days.and_then(|days| days.played.range(..season.length()).last());
        writer.bit(last.is_some(), &mut self.has_result);
        if let Some((days, &last)) = days.zip(last) {
            self.last_days.write(writer, last as i32);
            (0..last).for_each(|day| writer.bit(days.played.contains(&day), &mut self.is_played));
            self.totals.write(writer, days.total);
            self.day_points.write(writer, days.latest);
            self.write_speed(writer, days.speed);
        }
    }

    fn read_days(&mut self, reader: &mut Reader, season: Season) -> Read<Option<Days>> {
        if !reader.bit(&mut self.has_result)? {
            return Ok(None);
        }
        let last = self.last_days.read(reader, season.length() as i32 - 1)? as usize;
        let mut played = std::collections::BTreeSet::from([last]);
        for day in 0..last {
            played.extend(reader.bit(&mut self.is_played)?.then_some(day));
        }
        Ok(Some(Days {
            total: self
                .totals
                .read(reader, MAX_DAY_POINTS * played.len() as i32)?,
            latest: self.day_points.read(reader, MAX_DAY_POINTS)?,
            speed: self.read_speed(reader)?,
            played,
        }))
    }

    fn write_speed(&mut self, writer: &mut Writer, speed: Speed) {
        self.speeds.write(writer, place_in(&Speed::ALL, speed));
    }

    fn read_speed(&mut self, reader: &mut Reader) -> Read<Speed> {
        Ok(Speed::ALL[self.speeds.read(reader)?])
    }
}

fn place_in<T: PartialEq>(list: &[T], item: T) -> usize {
    list.iter().take_while(|other| **other != item).count()
}

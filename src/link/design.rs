//! A designed course inside a code. Each number is written as its difference from a likely one, so
//! a tidy course makes a short link.

use super::DecodeError;
use super::body::{read_name, write_name};
use super::coder::{Odds, Reader, Writer};
use crate::engine::clean_name;
use crate::engine::course::{Design, Fault, Field, Kit, Land, MAX_THINGS, Measure, Placed};
use crate::games::{GameKind, Track};

const GAME_BITS: u32 = 4;
const LAND_BITS: u32 = 4;
const MEASURE_BITS: u32 = 10;
const COUNT_BITS: u32 = 10;
const PIECE_BITS: u32 = 5;
const PIECE_TREE: usize = 1 << PIECE_BITS;
/// A difference of 2ⁿ or more has magnitude n. No two numbers of a course are 2¹⁶ apart.
const MAGNITUDES: usize = 16;

/// Before a maker's name, which never holds it, it says that the original's maker follows.
const REMIX_MARK: char = '\u{1}';

/// `design` must be within the limits.
pub fn write(writer: &mut Writer, design: &Design) {
    writer.number(design.kit.number.into(), GAME_BITS);
    writer.number(design.land as u64, LAND_BITS);
    write_name(writer, &clean_name(&design.title));
    let maker = clean_name(&design.maker);
    match &design.after {
        Some(after) => {
            write_name(writer, &format!("{REMIX_MARK}{maker}"));
            write_name(writer, &clean_name(after));
        }
        None => write_name(writer, &maker),
    }
    for &(measure, _) in design.kit.measures {
        writer.number(design.measure(measure).into(), MEASURE_BITS);
    }
    writer.number(design.things.len() as u64, COUNT_BITS);
    let mut model = Model::new(design.kit);
    for thing in &design.things {
        model.write(writer, thing);
    }
}

pub fn read(reader: &mut Reader) -> Result<Track, DecodeError> {
    let game = GameKind::ALL.get(reader.number(GAME_BITS)? as usize);
    let mut design = Design::new(game.ok_or(DecodeError::NewerMode)?.kit());
    let land = Land::ALL.get(reader.number(LAND_BITS)? as usize);
    design.land = *land.ok_or(DecodeError::NewerMode)?;
    design.title = clean_name(&read_name(reader)?);
    let maker = read_name(reader)?;
    design.maker = clean_name(&maker);
    if maker.starts_with(REMIX_MARK) {
        design.after = Some(clean_name(&read_name(reader)?));
    }
    for &(measure, _) in design.kit.measures {
        design.set_measure(measure, reader.number(MEASURE_BITS)? as u32);
    }
    let count = reader.number(COUNT_BITS)? as usize;
    if count > MAX_THINGS {
        return Err(DecodeError::TooLong);
    }
    let mut model = Model::new(design.kit);
    for _ in 0..count {
        design.things.push(model.read(reader)?);
    }
    Track::designed(design).map_err(|fault| match fault {
        Fault::Length | Fault::TooManyThings | Fault::Crowded { .. } => DecodeError::TooLong,
        Fault::Measure {
            measure: Measure::Seconds,
            ..
        } => DecodeError::TooLong,
        _ => DecodeError::Damaged,
    })
}

/// What the things so far have shown of the maker's habits.
struct Model {
    kinds: Vec<Kind>,
    last_kind: usize,
    /// The latest value of each field, whatever its piece.
    latest: [i32; Field::COUNT],
    differences: [Differences; Field::COUNT],
}

/// What is known of one piece.
struct Kind {
    latest: Placed,
    is_changed: [Odds; Field::COUNT],
    /// A binary tree over the piece that follows it, with its root at 1.
    successors: [Odds; PIECE_TREE],
}

#[derive(Clone, Copy, Default)]
struct Differences {
    is_negative: Odds,
    is_greater: [Odds; MAGNITUDES],
}

impl Model {
    fn new(kit: &Kit) -> Self {
        let kind = |piece| Kind {
            latest: Placed::new(piece),
            is_changed: Default::default(),
            successors: Default::default(),
        };
        Self {
            kinds: (kit.pieces)().into_iter().map(kind).collect(),
            last_kind: 0,
            latest: Default::default(),
            differences: Default::default(),
        }
    }

    fn write(&mut self, writer: &mut Writer, thing: &Placed) {
        let kinds = self.kinds.iter();
        let kind = kinds
            .take_while(|it| it.latest.piece != thing.piece)
            .count();
        let mut node = 1;
        for place in (0..PIECE_BITS).rev() {
            let bit = kind >> place & 1;
            writer.bit(bit == 1, &mut self.kinds[self.last_kind].successors[node]);
            node = node << 1 | bit;
        }
        self.last_kind = kind;
        for field in thing.piece.slots().map(|slot| slot.field) {
            let difference = thing[field] - self.expected(field);
            writer.bit(difference != 0, self.is_changed(field));
            if difference != 0 {
                self.differences[field as usize].write(writer, difference);
            }
            self.learn(field, thing[field]);
        }
    }

    fn read(&mut self, reader: &mut Reader) -> Result<Placed, DecodeError> {
        let mut node = 1;
        for _ in 0..PIECE_BITS {
            let bit = reader.bit(&mut self.kinds[self.last_kind].successors[node])?;
            node = node << 1 | usize::from(bit);
        }
        self.last_kind = node - PIECE_TREE;
        let kind = self.kinds.get(self.last_kind);
        let piece = kind.ok_or(DecodeError::NewerMode)?.latest.piece;
        for field in piece.slots().map(|slot| slot.field) {
            let mut value = self.expected(field);
            if reader.bit(self.is_changed(field))? {
                value += self.differences[field as usize].read(reader)?;
            }
            self.learn(field, value);
        }
        Ok(self.kinds[self.last_kind].latest)
    }

    /// A place is likely near the last thing's, and anything else like the last of the same piece.
    fn expected(&self, field: Field) -> i32 {
        match field {
            Field::At | Field::X | Field::Y => self.latest[field as usize],
            _ => self.kinds[self.last_kind].latest[field],
        }
    }

    fn is_changed(&mut self, field: Field) -> &mut Odds {
        &mut self.kinds[self.last_kind].is_changed[field as usize]
    }

    fn learn(&mut self, field: Field, value: i32) {
        self.latest[field as usize] = value;
        self.kinds[self.last_kind].latest[field] = value;
    }
}

impl Differences {
    fn write(&mut self, writer: &mut Writer, difference: i32) {
        let size = difference.unsigned_abs();
        writer.bit(difference < 0, &mut self.is_negative);
        for (magnitude, odds) in (0..=size.ilog2()).zip(&mut self.is_greater) {
            writer.bit(magnitude < size.ilog2(), odds);
        }
        writer.number(size.into(), size.ilog2());
    }

    fn read(&mut self, reader: &mut Reader) -> Result<i32, DecodeError> {
        let sign = if reader.bit(&mut self.is_negative)? {
            -1
        } else {
            1
        };
        for (magnitude, odds) in (0..).zip(&mut self.is_greater) {
            if !reader.bit(odds)? {
                return Ok(sign * (1 << magnitude | reader.number(magnitude)? as i32));
            }
        }
        Err(DecodeError::Damaged)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::engine::testing::seeded;
    use crate::engine::units::seconds;
    use crate::engine::{Game, Input, Player, Rng, Speed, Stream, Tag, Tape};
    use crate::games::Recording;
    use crate::games::tests::course_files::any_design;
    use crate::link::tests::sample;
    use crate::link::{Link, digits, find, frame, with_breaks};

    fn run_on(design: Design, tape: Tape) -> Recording {
        let track = Track::designed(design).unwrap().at_speed(Speed::Gentle);
        let player = Player {
            name: "Wolfgang Amadeus Moz".into(),
            tag: Some(Tag::from(9)),
        };
        Recording {
            track,
            tape,
            player,
        }
    }

    /// 45 s of things of any kind, anywhere, in no order: the worst that the Maker can give.
    fn scattered(things: usize, rng: &mut Rng) -> Design {
        let mut design = Design::new(GameKind::Raccoon.kit());
        (design.seconds, design.pace) = (45, 440);
        (design.title, design.maker) =
            ("Twenty letters long!".into(), "Wolfgang Amadeus Moz".into());
        while design.things.len() < things {
            let pieces = (design.kit.pieces)();
            let piece = pieces[rng.below(pieces.len() as u32) as usize];
            let mut thing = Placed::new(piece);
            (thing.at, thing.y) = (rng.between(200, design.end()), rng.between(0, 640));
            design.things.push(thing);
            if design.check().is_err() {
                design.things.pop();
            }
        }
        design
    }

    #[test]
    fn a_45_second_course_of_150_things_fits_in_1500_characters_with_its_run() {
        let (mut rng, mut tape) = (Rng::new(1, Stream::Bot), Tape::default());
        while tape.ticks() < seconds(45) {
            tape.push(
                Input {
                    held: true,
                    ..Input::TAP
                },
                1,
            );
            tape.push(Input::IDLE, 12 + rng.below(50));
        }
        let code = run_on(scattered(150, &mut rng), tape).encode().unwrap();
        let link = format!(
            "https://example.org/ringtail-arcade/replay/#{}",
            with_breaks(&code)
        );
        assert!(link.len() <= 1500, "{}", link.len());
    }

    #[test]
    fn a_course_past_a_limit_is_refused_as_too_long() {
        let changes: [fn(&mut Design); 3] = [
            |design| design.seconds = 91,
            |design| design.things = vec![design.things[0]; 100],
            |design| design.things = vec![design.things[0]; MAX_THINGS + 1],
        ];
        for change in changes {
            let (mut design, mut writer) =
                (scattered(1, &mut Rng::new(1, Stream::Bot)), Writer::new());
            change(&mut design);
            write(&mut writer, &design);
            let refusal = read(&mut Reader::new(&writer.finish()).unwrap());
            assert_eq!(refusal, Err(DecodeError::TooLong));
        }
    }

    /// Changes digits of a code and mends its checksum, as a stranger could.
    fn forged(code: &str, changes: &[(Index, u8)]) -> String {
        let code = find::find_code(code).unwrap();
        let (format, body) = frame::open(&code).unwrap();
        let mut body = body.to_vec();
        for (place, digit) in changes {
            *place.get_mut(&mut body) = *digit;
        }
        digits::spell(&frame::seal(format, &body).unwrap())
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_course_round_trips_through_a_runs_link_and_a_boards(design in any_design()) {
            let run = run_on(design.clone(), sample().0.tape);
            for link in [Link::Run(run.clone()), Link::Board(vec![run.clone(); 2])] {
                let read = Link::decode(&with_breaks(&link.encode().unwrap())).unwrap();
                prop_assert_eq!(read.runs()[0].track.design(), Some(&design));
                prop_assert_eq!(read, link);
            }
            prop_assert_eq!(Recording::decode(&run.encode().unwrap()), Ok(run));
        }

        #[test]
        fn a_forged_course_is_refused_or_can_be_played(
            design in any_design(),
            changes in prop::collection::vec((any::<Index>(), 0..62u8), 1..4),
        ) {
            let code = forged(&run_on(design, Tape::default()).encode().unwrap(), &changes);
            let body = frame::open(&find::find_code(&code).unwrap()).unwrap().1.to_vec();
            // The course alone, since a changed digit nearly always spoils the end of a code.
            let mut reader = Reader::new(&body).unwrap();
            if let Ok(track) = crate::link::body::read_track(&mut reader, crate::link::body::Form::Designed) {
                let mut world = track.world();
                (0..240).for_each(|_| world.step(Input::TAP, &mut Vec::new()));
                prop_assert_eq!(track.design().unwrap().check(), Ok(()));
            }
            prop_assert!(Link::decode(&code).is_err() || Recording::decode(&code).unwrap().encode().is_ok());
        }
    }
}

//! A designed course as data, for any of the games. `docs/courses.md` says what each part means.

mod kit;
mod limits;
mod piece;
mod placed;
pub mod text;

pub use kit::Kit;
pub use limits::Fault;
pub(crate) use limits::{MAX_AT_ONCE, MAX_THINGS, SECONDS};
pub(crate) use piece::Spec;
pub use piece::{Piece, Slot};
pub use placed::{Field, Placed};

/// One of the Trail's three worlds. It decides a course's scenery, never its rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Land {
    #[default]
    Hills,
    Town,
    Peaks,
}

impl Land {
    pub const ALL: [Land; 3] = [Land::Hills, Land::Town, Land::Peaks];

    pub fn slug(self) -> &'static str {
        ["hills", "town", "peaks"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["The Hills", "The Town", "The Peaks"][self as usize]
    }
}

/// It may be beyond the limits while it is edited, so [`Design::check`] comes before it is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    pub title: String,
    /// Who made it. It is empty on the Trail, and no part of the fingerprint.
    pub maker: String,
    /// Who made the course that it is a remix of, who may be nameless. It is no part of the fingerprint.
    pub after: Option<String>,
    pub kit: &'static Kit,
    pub land: Land,
    /// Its length. A game that ignores it lasts as long as its things.
    pub seconds: u32,
    /// How fast it goes by, in its game's unit.
    pub pace: u32,
    /// The score that clears it. In a game that has none, reaching the finish does.
    pub goal: u32,
    pub things: Vec<Placed>,
}

/// A number at the head of a course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Seconds,
    Pace,
    Goal,
}

impl Measure {
    pub const ALL: [Measure; 3] = [Measure::Seconds, Measure::Pace, Measure::Goal];

    pub fn word(self) -> &'static str {
        ["seconds", "pace", "goal"][self as usize]
    }
}

impl Design {
    /// An empty course, with every measure at its least.
    pub fn new(kit: &'static Kit) -> Self {
        let least = |measure| kit.range(measure).map_or(0, |range| *range.start());
        Self {
            title: String::new(),
            maker: String::new(),
            after: None,
            kit,
            land: Land::default(),
            seconds: least(Measure::Seconds),
            pace: least(Measure::Pace),
            goal: least(Measure::Goal),
            things: Vec::new(),
        }
    }

    pub fn measure(&self, measure: Measure) -> u32 {
        [self.seconds, self.pace, self.goal][measure as usize]
    }

    pub fn set_measure(&mut self, measure: Measure, value: u32) {
        *[&mut self.seconds, &mut self.pace, &mut self.goal][measure as usize] = value;
    }

    /// Every thing by itself, with rows spelled out.
    pub fn singles(&self) -> impl Iterator<Item = Placed> {
        self.things.iter().flat_map(|row| row.singles())
    }

    /// Where it ends, in its game's unit for [`Placed::at`].
    pub fn end(&self) -> i32 {
        (self.kit.end)(self)
    }

    /// How long a run to its end lasts.
    pub fn ticks(&self) -> u32 {
        (self.kit.ticks)(self)
    }

    /// Tells courses apart: any change gives a new one. Saves hold these, so the method, 64-bit
    /// FNV-1a, never changes.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        let mut add = |number: i32| {
            for byte in number.to_le_bytes() {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
            }
        };
        self.title.chars().for_each(|letter| add(letter as i32));
        let head = [-1, self.kit.number.into(), self.land as i32];
        head.into_iter().for_each(&mut add);
        for measure in Measure::ALL {
            add(self.kit.range(measure).map_or(0, |_| self.measure(measure)) as i32);
        }
        for thing in &self.things {
            add(thing.piece.number.into());
            thing.piece.slots().for_each(|slot| add(thing[slot.field]));
        }
        hash
    }
}

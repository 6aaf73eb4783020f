//! A piece with its numbers: one line of a course.

use std::ops::{Index, IndexMut};

use strum::{EnumCount, IntoStaticStr};

use super::Piece;

/// A number that a piece may take. Its unit depends on the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Field {
    At,
    X,
    Y,
    Size,
    Speed,
    Reach,
    Phase,
    Lasts,
    Beats,
    Count,
    Every,
    Dx,
    Dy,
    Bow,
}

impl Field {
    pub const COUNT: usize = <Self as EnumCount>::COUNT;

    pub fn word(self) -> &'static str {
        self.into()
    }
}

/// One thing, or a row of `count` of them. Fields that its piece has no slot for are ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub piece: Piece,
    /// How far along the course it comes.
    pub at: i32,
    pub x: i32,
    pub y: i32,
    pub size: i32,
    pub speed: i32,
    pub reach: i32,
    pub phase: i32,
    pub lasts: i32,
    pub beats: i32,
    pub count: i32,
    /// What `at`, `x` and `y` gain from one of a row to the next.
    pub every: i32,
    pub dx: i32,
    pub dy: i32,
    /// What `y` gains at the middle of a row, which bends it into an arc.
    pub bow: i32,
}

impl Placed {
    /// With its defaults, and its other numbers at their least.
    pub fn new(piece: Piece) -> Self {
        let mut placed = Self {
            piece,
            at: 0,
            x: 0,
            y: 0,
            size: 0,
            speed: 0,
            reach: 0,
            phase: 0,
            lasts: 0,
            beats: 0,
            count: 1,
            every: 0,
            dx: 0,
            dy: 0,
            bow: 0,
        };
        for slot in piece.slots() {
            placed[slot.field] = slot.default.unwrap_or(slot.min);
        }
        placed
    }

    /// Each of its row by itself.
    pub fn singles(self) -> impl Iterator<Item = Placed> {
        let (plain, last) = (Placed::new(self.piece), self.count - 1);
        (0..self.count).map(move |index| {
            let bulge = 4 * self.bow * index * (last - index) / (last * last).max(1);
            Placed {
                at: self.at + index * self.every,
                x: self.x + index * self.dx,
                y: self.y + index * self.dy + bulge,
                count: 1,
                every: plain.every,
                dx: plain.dx,
                dy: plain.dy,
                bow: plain.bow,
                ..self
            }
        })
    }
}

impl Index<Field> for Placed {
    type Output = i32;

    fn index(&self, field: Field) -> &i32 {
        match field {
            Field::At => &self.at,
            Field::X => &self.x,
            Field::Y => &self.y,
            Field::Size => &self.size,
            Field::Speed => &self.speed,
            Field::Reach => &self.reach,
            Field::Phase => &self.phase,
            Field::Lasts => &self.lasts,
            Field::Beats => &self.beats,
            Field::Count => &self.count,
            Field::Every => &self.every,
            Field::Dx => &self.dx,
            Field::Dy => &self.dy,
            Field::Bow => &self.bow,
        }
    }
}

impl IndexMut<Field> for Placed {
    fn index_mut(&mut self, field: Field) -> &mut i32 {
        match field {
            Field::At => &mut self.at,
            Field::X => &mut self.x,
            Field::Y => &mut self.y,
            Field::Size => &mut self.size,
            Field::Speed => &mut self.speed,
            Field::Reach => &mut self.reach,
            Field::Phase => &mut self.phase,
            Field::Lasts => &mut self.lasts,
            Field::Beats => &mut self.beats,
            Field::Count => &mut self.count,
            Field::Every => &mut self.every,
            Field::Dx => &mut self.dx,
            Field::Dy => &mut self.dy,
            Field::Bow => &mut self.bow,
        }
    }
}

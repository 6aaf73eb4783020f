//! The kinds of thing that a course is made of, and the numbers that each takes.

use super::Field;

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// Its game's number for it, which fingerprints hold.
    pub(crate) number: u8,
    pub(crate) spec: Spec,
}

/// One number that a piece takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub field: Field,
    pub min: i32,
    pub max: i32,
    /// Without one, a file has to give the number.
    pub default: Option<i32>,
}

impl Slot {
    pub(crate) const fn needed(field: Field, min: i32, max: i32) -> Slot {
        Slot {
            field,
            min,
            max,
            default: None,
        }
    }

    pub(crate) const fn usually(field: Field, default: i32, min: i32, max: i32) -> Slot {
        Slot {
            default: Some(default),
            ..Slot::needed(field, min, max)
        }
    }
}

/// A piece's word in a file, and its slots, in groups that pieces share.
pub(crate) type Spec = (&'static str, &'static [&'static [Slot]]);

impl Piece {
    pub fn word(self) -> &'static str {
        self.spec.0
    }

    /// In the order of files and links.
    pub fn slots(self) -> impl Iterator<Item = Slot> {
        self.spec.1.iter().copied().flatten().copied()
    }

    pub fn slot(self, field: Field) -> Option<Slot> {
        self.slots().find(|slot| slot.field == field)
    }
}

impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        (self.number, self.word()) == (other.number, other.word())
    }
}

impl Eq for Piece {}

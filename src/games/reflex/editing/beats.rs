//! A course spelled out beat by beat, so that a face can be put anywhere.

use super::face;
use crate::engine::course::{Design, Field, Placed};
use crate::games::reflex::Face;

#[derive(Clone, Copy)]
struct Beat {
    face: Face,
    /// Whether a face begins here, though the one before is of the same colour.
    is_first: bool,
}

pub(super) struct Beats(Vec<Beat>);

impl Beats {
    pub fn of(design: &Design) -> Self {
        let mut beats = Self(Vec::new());
        for single in design.singles() {
            beats.put(single.with(Field::At, beats.0.len() as i32));
        }
        beats
    }

    /// What it gains is a rest.
    pub fn resize(&mut self, count: u32) {
        let (old, face) = (self.0.len(), Face::Grey);
        self.0.resize(
            count as usize,
            Beat {
                face,
                is_first: false,
            },
        );
        self.begin_at(old, true);
    }

    pub fn put(&mut self, thing: Placed) {
        let (first, end) = (thing.at as usize, (thing.at + thing.beats) as usize);
        self.resize(end.max(self.0.len()) as u32);
        let face = Face::of(thing.piece).unwrap_or(Face::Grey);
        self.0[first..end].fill(Beat {
            face,
            is_first: false,
        });
        self.begin_at(first, true);
        self.begin_at(end, true);
    }

    /// Makes `thing` one with the rests on either side.
    pub fn rest(&mut self, thing: Placed) {
        let end = (thing.at + thing.beats) as usize;
        self.put(face(Face::Grey, thing.at, thing.beats));
        self.begin_at(thing.at as usize, false);
        self.begin_at(end, false);
    }

    /// Each with its `at`. One that is too long for a face becomes several.
    pub fn faces(&self) -> Vec<Placed> {
        let mut faces = Vec::<Placed>::new();
        for (at, beat) in (0..).zip(&self.0) {
            match faces.last_mut() {
                Some(last)
                    if !beat.is_first
                        && last.piece == beat.face.piece()
                        && has_room(last, Field::Beats) =>
                {
                    last.beats += 1;
                }
                _ => faces.push(face(beat.face, at, 1)),
            }
        }
        faces
    }

    /// `design` with these for its faces. Equal ones in a row take one line.
    pub fn into_course(self, design: &Design) -> Design {
        let mut things = Vec::<Placed>::new();
        for face in self.faces() {
            match things.last_mut() {
                Some(row)
                    if (row.piece, row.beats) == (face.piece, face.beats)
                        && has_room(row, Field::Count) =>
                {
                    row.count += 1;
                }
                _ => things.push(face.with(Field::At, 0)),
            }
        }
        Design {
            things,
            ..design.clone()
        }
    }

    fn begin_at(&mut self, beat: usize, is_first: bool) {
        if let Some(beat) = self.0.get_mut(beat) {
            beat.is_first = is_first;
        }
    }
}

fn has_room(thing: &Placed, field: Field) -> bool {
    thing.with(field, thing[field] + 1) != *thing
}

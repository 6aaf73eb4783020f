//! A designed course: its faces in order, laid out on a beat.

use std::ops::Range;

use super::Face;
use crate::engine::course::{Design, Land};
use crate::engine::units::seconds;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rhythm {
    pub land: Land,
    /// Beats a minute.
    pub pace: u32,
    pub goal: u32,
    /// Each face, and the beats that it stays for, counted from the start.
    pub faces: Vec<(Face, Range<u32>)>,
}

impl Rhythm {
    pub(super) fn new(design: &Design) -> Self {
        let mut beat = 0;
        let faces = design.singles().filter_map(|single| {
            let face = Face::of(single.piece)?;
            let first = beat;
            beat += single.beats as u32;
            Some((face, first..beat))
        });
        Self {
            land: design.land,
            pace: design.pace,
            goal: design.goal,
            faces: faces.collect(),
        }
    }

    pub fn beats(&self) -> u32 {
        self.faces.last().map_or(0, |(_, beats)| beats.end)
    }

    /// The face that shows during `beat`, if the course lasts that long.
    pub(crate) fn face_on(&self, beat: u32) -> Option<Face> {
        let turn = self.faces.partition_point(|(_, beats)| beats.end <= beat);
        self.faces.get(turn).map(|&(face, _)| face)
    }

    /// The tick in which `beat` falls. It is counted from the start, so rounding never adds up.
    pub(crate) fn tick_of(&self, beat: u32) -> u32 {
        beat * seconds(60) / self.pace
    }

    /// The ticks for which the face of `turn` shows.
    pub(crate) fn ticks_of(&self, turn: usize) -> Range<u32> {
        let (_, beats) = &self.faces[turn];
        self.tick_of(beats.start)..self.tick_of(beats.end)
    }
}

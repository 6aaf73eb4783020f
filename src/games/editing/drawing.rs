//! What the Maker's stage shows, as a draw list.

use crate::scene::{DrawList, Rect};

/// What a line or a wash is for, which decides how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Where nothing can be put.
    Outside,
    /// A marked stretch.
    Stretch,
    /// A row that things lie in, and the lines that divide time.
    Lane,
    Rule,
    /// How long a thing lasts that scores, that costs, or that ends the run.
    Good,
    Dull,
    Deadly,
    /// Where a moving thing comes from.
    Path,
    /// The last test.
    Test,
    /// The way that the check found.
    Way,
    /// Where the check found none.
    Blocked,
    /// The selection, handles and the keyboard's cursor.
    Pointer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub ink: Ink,
    pub points: Vec<(f32, f32)>,
}

/// From back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub washes: Vec<(Ink, Rect)>,
    pub trails: Vec<Line>,
    pub sprites: DrawList,
    pub marks: Vec<Line>,
}

impl Drawing {
    pub(crate) fn trail(&mut self, ink: Ink, points: Vec<(f32, f32)>) {
        if !points.is_empty() {
            self.trails.push(Line { ink, points });
        }
    }

    pub(crate) fn mark(&mut self, ink: Ink, points: Vec<(f32, f32)>) {
        self.marks.push(Line { ink, points });
    }
}

//! Marking a stretch of the course, and moving, copying or deleting what begins within it.

use super::{Editor, words};
use crate::engine::course::{Field, Placed};
use crate::engine::sort;

/// What the next press does with the marked stretch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    Move,
    /// As often as it is pressed.
    Copy,
}

/// Its times are in the unit of `at`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Stretch {
    #[default]
    None,
    Begun(i32),
    /// There is at least one thing, and the earliest is first.
    Marked(Vec<Placed>, Option<Placing>),
}

impl Editor {
    pub(super) fn marked(&self) -> &[Placed] {
        match &self.stretch {
            Stretch::Marked(things, _) => things,
            Stretch::None | Stretch::Begun(_) => &[],
        }
    }

    pub(super) fn tap_stretch(&mut self, at: i32) {
        match self.stretch {
            Stretch::None | Stretch::Marked(_, None) => self.stretch = Stretch::Begun(at),
            Stretch::Begun(from) => self.mark(from, at),
            Stretch::Marked(_, Some(Placing::Copy)) => _ = self.edit(&[], &self.marked_from(at)),
            Stretch::Marked(_, Some(Placing::Move)) => self.move_marked(at),
        }
    }

    pub(super) fn mark(&mut self, one_end: i32, other_end: i32) {
        let (from, to) = (one_end.min(other_end), one_end.max(other_end));
        // What stands there from start to finish belongs to no stretch.
        let is_fixture = |thing: &Placed| thing.at == 0 && thing.lasts >= self.design().end();
        let mut things = self.things();
        things.retain(|it| it.at >= from && it.at + it.beats.min(1) <= to && !is_fixture(it));
        sort::by_key(&mut things, |thing| thing.at);
        self.news = things.is_empty().then(|| words::EMPTY_STRETCH.into());
        self.stretch = if things.is_empty() {
            Stretch::None
        } else {
            Stretch::Marked(things, None)
        };
    }

    pub(super) fn begin_placing(&mut self, placing: Placing) {
        self.news = None;
        if let Stretch::Marked(_, then) = &mut self.stretch {
            *then = Some(placing);
        }
    }

    /// The marked things, were the first of them at `at`.
    pub(super) fn marked_from(&self, at: i32) -> Vec<Placed> {
        let Some(first) = self.marked().first() else {
            return Vec::new();
        };
        let shift = at.max(self.game.outline().first_at) - first.at;
        Vec::from_iter(
            self.marked()
                .iter()
                .map(|it| it.with(Field::At, it.at + shift)),
        )
    }

    pub(super) fn move_marked(&mut self, at: i32) {
        let (marked, moved) = (self.marked().to_vec(), self.marked_from(at));
        if moved == marked || self.edit(&marked, &moved) {
            self.stretch = Stretch::Marked(moved, None);
        }
    }
}

/// When the first of `things` begins, and when the last does, or ends if it takes up time itself.
pub(super) fn span_of(things: &[Placed]) -> Option<(i32, i32)> {
    let ends = things.iter().map(|thing| thing.at + thing.beats);
    Some((things.first()?.at, ends.max()?))
}

//! The selected thing, and what can be done to it.

use std::ops::RangeInclusive;

use super::history::Dial;
use super::{Editor, words};
use crate::engine::course::{Field, Placed};
use crate::games::editing::Knob;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    /// Another for each thing that is picked, but the same while one is changed or repeated.
    pub number: u32,
    pub title: &'static str,
    pub knobs: Vec<KnobView>,
    pub can_change: bool,
    pub can_repeat: bool,
    /// Whether it is in the lower half of the stage.
    pub is_low: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnobView {
    pub name: &'static str,
    pub field: Field,
    pub range: RangeInclusive<i32>,
    pub value: i32,
    pub text: String,
}

impl Editor {
    pub(super) fn selection(&self) -> Option<Selection> {
        let (thing, design, area) = (self.selected?, self.design(), self.window.area());
        let knob = |knob: Knob| {
            let (slot, value) = (thing.piece.slot(knob.field)?, thing[knob.field]);
            let (max, text) = match knob.field {
                Field::Lasts if thing.at + value >= design.end() => {
                    (design.end(), words::TO_THE_END.into())
                }
                _ if knob.is_time => (
                    design.end(),
                    words::time(self.seconds_to(self.window.along(value))),
                ),
                _ => (slot.max, value.to_string()),
            };
            Some(KnobView {
                name: knob.name,
                field: knob.field,
                range: slot.min..=max,
                value: value.min(max),
                text,
            })
        };
        Some(Selection {
            number: self.selections,
            title: self.game.title(thing.piece),
            knobs: self
                .game
                .knobs(thing.piece)
                .into_iter()
                .filter_map(knob)
                .collect(),
            can_change: self.game.change(thing).is_some(),
            can_repeat: self.game.repeat(design, thing).is_some(),
            is_low: self.game.anchor(self.showing(), thing).y as f32
                > (area.top + area.bottom) / 2.0,
        })
    }

    pub(super) fn select(&mut self, thing: Option<Placed>) {
        self.history.settle();
        self.selections += u32::from(thing.is_some());
        self.selected = thing;
    }

    pub(super) fn turn(&mut self, field: Field, value: i32) {
        let dial = Dial::Knob(field);
        if !self.history.is_turning(dial) {
            self.unturned = self.selected;
        }
        let Some(thing) = self.selected.and(self.unturned) else {
            return;
        };
        let before = self.history.before(dial).design.clone();
        // What stays to the end does so however long the course becomes.
        let is_for_good = field == Field::Lasts && value >= before.end();
        let turned = thing.with(field, if is_for_good { i32::MAX } else { value });
        let design = match turned == thing {
            true => (*before).clone(),
            false => self.game.edited(&before, &[thing], &[turned]),
        };
        if self.commit(design, Some(dial)) {
            self.keep_selected(turned);
        }
    }

    pub(super) fn change(&mut self) {
        let Some(thing) = self.selected else { return };
        if let Some(changed) = self
            .game
            .change(thing)
            .filter(|&it| self.edit(&[thing], &[it]))
        {
            self.keep_selected(changed);
        }
    }

    /// The new one is selected, so that each press adds one more.
    pub(super) fn repeat(&mut self) {
        let next = self
            .selected
            .and_then(|it| self.game.repeat(self.design(), it));
        if let Some(next) = next.filter(|&it| self.edit(&[], &[it])) {
            self.keep_selected(next);
        }
    }

    fn keep_selected(&mut self, thing: Placed) {
        self.selected = Some(thing);
        self.window.set_end(self.design().end());
        if !self.is_in_view(thing) {
            self.window.centre_on(self.window.along(thing.at));
        }
    }
}

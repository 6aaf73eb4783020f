//! Undo and redo.

use std::sync::Arc;

use crate::engine::course::{Design, Field, Measure, Placed};

/// Bounds the memory: a course at the limits takes 40 kB.
const MAX_STEPS: usize = 200;

/// A control that gives many values on its way to one. They make a single step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dial {
    Title,
    Measure(Measure),
    Knob(Field),
}

#[derive(Clone)]
pub(super) struct Step {
    pub design: Arc<Design>,
    /// What shortening the course has cut off, which lengthening it brings back.
    pub offcuts: Arc<[Placed]>,
}

pub(super) struct History {
    past: Vec<Step>,
    now: Step,
    future: Vec<Step>,
    /// The dial that made the last step, while it may still change it.
    turning: Option<Dial>,
}

impl History {
    pub fn new(design: Design) -> Self {
        let now = Step {
            design: Arc::new(design),
            offcuts: Arc::default(),
        };
        Self {
            past: Vec::new(),
            now,
            future: Vec::new(),
            turning: None,
        }
    }

    pub fn now(&self) -> &Arc<Design> {
        &self.now.design
    }

    pub fn is_turning(&self, dial: Dial) -> bool {
        self.turning == Some(dial)
    }

    /// The course before `dial` began to turn, so that turning it back loses nothing.
    pub fn before(&self, dial: Dial) -> &Step {
        self.past
            .last()
            .filter(|_| self.is_turning(dial))
            .unwrap_or(&self.now)
    }

    pub fn record(&mut self, design: Design, dial: Option<Dial>) {
        if design == **self.now() {
            return;
        }
        if dial.is_some() && dial == self.turning {
            self.undo();
        }
        self.future.clear();
        if design != **self.now() {
            self.past.push(self.now.clone());
            self.past.drain(..self.past.len().saturating_sub(MAX_STEPS));
            (self.now.design, self.turning) = (Arc::new(design), dial);
        }
    }

    pub fn set_offcuts(&mut self, offcuts: Vec<Placed>) {
        self.now.offcuts = offcuts.into();
    }

    /// Whatever comes next is a step of its own.
    pub fn settle(&mut self) {
        self.turning = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.settle();
        if let Some(step) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.now, step));
        }
    }

    pub fn redo(&mut self) {
        self.settle();
        if let Some(step) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.now, step));
        }
    }
}

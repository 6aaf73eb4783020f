//! Undo and redo.

use std::sync::Arc;

use crate::engine::course::{Design, Field};

/// Bounds the memory: a course at the limits takes 40 kB.
const MAX_STEPS: usize = 200;

/// A control that gives many values on its way to one. They make a single step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dial {
    Title,
    Seconds,
    Pace,
    Knob(Field),
}

pub(super) struct History {
    past: Vec<Arc<Design>>,
    now: Arc<Design>,
    future: Vec<Arc<Design>>,
    /// The dial that made the last step, while it may still change it.
    turning: Option<Dial>,
}

impl History {
    pub fn new(design: Design) -> Self {
        Self {
            past: Vec::new(),
            now: Arc::new(design),
            future: Vec::new(),
            turning: None,
        }
    }

    pub fn now(&self) -> &Arc<Design> {
        &self.now
    }

    /// The course before `dial` began to turn, so that turning it back loses nothing.
    pub fn before(&self, dial: Dial) -> &Design {
        let before = self.past.last().filter(|_| self.turning == Some(dial));
        before.unwrap_or(&self.now)
    }

    pub fn record(&mut self, design: Design, dial: Option<Dial>) {
        if design == *self.now {
            return;
        }
        if dial.is_some() && dial == self.turning {
            self.undo();
        }
        self.future.clear();
        if design != *self.now {
            let last = std::mem::replace(&mut self.now, Arc::new(design));
            self.past.push(last);
            self.past.drain(..self.past.len().saturating_sub(MAX_STEPS));
            self.turning = dial;
        }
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
        if let Some(design) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.now, design));
        }
    }

    pub fn redo(&mut self) {
        self.settle();
        if let Some(design) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.now, design));
        }
    }
}

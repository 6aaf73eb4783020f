//! Choices and memories newer than release 1's [`Settings`](super::Settings).

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::choice::Choice;

/// Far above what the arcade teaches. They bound what a file can bring in.
const MAX_LESSONS: usize = 200;
const MAX_LESSON_BYTES: usize = 64;

/// Stored apart from the settings, which a release 1 tab would rewrite without them. A missing
/// field takes its default, so one can be added without a new version.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// Whether a phone shows the whole stage rather than filling the screen.
    pub whole_stage: bool,
    pub left_handed: bool,
    /// The hints that need not be shown again.
    pub lessons_learnt: BTreeSet<String>,
    pub was_asked_for_name: bool,
    /// Whether the player has been told that this browser may delete what is stored.
    pub was_warned_of_expiry: bool,
    /// A look from the Trail, worn in place of the one in the settings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) earned_look: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) wake: Option<u8>,
    /// What a later build added, which this one writes back as it found it.
    #[serde(flatten)]
    pub(crate) unknown: Map<String, Value>,
}

impl Preferences {
    /// Takes from `other` each value that is still as in `base`, and the lessons learnt since.
    pub(super) fn merge(&mut self, base: &Preferences, other: &Preferences) {
        // With no `..`, this stops compiling when a field is left out.
        let Preferences {
            whole_stage,
            left_handed,
            lessons_learnt,
            was_asked_for_name,
            was_warned_of_expiry,
            earned_look,
            wake,
            unknown: _,
        } = other;
        for (ours, base, other) in [
            (&mut self.whole_stage, base.whole_stage, whole_stage),
            (&mut self.left_handed, base.left_handed, left_handed),
            (
                &mut self.was_asked_for_name,
                base.was_asked_for_name,
                was_asked_for_name,
            ),
            (
                &mut self.was_warned_of_expiry,
                base.was_warned_of_expiry,
                was_warned_of_expiry,
            ),
        ] {
            if *ours == base {
                *ours = *other;
            }
        }
        if self.earned_look == base.earned_look {
            self.earned_look = *earned_look;
        }
        if self.wake == base.wake {
            self.wake = *wake;
        }
        for lesson in lessons_learnt.difference(&base.lessons_learnt) {
            if self.lessons_learnt.len() < MAX_LESSONS && lesson.len() <= MAX_LESSON_BYTES {
                self.lessons_learnt.insert(lesson.clone());
            }
        }
    }

    /// Those that a player sets, rather than those that the arcade remembers.
    pub(super) fn choices(&self) -> Vec<Choice> {
        vec![
            Choice::switch("whole-stage view", self.whole_stage),
            Choice::switch("left-handed controls", self.left_handed),
        ]
    }
}

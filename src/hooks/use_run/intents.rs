//! What each intent does to a run.

use leptos::prelude::*;
use ringtail_arcade::game::{Control, Phase};
use ringtail_arcade::keymap::Action;
use ringtail_arcade::play::Session;

use super::RunHandle;
use crate::hooks::Intent;

impl RunHandle {
    /// Returns whether the game used the intent.
    pub(super) fn follow(self, intent: Intent) -> bool {
        let phase = self.phase.get();
        let is_live = phase == Phase::Playing || self.countdown.get() > 0;
        let latch = |change: &dyn Fn(&mut Session)| change(&mut self.session.write_value());
        match intent {
            Intent::Confirm if phase == Phase::Ready => self.start(),
            Intent::Press {
                action: Action::Pause,
                ..
            } if is_live => self.pause(),
            Intent::Press {
                action: Action::Pause,
                ..
            } if phase == Phase::Paused => self.resume(),
            Intent::Press { source, action } if is_live || self.is_settling.get() => {
                let control = match action {
                    Action::Left => Control::Left,
                    Action::Right => Control::Right,
                    Action::Act => Control::Action,
                    _ => return false,
                };
                latch(&|session| session.latch.press(source, control));
            }
            Intent::Release { source } => latch(&|session| session.latch.release(source)),
            Intent::ReleaseAll => latch(&|session| session.latch.clear()),
            Intent::Away => {
                latch(&|session| session.latch.clear());
                self.pause();
            }
            _ => return false,
        }
        true
    }
}

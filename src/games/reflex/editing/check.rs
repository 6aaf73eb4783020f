//! How fast a finger with perfect timing has to tap to reach a course's goal.

use crate::engine::units::TICKS_PER_SECOND;
use crate::engine::{Input, Player};
use crate::games::bots::MAX_PRESSES_PER_SECOND;
use crate::games::editing::{Check, Verdict};
use crate::games::reflex::Face;
use crate::games::{Phase, Run, Track, VerifiedRun, World};

/// In taps a second.
pub(super) const FASTEST: u32 = MAX_PRESSES_PER_SECOND as u32;

/// Taps on green as soon as it may, and on nothing else.
pub(super) fn drum(track: &Track, taps_a_second: u32) -> VerifiedRun {
    let (mut run, mut rested_at, mut events) = (Run::new(track.clone()), 0, Vec::new());
    run.play();
    while run.phase() == Phase::Playing {
        let tick = run.tape().ticks();
        let taps = tick >= rested_at
            && matches!(run.world(), World::Reflex(game) if game.face() == Face::Green);
        if taps {
            rested_at = tick + TICKS_PER_SECOND.div_ceil(taps_a_second);
        }
        run.step(if taps { Input::TAP } else { Input::IDLE }, &mut events);
        events.clear();
    }
    run.verified(Player::default())
}

pub(super) struct DrumCheck {
    track: Track,
    taps_a_second: u32,
}

impl DrumCheck {
    pub fn new(track: &Track) -> Self {
        Self {
            track: track.clone(),
            taps_a_second: 1,
        }
    }
}

impl Check for DrumCheck {
    fn work(&mut self) -> Option<Verdict> {
        self.taps_a_second += 1;
        let (rate, goal) = (
            self.taps_a_second,
            self.track.design().map_or(0, |it| it.goal),
        );
        let run = drum(&self.track, rate);
        let words = match (run.is_cleared(), run.score()) {
            (true, _) => {
                format!("{rate} taps a second reach the goal of {goal}. That takes perfect timing.")
            }
            _ if rate < FASTEST => return None,
            (false, 0) => "There is no green to hit, so nobody can clear it.".into(),
            (false, most) => {
                format!("Even {rate} taps a second score only {most}, short of the goal of {goal}.")
            }
        };
        let clear = run.is_cleared().then(|| run.recording().tape.clone());
        Some(Verdict {
            words,
            clear,
            blocked: None,
        })
    }
}

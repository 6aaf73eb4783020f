//! A run in real time: live input, a clock, and perhaps a ghost.

use crate::game::{Clock, Event, Game, InputLatch, Phase, Run, Setup, World};
use crate::replay::{Playback, Replay};

pub struct Session {
    pub run: Run,
    pub latch: InputLatch,
    clock: Clock,
    ghost: Option<Playback>,
    /// The ghost's events go here to be forgotten.
    unheard: Vec<Event>,
}

impl Session {
    pub fn new(setup: Setup, ghost: Option<Replay>) -> Self {
        Self {
            run: Run::new(setup),
            latch: InputLatch::default(),
            clock: Clock::default(),
            ghost: ghost.map(ghost_at_start_line),
            unheard: Vec::new(),
        }
    }

    /// Plays the ticks that are due after a frame of `elapsed_ms`.
    pub fn advance(&mut self, elapsed_ms: f64, events: &mut Vec<Event>) {
        let rate = f64::from(self.run.setup().speed.percent()) / 100.0;
        for _ in 0..self.clock.advance(elapsed_ms, rate) {
            if self.run.phase() != Phase::Playing {
                break;
            }
            self.run.step(self.latch.take(), events);
            if let Some(ghost) = &mut self.ghost
                && !self.run.world().awaits_first_press()
            {
                ghost.step(&mut self.unheard);
                self.unheard.clear();
            }
        }
    }

    /// How far the next tick has come, for drawing between ticks.
    pub fn fraction(&self) -> f32 {
        if self.run.phase() == Phase::Over {
            1.0
        } else {
            self.clock.fraction()
        }
    }

    /// The ghost's world, until its run ends.
    pub fn ghost(&self) -> Option<&World> {
        self.ghost
            .as_ref()
            .filter(|ghost| !ghost.is_finished())
            .map(Playback::world)
    }

    /// What the ghost had scored by this point of the course.
    pub fn ghost_score(&self) -> Option<i32> {
        self.ghost
            .as_ref()
            .map(|ghost| ghost.world().status().score)
    }
}

/// Where a course waits for the first press, the ghost's wait is skipped, so that it sets off with
/// the player and both meet the same things at the same time.
fn ghost_at_start_line(replay: Replay) -> Playback {
    let tape = &replay.tape;
    let first_press = tape
        .changes()
        .first()
        .map_or(tape.ticks(), |&(tick, _)| tick);
    let mut ghost = Playback::new(replay);
    if ghost.world().awaits_first_press() {
        ghost.seek(first_press, u32::MAX);
    }
    ghost
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Control, Mode, Speed};

    /// Waits `wait` frames, then taps three times a second for four seconds.
    fn play(setup: Setup, ghost: Option<Replay>, wait: u32) -> Session {
        let mut session = Session::new(setup, ghost);
        session.run.play();
        for frame in 0..wait + 160 {
            if frame >= wait && (frame - wait).is_multiple_of(13) {
                session.latch.press(0, Control::Action);
            }
            session.advance(25.0, &mut Vec::new());
        }
        session
    }

    #[test]
    fn a_ghost_never_affects_play() {
        for mode in Mode::ALL {
            let setup = Setup::new(mode, 4);
            let ghost = Replay::of(&play(setup, None, 9).run, "");
            let checksum = |ghost| play(setup, ghost, 0).run.world().checksum();
            assert_eq!(checksum(Some(ghost)), checksum(None), "{mode:?}");
        }
    }

    #[test]
    fn a_raccoon_ghost_sets_off_with_the_first_flap() {
        let setup = Setup::new(Mode::Raccoon, 4);
        let ghost = Replay::of(&play(setup, None, 200).run, "");
        let mut session = Session::new(setup, Some(ghost));
        session.run.play();
        (0..30).for_each(|_| session.advance(100.0, &mut Vec::new()));
        assert!(session.ghost().unwrap().awaits_first_press());
        session.latch.press(0, Control::Action);
        session.advance(10.0, &mut Vec::new());
        assert!(!session.ghost().unwrap().awaits_first_press());
    }

    #[test]
    fn half_speed_plays_half_the_ticks() {
        let ticks = |speed| {
            let setup = Setup {
                speed,
                ..Setup::new(Mode::CoinRush, 1)
            };
            play(setup, None, 0).run.tape().ticks()
        };
        assert_eq!((ticks(Speed::Normal), ticks(Speed::Half)), (480, 240));
    }
}

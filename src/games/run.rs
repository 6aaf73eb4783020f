//! One run of any game: its lifecycle, and the recording of its input.

use super::{Playback, Recording, Track, VerifiedRun, World};
use crate::engine::Player;
use crate::engine::{Event, Game, Input, Tape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Over,
}

impl Phase {
    pub fn slug(self) -> &'static str {
        ["ready", "playing", "paused", "over"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    /// At the end of its tape.
    playback: Playback,
    phase: Phase,
}

impl Run {
    pub fn new(track: Track) -> Self {
        Self::skipping(track, 0)
    }

    /// A run that joins its course after `ticks`. Its tape then plays to nothing, so it is for practice.
    pub fn skipping(track: Track, ticks: u32) -> Self {
        Self {
            playback: Playback::blank(track, ticks),
            phase: Phase::Ready,
        }
    }

    /// Takes back all from `tick` on, even the end, and pauses there.
    pub fn rewind_to(&mut self, tick: u32) {
        self.playback.cut_at(tick);
        self.phase = Phase::Paused;
    }

    /// Starts a ready run, or resumes a paused one.
    pub fn play(&mut self) {
        if self.phase != Phase::Over {
            self.phase = Phase::Playing;
        }
    }

    pub fn pause(&mut self) {
        if self.phase == Phase::Playing {
            self.phase = Phase::Paused;
        }
    }

    /// Ends a begun run at the player's wish, keeping its score.
    pub fn end(&mut self) {
        if self.phase != Phase::Ready {
            self.phase = Phase::Over;
        }
    }

    /// Plays and records one tick. Does nothing unless the run is playing.
    pub fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.phase != Phase::Playing {
            return;
        }
        let presses = input.presses.min(Input::MAX_PRESSES);
        // What a game ignores is left off the tape, which keeps links short.
        let kept = if self.track().game().is_tap_only() {
            Input::IDLE
        } else {
            input
        };
        let input = Input { presses, ..kept };
        self.playback.record(input, events);
        if self.world().is_over() {
            self.phase = Phase::Over;
        }
    }

    /// The run so far.
    pub fn recording(&self, player: Player) -> Recording {
        self.playback.recording().clone().by(player)
    }

    /// The run so far, which needs no playing again.
    pub fn verified(&self, player: Player) -> VerifiedRun {
        VerifiedRun::new(self.recording(player), self.world())
    }

    pub fn track(&self) -> &Track {
        &self.playback.recording().track
    }

    pub fn world(&self) -> &World {
        self.playback.world()
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn tape(&self) -> &Tape {
        &self.playback.recording().tape
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Mode;

    #[test]
    fn time_passes_only_while_playing() {
        let mut run = Run::new(Track::seeded(Mode::CoinRush, 1));
        let mut after = |change: fn(&mut Run)| {
            change(&mut run);
            run.step(Input::IDLE, &mut Vec::new());
            (run.phase(), run.tape().ticks())
        };
        assert_eq!(after(Run::pause), (Phase::Ready, 0));
        assert_eq!(after(Run::end), (Phase::Ready, 0));
        assert_eq!(after(Run::play), (Phase::Playing, 1));
        assert_eq!(after(Run::pause), (Phase::Paused, 1));
        assert_eq!(after(Run::play), (Phase::Playing, 2));
        assert_eq!(after(Run::end), (Phase::Over, 2));
        assert_eq!(after(Run::play), (Phase::Over, 2));
    }

    #[test]
    fn a_tap_only_game_records_only_presses() {
        let mut run = Run::new(Track::seeded(Mode::Raccoon, 1));
        run.play();
        run.step(
            Input {
                left: true,
                held: true,
                ..Input::TAP
            },
            &mut Vec::new(),
        );
        assert_eq!(run.tape().at(0), Some(Input::TAP));
    }
}

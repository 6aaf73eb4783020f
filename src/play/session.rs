//! A run in real time: live input, a clock, and perhaps ghosts.

use crate::engine::{Clock, Event, Game, Input, InputLatch, Player, Tape};
use crate::games::{Phase, Playback, Recording, Run, Track, VerifiedRun, World};

pub struct Session {
    pub run: Run,
    pub latch: InputLatch,
    clock: Clock,
    ghosts: Vec<Playback>,
    /// The run ends after this many ticks, where the rules would never end it.
    length: Option<u32>,
    /// The ghosts' events go here to be forgotten.
    unheard: Vec<Event>,
}

impl Session {
    /// A run beside `ghosts`. In an open-ended mode it lasts as long as the first of them.
    pub fn new(track: Track, ghosts: Vec<Recording>) -> Self {
        let first = ghosts.first().filter(|_| track.is_open_ended());
        Self {
            length: first.map(|ghost| ghost.tape.ticks()),
            run: Run::new(track),
            latch: InputLatch::default(),
            clock: Clock::default(),
            ghosts: ghosts.into_iter().map(ghost_at_start_line).collect(),
            unheard: Vec::new(),
        }
    }

    /// Plays the ticks that are due after a frame of `elapsed_ms`.
    pub fn advance(&mut self, elapsed_ms: f64, events: &mut Vec<Event>) {
        for _ in 0..self.clock.advance(elapsed_ms, self.pace()) {
            if self.run.phase() != Phase::Playing {
                break;
            }
            let input = self.latch.take();
            self.step(input, events);
        }
    }

    /// Plays `tape` at once, and pauses at its end.
    pub(super) fn catch_up(&mut self, tape: &Tape) {
        let mut unseen = Vec::new();
        self.run.play();
        for input in (0..).map_while(|tick| tape.at(tick)) {
            self.step(input, &mut unseen);
            unseen.clear();
        }
        self.run.pause();
    }

    /// The run so far. A race of a set length that was ended early counts as idle for the rest, so
    /// that it ranks beside the others. Where there is a set length, idling neither earns nor costs.
    pub fn result(&self, player: Player) -> VerifiedRun {
        let left = self
            .length
            .unwrap_or(0)
            .saturating_sub(self.run.tape().ticks());
        if left == 0 {
            return self.run.verified(player);
        }
        let mut padded = self.run.recording(player);
        padded.tape.push(Input::IDLE, left);
        padded.verify()
    }

    /// Game time for each unit of real time.
    pub(super) fn pace(&self) -> f64 {
        f64::from(self.run.track().speed.percent()) / 100.0
    }

    /// How far the next tick has come, for drawing between ticks.
    pub fn fraction(&self) -> f32 {
        if self.run.phase() == Phase::Over {
            1.0
        } else {
            self.clock.fraction()
        }
    }

    /// Each ghost's world, until its run ends.
    pub(super) fn ghosts(&self) -> impl Iterator<Item = Option<&World>> {
        let ghosts = self.ghosts.iter();
        ghosts.map(|ghost| (!ghost.is_finished()).then(|| ghost.world()))
    }

    pub(super) fn ghost_scores(&self) -> impl Iterator<Item = i32> + Clone {
        self.ghosts.iter().map(|ghost| ghost.world().status().score)
    }

    /// Whether a race of a set length has reached it.
    pub fn is_out_of_time(&self) -> bool {
        self.length
            .is_some_and(|length| self.run.tape().ticks() >= length)
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        self.run.step(input, events);
        if !self.run.world().awaits_first_press() {
            for ghost in &mut self.ghosts {
                ghost.step(&mut self.unheard);
            }
            self.unheard.clear();
        }
        if self.is_out_of_time() {
            self.run.end();
        }
    }
}

/// Where a course waits for the first press, the ghost's wait is skipped, so that it sets off with
/// the player and both meet the same things at the same time.
fn ghost_at_start_line(replay: Recording) -> Playback {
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
    use crate::engine::{Control, Speed};
    use crate::games::Mode;

    /// Waits `wait` frames, then taps three times a second for four seconds.
    fn play(track: &Track, ghost: Option<Recording>, wait: u32) -> Session {
        let mut session = Session::new(track.clone(), Vec::from_iter(ghost));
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
            let track = Track::seeded(mode, 4);
            let ghost = play(&track, None, 9).run.recording(Player::default());
            let checksum = |ghost| play(&track, ghost, 0).run.world().checksum();
            assert_eq!(checksum(Some(ghost)), checksum(None), "{mode:?}");
        }
    }

    #[test]
    fn a_raccoon_ghost_sets_off_with_the_first_flap() {
        let track = Track::seeded(Mode::Raccoon, 4);
        let ghost = play(&track, None, 200).run.recording(Player::default());
        let mut session = Session::new(track, vec![ghost]);
        session.run.play();
        (0..30).for_each(|_| session.advance(100.0, &mut Vec::new()));
        assert!(session.ghosts[0].world().awaits_first_press());
        session.latch.press(0, Control::Action);
        session.advance(10.0, &mut Vec::new());
        assert!(!session.ghosts[0].world().awaits_first_press());
    }

    #[test]
    fn half_speed_plays_half_the_ticks() {
        let ticks = |speed| {
            let track = Track::seeded(Mode::CoinRush, 1).at_speed(speed);
            play(&track, None, 0).run.tape().ticks()
        };
        assert_eq!((ticks(Speed::Normal), ticks(Speed::Half)), (480, 240));
    }
}

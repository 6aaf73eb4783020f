//! A run in real time: live input, a clock, and perhaps ghosts.

use super::ghosts::Ghosts;
use crate::engine::{Clock, Event, Input, InputLatch, Player, Speed, Tape};
use crate::games::{Mishap, Phase, Recording, Run, Track, VerifiedRun, World};

pub struct Session {
    pub run: Run,
    pub latch: InputLatch,
    /// The track's, but for practice.
    pub(super) speed: Speed,
    /// Whether time stands still until the next press.
    pub(super) awaits_press: bool,
    /// A rewind takes none of them back.
    pub(super) mishaps: Vec<Mishap>,
    clock: Clock,
    ghosts: Ghosts,
    /// The run ends after this many ticks, where the rules would never end it.
    pub(super) length: Option<u32>,
}

impl Session {
    /// A run beside `ghosts`. In an open-ended mode it lasts as long as the first of them.
    pub fn new(track: Track, ghosts: Vec<Recording>) -> Self {
        let first = ghosts.first().filter(|_| track.is_open_ended());
        Self {
            length: first.map(|ghost| ghost.tape.ticks()),
            speed: track.speed,
            awaits_press: false,
            mishaps: Vec::new(),
            run: Run::new(track),
            latch: InputLatch::default(),
            clock: Clock::default(),
            ghosts: Ghosts::new(ghosts),
        }
    }

    /// Plays the ticks that are due after a frame of `elapsed_ms`.
    pub fn advance(&mut self, elapsed_ms: f64, events: &mut Vec<Event>) {
        self.awaits_press &= !self.latch.has_press();
        if self.awaits_press {
            return;
        }
        for _ in 0..self.clock.advance(elapsed_ms, self.pace()) {
            if self.run.phase() != Phase::Playing {
                break;
            }
            let input = self.latch.take();
            self.step(input, events);
        }
        self.bring_ghosts();
    }

    /// Takes back all from `tick` on, and pauses there.
    pub(super) fn rewind_to(&mut self, tick: u32) {
        self.run.rewind_to(tick);
        self.bring_ghosts();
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
        self.bring_ghosts();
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
        f64::from(self.speed.percent()) / 100.0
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
        self.ghosts.worlds()
    }

    pub(super) fn ghost_scores(&self) -> impl Iterator<Item = i32> + Clone {
        self.ghosts.scores()
    }

    /// Whether a race of a set length has reached it.
    pub fn is_out_of_time(&self) -> bool {
        self.length
            .is_some_and(|length| self.run.tape().ticks() >= length)
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        let earlier = events.len();
        self.run.step(input, events);
        let tick = self.run.playback().course_tick();
        self.mishaps.extend(Mishap::among(&events[earlier..], tick));
        if self.is_out_of_time() {
            self.run.end();
        }
    }

    fn bring_ghosts(&mut self) {
        self.ghosts
            .seek(self.run.playback().course_tick(), u32::MAX);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Control;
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
        assert!(
            session
                .ghosts()
                .next()
                .flatten()
                .unwrap()
                .awaits_first_press()
        );
        session.latch.press(0, Control::Action);
        session.advance(10.0, &mut Vec::new());
        assert!(
            !session
                .ghosts()
                .next()
                .flatten()
                .unwrap()
                .awaits_first_press()
        );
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

//! Lanes in step on one course.

use super::lane::Lane;
use super::voices::Voices;
use crate::engine::units::TICKS_PER_SECOND;
use crate::engine::{Clock, Event, Game};
use crate::games::{Track, World};
use crate::play::Request;
use crate::sound::Sound;

/// The last seconds are counted aloud.
const FINAL_SECONDS: u32 = 3;

pub(super) struct Heat {
    pub lanes: Vec<Lane>,
    /// The seats whose turn it is. The other lanes are ghosts.
    pub turn: Vec<usize>,
    /// With nobody on it. It is what everyone sees, and what a player who was out comes back to.
    pub course: World,
    pub tick: u32,
    pub length: u32,
    clock: Clock,
    voices: Voices,
    /// What has happened to each seat since the last picture.
    pub unseen: Vec<(usize, Event)>,
}

impl Heat {
    /// It lasts as long as the course, up to `limit` ticks.
    pub fn new(track: &Track, limit: u32, lanes: Vec<Lane>, turn: Vec<usize>) -> Heat {
        let (mut ahead, mut length) = (track.world(), 0);
        while length < limit && !ahead.is_over() {
            ahead.skip(1);
            length += 1;
        }
        Heat {
            voices: Voices::new(turn.len()),
            lanes,
            turn,
            course: track.world(),
            tick: 0,
            length,
            clock: Clock::default(),
            unseen: Vec::new(),
        }
    }

    /// Plays the ticks that are due after a frame of `elapsed_ms`.
    pub fn advance(&mut self, elapsed_ms: f64, pace: f64, requests: &mut Vec<Request>) {
        self.unseen.clear();
        for _ in 0..self.clock.advance(elapsed_ms, pace) {
            self.step(requests);
        }
    }

    /// Plays up to `tick` at once.
    pub fn catch_up(&mut self, tick: u32) {
        (self.tick..tick.min(self.length)).for_each(|_| self.step(&mut Vec::new()));
        self.unseen.clear();
    }

    pub fn is_over(&self) -> bool {
        self.tick >= self.length
    }

    pub fn seconds_left(&self) -> u32 {
        (self.length - self.tick).div_ceil(TICKS_PER_SECOND)
    }

    /// How far the next tick has come.
    pub fn fraction(&self) -> f32 {
        if self.is_over() {
            1.0
        } else {
            self.clock.fraction()
        }
    }

    pub fn lane(&self, seat: usize) -> Option<&Lane> {
        self.lanes.iter().find(|lane| lane.seat == seat)
    }

    /// Those whose turn it is, but for bots.
    pub fn people(&self) -> impl Iterator<Item = &Lane> {
        self.lanes
            .iter()
            .filter(|lane| self.turn.contains(&lane.seat) && !lane.is_bot())
    }

    fn step(&mut self, requests: &mut Vec<Request>) {
        if self.is_over() {
            return;
        }
        let mut events = Vec::new();
        for lane in &mut self.lanes {
            lane.step(self.tick, &self.course, &mut events);
            for event in events.drain(..).filter(|_| self.turn.contains(&lane.seat)) {
                self.unseen.push((lane.seat, event));
                let sound = self
                    .voices
                    .of(lane.seat, event, self.tick)
                    .map(Request::Sound);
                requests.extend(sound.filter(|sound| !requests.contains(sound)));
            }
        }
        self.course.skip(1);
        self.tick += 1;
        let left = self.length - self.tick;
        if left.is_multiple_of(TICKS_PER_SECOND) && self.seconds_left() <= FINAL_SECONDS {
            requests.push(Request::Sound(if left == 0 {
                Sound::TimeUp
            } else {
                Sound::Countdown
            }));
        }
    }
}

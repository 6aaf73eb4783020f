//! Plays along with a course. The game keeps time, and the music follows it.

use std::sync::Arc;

use super::instrument::Note;
use super::score::{Score, TICKS_PER_BEAT};
use super::sequencer::Sequencer;

/// The share of an error that each pulse corrects. Frames come unevenly, and the beat must not.
const CORRECTION: f64 = 0.15;
/// Seconds. After a larger error, such as a stall makes, the music begins anew.
const LARGEST_ERROR: f64 = 0.15;

/// A course that music follows.
pub trait Lead: std::fmt::Debug + Send + Sync {
    /// Its first part is the melody.
    fn score(&self) -> &'static Score;

    /// How many of the course's beats make one of the music's.
    fn split(&self) -> u32;

    /// Whether the melody sounds during `beat`; `None` past the end.
    fn has_melody(&self, beat: u32) -> Option<bool>;
}

impl PartialEq for dyn Lead {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self, other)
    }
}

/// Where a moving course is at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pulse {
    /// Since the start.
    pub beats: f64,
    /// Real seconds in a beat, at the speed in force.
    pub beat_seconds: f64,
}

pub(super) struct Accompanist {
    lead: Arc<dyn Lead>,
    /// At the course's tempo.
    score: Score,
    beat_seconds: f64,
    /// When the course began, or would have without its pauses, on the audio clock.
    origin: f64,
    /// The first tick not yet handed out; `None` while stopped.
    tick: Option<usize>,
}

impl Accompanist {
    /// Seconds by which the music trails the rules: time to schedule the first note, and about what
    /// a frame takes to reach the screen.
    const LAG: f64 = 0.016;

    pub fn new(lead: Arc<dyn Lead>, pulse: Pulse, now: f64) -> Self {
        let split = f64::from(lead.split());
        Self {
            score: Score {
                beats_per_minute: 60.0 / (pulse.beat_seconds * split),
                ..*lead.score()
            },
            lead,
            beat_seconds: pulse.beat_seconds,
            origin: origin(pulse, now),
            tick: None,
        }
    }

    /// Falls into step with `pulse`, and says whether it could without beginning anew.
    pub fn follow(&mut self, lead: &Arc<dyn Lead>, pulse: Pulse, now: f64) -> bool {
        let error = origin(pulse, now) - self.origin;
        let is_playing = self.tick.is_some();
        self.origin += error * if is_playing { CORRECTION } else { 1.0 };
        (&self.lead, self.beat_seconds) == (lead, pulse.beat_seconds) && error.abs() < LARGEST_ERROR
    }

    /// Plays the notes due within the look-ahead. Late notes are skipped.
    pub fn advance(&mut self, now: f64, play: &mut dyn FnMut(Note)) {
        let tick_seconds = self.score.tick_seconds(0);
        let first_from = |time: f64| ((time - self.origin) / tick_seconds).ceil() as usize;
        let first = first_from(now).max(self.tick.unwrap_or(0));
        let end = first_from(now + Sequencer::LOOK_AHEAD).max(first);
        for tick in first..end {
            self.play_tick(tick, self.origin + tick as f64 * tick_seconds, play);
        }
        self.tick = Some(end);
    }

    pub fn stop(&mut self) {
        self.tick = None;
    }

    fn play_tick(&self, tick: usize, start: f64, play: &mut dyn FnMut(Note)) {
        let beat = tick as u32 * self.lead.split() / TICKS_PER_BEAT as u32;
        let parts = match self.lead.has_melody(beat) {
            Some(true) => self.score.parts,
            Some(false) => &self.score.parts[1..],
            None => return,
        };
        Score {
            parts,
            ..self.score
        }
        .play_tick(tick, start, play);
    }
}

fn origin(pulse: Pulse, now: f64) -> f64 {
    now + Accompanist::LAG - pulse.beats * pulse.beat_seconds
}

//! Walks through a score on the audio clock, handing out notes a little before they are due.

use super::instrument::Note;
use super::score::{Score, TICKS_PER_BEAT};

pub struct Sequencer {
    score: &'static Score,
    /// Takes over from `score` on the next beat.
    upcoming: &'static Score,
    /// The first tick not yet handed out.
    tick: usize,
    /// When that tick falls; `None` while stopped.
    due: Option<f64>,
}

impl Sequencer {
    /// Seconds of notes handed out ahead: the longest stall that the music rides out.
    pub const LOOK_AHEAD: f64 = 0.3;
    /// Seconds from a start to its first note, for the audio thread to hear of it in time.
    pub const LEAD_IN: f64 = 0.05;

    pub fn new(score: &'static Score) -> Self {
        Self {
            score,
            upcoming: score,
            tick: 0,
            due: None,
        }
    }

    /// Carries on into `score` if it is an arrangement of the same piece, and says whether it is.
    pub fn join(&mut self, score: &'static Score) -> bool {
        let same_piece = score.is_same_piece(self.score);
        if same_piece {
            self.upcoming = score;
        }
        same_piece
    }

    /// Plays the notes due within the look-ahead, starting if stopped. Late notes are skipped.
    pub fn advance(&mut self, now: f64, play: &mut dyn FnMut(Note)) {
        let mut due = self.due.unwrap_or(now + Self::LEAD_IN);
        while due < now + Self::LOOK_AHEAD {
            if self.on_beat() {
                self.score = self.upcoming;
            }
            if due >= now {
                self.score.play_tick(self.tick, due, play);
            }
            due += self.score.tick_seconds(self.tick);
            self.tick = (self.tick + 1) % self.score.ticks();
        }
        self.due = Some(due);
    }

    /// Winds back over notes handed out but not yet heard, to the beat that is sounding `now`.
    pub fn stop(&mut self, now: f64) {
        let Some(mut due) = self.due.take() else {
            return;
        };
        while self.tick > 0 && (due > now + Self::LEAD_IN || !self.on_beat()) {
            self.tick -= 1;
            due -= self.score.tick_seconds(self.tick);
        }
    }

    fn on_beat(&self) -> bool {
        self.tick.is_multiple_of(TICKS_PER_BEAT)
    }
}

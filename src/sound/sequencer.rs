//! Walks through a tune on the audio clock, handing out notes a little before they are due.

use super::instrument::Note;
use super::score::TICKS_PER_BEAT;
use super::theme::Theme;

pub struct Sequencer {
    tune: Theme,
    /// Takes over from `tune` on the next beat.
    upcoming: Theme,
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

    pub fn new(tune: impl Into<Theme>) -> Self {
        let tune = tune.into();
        Self {
            tune,
            upcoming: tune,
            tick: 0,
            due: None,
        }
    }

    /// Carries on into `tune` if it is an arrangement of the same piece, and says whether it is.
    pub fn join(&mut self, tune: impl Into<Theme>) -> bool {
        let tune = tune.into();
        let same_piece = tune.is_same_piece(self.tune);
        if same_piece {
            self.upcoming = tune;
        }
        same_piece
    }

    /// Plays the notes due within the look-ahead, starting if stopped. Late notes are skipped.
    pub fn advance(&mut self, now: f64, play: &mut dyn FnMut(Note)) {
        let mut due = self.due.unwrap_or(now + Self::LEAD_IN);
        while due < now + Self::LOOK_AHEAD {
            if self.on_beat() {
                self.tune = self.upcoming;
            }
            let score = self.tune.score();
            if due >= now {
                score.play_tick(self.tick, due, play);
            }
            due += score.tick_seconds(self.tick);
            self.tick = (self.tick + 1) % score.ticks();
        }
        self.due = Some(due);
    }

    /// Winds back over notes handed out but not yet heard, to the beat that is sounding `now`.
    pub fn stop(&mut self, now: f64) {
        let Some(mut due) = self.due.take() else {
            return;
        };
        let score = self.tune.score();
        while self.tick > 0 && (due > now + Self::LEAD_IN || !self.on_beat()) {
            self.tick -= 1;
            due -= score.tick_seconds(self.tick);
        }
    }

    fn on_beat(&self) -> bool {
        self.tick.is_multiple_of(TICKS_PER_BEAT)
    }
}

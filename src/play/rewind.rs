//! Going back a few seconds: how far, and how that looks.

use crate::engine::units::{millis, seconds};
use crate::games::{Playback, Track, World};

/// How long before the moment of interest the player gets the controls.
pub(super) const RUN_UP_TICKS: u32 = seconds(3);
/// A start must leave a way to this long after that moment...
const RUN_OUT_TICKS: u32 = millis(500);
/// ...but no way is sought that is longer than this.
const LONGEST_WAY_TICKS: u32 = seconds(10);
/// Earlier starts are tried this far apart, and twice as far after every few.
const STEP_TICKS: u32 = millis(125);
const STEPS_PER_DOUBLING: u32 = 4;

/// The fall stays in view, time runs backwards, and the start stays in view: under a second in all.
const BEFORE_MS: f64 = 130.0;
const MOVING_MS: f64 = 420.0;
const AFTER_MS: f64 = 300.0;

/// The tick of `run` from which to play `moment` again. It is no earlier than `earliest`, unless the
/// fall is certain there.
pub(super) fn start_for(run: &Playback, moment: u32, earliest: u32) -> u32 {
    let wanted = moment
        .saturating_sub(RUN_UP_TICKS)
        .max(earliest)
        .min(moment);
    fair_start(wanted, run.start_line(), moment, |tick| run.world_at(tick))
}

/// How much of `track` to skip, to join it at `tick` or just before.
pub(super) fn skip_for(track: &Track, tick: u32) -> u32 {
    fair_start(tick, 0, tick, |tick| track.world_after(tick))
}

/// The very start is always fair, and it stands in for all up to `start_line`.
fn fair_start(latest: u32, start_line: u32, moment: u32, world_at: impl Fn(u32) -> World) -> u32 {
    let (mut tick, mut tried) = (latest, 0);
    while tick > start_line {
        let way = (moment - tick + RUN_OUT_TICKS).min(LONGEST_WAY_TICKS);
        if world_at(tick).is_fair_start(way) {
            return tick;
        }
        tick = tick.saturating_sub(STEP_TICKS << (tried / STEPS_PER_DOUBLING));
        tried += 1;
    }
    0
}

/// Time running backwards, from one tick to an earlier one.
#[derive(Clone, Copy)]
pub(super) struct Rewind {
    from: u32,
    pub to: u32,
    elapsed_ms: f64,
}

impl Rewind {
    pub fn new(from: u32, to: u32) -> Self {
        Self {
            from,
            to,
            elapsed_ms: 0.0,
        }
    }

    /// Gives the tick to show. For less motion, it cuts.
    pub fn advance(&mut self, elapsed_ms: f64, is_calm: bool) -> u32 {
        self.elapsed_ms += elapsed_ms.max(0.0);
        let time = ((self.elapsed_ms - BEFORE_MS) / MOVING_MS).clamp(0.0, 1.0);
        let share = if is_calm {
            time.round()
        } else {
            time * time * (3.0 - 2.0 * time)
        };
        self.from - (f64::from(self.from - self.to) * share) as u32
    }

    pub fn is_over(&self) -> bool {
        self.elapsed_ms >= BEFORE_MS + MOVING_MS + AFTER_MS
    }
}

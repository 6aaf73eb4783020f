//! What a player of designed courses has in mind to do, and how it comes by new ideas.

use crate::engine::units::{Fixed, Point, millis, px};
use crate::engine::{Input, Rng};
use crate::games::coin_rush::arena::offset_to;
use crate::games::coin_rush::tuning::RUN_SPEED;

/// A plan changes what the thumbs do only this often.
pub(super) const BEAT_TICKS: u32 = millis(50);
/// A held jump takes this many beats to rise.
const RISE_BEATS: usize = 7;
/// It jumps for a place that is more than this above its feet.
const STANDING_REACH: Fixed = px(80);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Thumbs {
    pub direction: i32,
    /// Whether the jump button is down.
    pub jumps: bool,
}

impl Thumbs {
    pub fn input_after(self, before: Thumbs) -> Input {
        Input {
            left: self.direction < 0,
            right: self.direction > 0,
            presses: (self.jumps && !before.jumps).into(),
            held: self.jumps,
        }
    }
}

/// The thumbs on each beat.
#[derive(Clone, Debug)]
pub(super) struct Plan(pub Vec<Thumbs>);

impl Plan {
    pub fn idle(ticks: u32) -> Self {
        Self(vec![Thumbs::default(); (ticks / BEAT_TICKS) as usize])
    }

    /// From `feet` to one of `aims` after another, with a jump for those that are high. Most such
    /// plans are poor, and are found out when they are imagined.
    pub fn aimed(beats: usize, mut feet: Point, aims: &[Point], rng: &mut Rng) -> Self {
        let (mut plan, mut now) = (Self(vec![Thumbs::default(); beats]), 0);
        while now < beats && !aims.is_empty() {
            let aim = aims[pick(aims.len(), rng)];
            let gap = offset_to(aim.x, feet.x);
            let arrival = now + (gap.abs() / (RUN_SPEED * BEAT_TICKS as i32)) as usize;
            plan.run(now, arrival + 1, gap.signum());
            let mut next = arrival + 1;
            // A low place may lie beyond a gap, or poison.
            let is_high = feet.y - aim.y > STANDING_REACH;
            if rng.chance(if is_high { 75 } else { 30 }) {
                let take_off = arrival
                    .saturating_sub(4 + pick(RISE_BEATS + 3, rng))
                    .max(now);
                plan.jump(take_off, take_off + RISE_BEATS, true);
                next = next.max(take_off + RISE_BEATS + pick(RISE_BEATS, rng));
            }
            (feet.x, now) = (aim.x, next);
        }
        plan
    }

    /// With one thing done differently.
    pub fn varied(&self, rng: &mut Rng) -> Self {
        let (mut plan, beats) = (self.clone(), self.beats());
        // The near future gets more thought.
        let from = pick(beats, rng).min(pick(beats, rng));
        match rng.below(6) {
            0 => plan.run(from, beats, rng.between(-1, 1)),
            1 => plan.run(from, from + 2 + pick(10, rng), rng.between(-1, 1)),
            2 => plan.jump(from, from + RISE_BEATS, true),
            3 => plan.jump(from.saturating_sub(2), from + RISE_BEATS, false),
            4 => plan.0.copy_within(from..beats - 1, from + 1),
            _ => plan.0.copy_within(from + 1.., from),
        }
        plan
    }

    pub fn beats(&self) -> usize {
        self.0.len()
    }

    /// Removes the first beat, and carries the run on for one more at the end.
    pub fn take(&mut self) -> Thumbs {
        let last = self.0[self.beats() - 1];
        self.0.push(Thumbs {
            jumps: false,
            ..last
        });
        self.0.remove(0)
    }

    fn run(&mut self, from: usize, to: usize, direction: i32) {
        let beats = self.0.iter_mut().take(to).skip(from);
        beats.for_each(|thumbs| thumbs.direction = direction);
    }

    fn jump(&mut self, from: usize, to: usize, jumps: bool) {
        let beats = self.0.iter_mut().take(to).skip(from);
        beats.for_each(|thumbs| thumbs.jumps = jumps);
    }
}

fn pick(count: usize, rng: &mut Rng) -> usize {
    rng.below(count as u32) as usize
}

//! One player's round. It depends on the course and on their own tape, and on nobody else.

use crate::engine::units::{TICKS_PER_SECOND, millis, seconds};
use crate::engine::{Event, Game, Input, InputLatch, Tape};
use crate::games::bots::{self, Bot, Skill};
use crate::games::{GameKind, World};

/// How long whoever falls or hits red sits out.
pub(super) const OUT_TICKS: u32 = seconds(3);
/// Until its player's first press, a raccoon flaps by itself, this often and for this long.
const HOVER_EVERY: u32 = millis(650);
const HOVER_TICKS: u32 = seconds(2);

pub(super) struct Lane {
    pub seat: usize,
    pub latch: InputLatch,
    /// One input for each tick so far. Where it reaches further, it is played back.
    pub tape: Tape,
    /// With the seed of its slips.
    bot: Option<(Skill, u64)>,
    brain: Option<Box<dyn Bot>>,
    pub world: World,
    /// The tick at which they last came in, and what they had scored by then.
    entered: u32,
    banked: i32,
    has_pressed: bool,
    /// While they are out, the tick at which they come back.
    back_at: Option<u32>,
}

impl Lane {
    pub fn new(seat: usize, world: World, tape: Tape, bot: Option<(Skill, u64)>) -> Lane {
        Lane {
            seat,
            latch: InputLatch::default(),
            tape,
            bot,
            brain: None,
            world,
            entered: 0,
            banked: 0,
            has_pressed: false,
            back_at: None,
        }
    }

    /// Plays `tick`. `course` has come that far with nobody on it.
    pub fn step(&mut self, tick: u32, course: &World, events: &mut Vec<Event>) {
        if self.back_at == Some(tick) {
            self.banked = self.score();
            self.world = course.rejoined();
            (self.entered, self.back_at, self.has_pressed, self.brain) = (tick, None, false, None);
        }
        let input = self.tape.at(tick).unwrap_or_else(|| {
            let input = self.live_input(tick);
            self.tape.push(input, 1);
            input
        });
        self.world.step(input, events);
        if self.world.has_fallen() {
            self.back_at.get_or_insert(tick + OUT_TICKS);
        }
    }

    pub fn score(&self) -> i32 {
        self.banked + self.world.status().score
    }

    pub fn is_bot(&self) -> bool {
        self.bot.is_some()
    }

    pub fn is_out(&self) -> bool {
        self.back_at.is_some()
    }

    /// Rounded up.
    pub fn seconds_out(&self, tick: u32) -> Option<u32> {
        Some((self.back_at? - tick).div_ceil(TICKS_PER_SECOND).max(1))
    }

    fn live_input(&mut self, tick: u32) -> Input {
        let (game, pressed) = (self.world.kind(), self.latch.take());
        let input = match self.bot {
            _ if self.is_out() => return Input::IDLE,
            Some((skill, seed)) => {
                let afresh = || bots::skilled(game, skill, seed + u64::from(tick));
                self.brain.get_or_insert_with(afresh).play(&self.world)
            }
            None => pressed,
        };
        self.has_pressed |= input.presses > 0;
        // The first of these flaps also sets everyone's sky off together.
        let age = tick - self.entered;
        let hovers = game == GameKind::Raccoon && !self.has_pressed && age < HOVER_TICKS;
        let presses = input
            .presses
            .max(u8::from(hovers && age.is_multiple_of(HOVER_EVERY)));
        let kept = if game.is_tap_only() {
            Input::IDLE
        } else {
            input
        };
        Input { presses, ..kept }
    }
}

//! A Reflex player. It sees each face a reaction time late, taps at a finger's pace, and judges by
//! the ring when to stop. Sometimes it judges late, and a tap lands on the next face.
//!
//! A designed course shows its faces coming, so there it plays along as a [`Drummer`].

mod drummer;

use crate::engine::units::millis;
use crate::engine::{Input, Rng, Stream};
use crate::games::World;
use crate::games::bots::{Skill, Tactics, jittered};
use crate::games::reflex::{Face, Reflex};
use crate::scene::Sight;
use drummer::Drummer;

// By skill, from slow to quick.
/// 5, 6.3 and 8 taps a second.
const TAP_GAP_TICKS: [u32; 3] = [millis(200), millis(160), millis(125)];
/// How often in a thousand it twitches at a face that it should leave.
const TWITCH_PER_MILLE: [u32; 3] = [16, 12, 8];

pub(crate) struct ReflexBot {
    skill: Skill,
    rng: Rng,
    now: u32,
    /// The number of the first face that has not yet reached its eyes.
    next_turn: u32,
    last_face: Face,
    /// It has seen red follow green, so it knows that a late tap can end the run.
    wary: bool,
    /// What it will do about the newest face, once it has reacted.
    pending: Option<Burst>,
    burst: Option<Burst>,
    drummer: Drummer,
}

/// A run of taps: one at tick `next`, and more up to tick `until`.
#[derive(Clone, Copy)]
struct Burst {
    next: u32,
    until: u32,
}

impl ReflexBot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            rng: Rng::new(seed, Stream::Bot),
            now: 0,
            next_turn: 0,
            last_face: Face::Grey,
            wary: false,
            pending: None,
            burst: None,
            drummer: Drummer::new(skill, seed),
        }
    }

    fn respond_to(&mut self, game: &Reflex) -> Option<Burst> {
        let reaction = self.skill.reaction_ticks();
        let appeared = self.now.saturating_sub(game.face_age());
        let next = appeared + jittered(reaction, &mut self.rng);
        if game.face().points().is_some_and(|points| points > 0) {
            // It aims to stop a margin early, and is out by up to a reaction time either way.
            let margin = reaction * if self.wary { 3 } else { 2 } / 4;
            let error = self.rng.below(reaction) + self.rng.below(reaction);
            let until = (appeared + game.face_ticks() + reaction).saturating_sub(margin + error);
            return Some(Burst { next, until });
        }
        let twitches = self.rng.below(1000) < TWITCH_PER_MILLE[self.skill as usize];
        twitches.then_some(Burst { next, until: next })
    }

    fn tap(&mut self) -> Input {
        let Some(Burst { until, .. }) = self.burst.take_if(|burst| burst.next <= self.now) else {
            return Input::IDLE;
        };
        let next = self.now + jittered(TAP_GAP_TICKS[self.skill as usize], &mut self.rng);
        self.burst = (next <= until).then_some(Burst { next, until });
        Input::TAP
    }
}

impl Tactics for ReflexBot {
    fn play(&mut self, world: &World, _: &Sight) -> Input {
        let World::Reflex(game) = world else {
            return Input::IDLE;
        };
        if let Some(rhythm) = game.rhythm() {
            return self.drummer.play(rhythm, game.ticks());
        }
        if self.pending.is_none() && game.turn() >= self.next_turn {
            self.next_turn = game.turn() + 1;
            self.wary |= (self.last_face, game.face()) == (Face::Green, Face::Red);
            self.last_face = game.face();
            self.pending = self.respond_to(game);
        }
        if self.burst.is_none() {
            self.burst = self.pending.take();
        }
        let input = self.tap();
        self.now += 1;
        input
    }
}

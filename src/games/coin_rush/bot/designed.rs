//! A player of designed courses. At each glance it tries a few changes to its plan, and a few new
//! plans, and carries out the best a reaction time later with thumbs that keep imperfect time.

use std::collections::VecDeque;

use super::outlook::Outlook;
use super::plan::{BEAT_TICKS, Plan, Thumbs};
use crate::engine::units::{TICKS_PER_SECOND, millis};
use crate::engine::{Game, Input, Rng, Stream};
use crate::games::bots::Skill;
use crate::games::coin_rush::CoinRush;
use crate::scene::Sight;

/// In any second, counting every change of direction, and stopping.
const MOST_PRESSES: usize = 8;

// By skill, from slow to quick.
const FORESIGHT_TICKS: [u32; 3] = [millis(900), millis(1250), millis(1600)];
const PLANS_A_GLANCE: [u32; 3] = [10, 14, 24];
/// How early or late its thumbs may be.
const SLIP_TICKS: [u32; 3] = [millis(110), millis(70), millis(25)];
/// The share of glances at which it stands and looks, if its feet are on something.
const DITHER_PERCENT: [u32; 3] = [35, 10, 0];

pub(super) struct DesignedBot {
    skill: Skill,
    rng: Rng,
    /// What it has meant, or means, to do on each tick from the start.
    meant: Vec<Thumbs>,
    /// What it has in mind for after that.
    plan: Plan,
    tick: usize,
    /// How many ticks early its thumbs are, and what that is drifting to.
    slip: (i32, i32),
    thumbs: Thumbs,
    /// The ticks of its presses in the last second.
    presses: VecDeque<usize>,
}

impl DesignedBot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            rng: Rng::new(seed, Stream::Bot),
            meant: vec![Thumbs::default(); skill.reaction_ticks() as usize],
            plan: Plan::idle(FORESIGHT_TICKS[skill as usize]),
            tick: 0,
            slip: (0, 0),
            thumbs: Thumbs::default(),
            presses: VecDeque::new(),
        }
    }

    pub fn play(&mut self, game: &CoinRush, sight: &Sight) -> Input {
        if game.is_over() {
            return Input::IDLE;
        }
        if self.meant.len() <= self.tick + self.skill.reaction_ticks() as usize {
            self.think(game, sight);
        }
        if self.tick.is_multiple_of(2) {
            self.slip.0 += (self.slip.1 - self.slip.0).signum();
        }
        let before = self.thumbs;
        self.move_thumbs(self.meant[self.tick.saturating_add_signed(self.slip.0 as isize)]);
        self.tick += 1;
        self.thumbs.input_after(before)
    }

    fn think(&mut self, game: &CoinRush, sight: &Sight) {
        let (skill, rng) = (self.skill, &mut self.rng);
        let (under_way, beats) = (&self.meant[self.tick..], self.plan.beats());
        let mut outlook = Outlook::new(game, sight, skill, rng);
        outlook.foresee(self.thumbs, under_way, beats);

        let (mut best, plans) = (outlook.worth(&self.plan), PLANS_A_GLANCE[skill as usize]);
        for number in 0..plans {
            let plan = if number < plans / 2 {
                Plan::aimed(beats, outlook.feet(), &outlook.aims(), rng)
            } else {
                self.plan.varied(rng)
            };
            let worth = outlook.worth(&plan);
            if worth > best {
                (best, self.plan) = (worth, plan);
            }
        }
        let dithers = outlook.is_on_its_feet() && rng.chance(DITHER_PERCENT[skill as usize]);
        for _ in 0..skill.reaction_ticks() / BEAT_TICKS {
            let thumbs = if dithers {
                Thumbs::default()
            } else {
                self.plan.take()
            };
            self.meant.extend([thumbs; BEAT_TICKS as usize]);
        }
        let slip = SLIP_TICKS[skill as usize] as i32;
        self.slip.1 = rng.between(-slip, slip);
    }

    /// A press that would be one too many has to wait.
    fn move_thumbs(&mut self, wanted: Thumbs) {
        let is_recent = |&tick: &usize| self.tick - tick <= TICKS_PER_SECOND as usize;
        self.presses.retain(is_recent);
        if !wanted.jumps || self.thumbs.jumps || self.spend_a_press() {
            self.thumbs.jumps = wanted.jumps;
        }
        if wanted.direction != self.thumbs.direction && self.spend_a_press() {
            self.thumbs.direction = wanted.direction;
        }
    }

    fn spend_a_press(&mut self) -> bool {
        let has_one = self.presses.len() < MOST_PRESSES;
        self.presses.extend(has_one.then_some(self.tick));
        has_one
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Track, World, read_design};

    #[test]
    fn it_climbs_by_each_piece_to_coins_that_a_jump_cannot_reach_at_a_persons_pace() {
        let head = "ringtail-course 1\ntitle T\ngame coin-rush\nworld town\nseconds 10\ngoal 3";
        let coins = "coin at=0 x=760 y=290 count=3 dx=40 lasts=100";
        for (piece, score) in [
            ("", 0),
            ("ledge x=800 y=468", 3),
            ("spring x=800 y=580", 3),
            ("slider x=700 y=468", 3),
            ("crumbler x=800 y=468", 3),
        ] {
            let design = read_design(&format!("{head}\n{coins}\n{piece}")).unwrap();
            let World::CoinRush(mut game) = Track::designed(design).unwrap().world() else {
                unreachable!();
            };
            let (mut bot, mut direction) = (DesignedBot::new(Skill::Quick, 1), 0);
            let mut presses = Vec::new();
            while !game.is_over() {
                let input = bot.play(&game, &Sight::EVERYTHING);
                game.step(input, &mut Vec::new());
                presses.push(input.presses + u8::from(input.direction() != direction));
                direction = input.direction();
            }
            assert_eq!(game.status().score, score, "{piece}");
            let mut seconds = presses.windows(TICKS_PER_SECOND as usize);
            assert!(seconds.all(|second| second.iter().sum::<u8>() <= 8));
        }
    }
}

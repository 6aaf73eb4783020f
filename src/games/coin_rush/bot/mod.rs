//! A Coin Rush player. It glances at the screen, imagines a handful of moves, and makes the best
//! one a reaction time later. It misjudges speeds and overlooks things, the more the slower it is.

mod designed;
mod outlook;
mod plan;

use crate::engine::units::{Fixed, millis, px, px_per_second};
use crate::engine::{Game, Input, Rng, Stream};
use crate::games::World;
use crate::games::bots::{Skill, Tactics, jittered};
use crate::games::coin_rush::arena::wrapped_distance;
use crate::games::coin_rush::{CoinRush, Item, Kind, Runner};
use crate::scene::Sight;
use designed::DesignedBot;

/// How often along an imagined move it looks for contact.
const SAMPLE_TICKS: u32 = 8;
/// The runs that it considers, in ticks; negative is to the left.
const RUNS: [i32; 9] = [0, -14, 14, -32, 32, -60, 60, -130, 130];
const JUMP_HOLD_TICKS: u32 = millis(330);

// By skill, from slow to quick.
/// How far past its reaction time it thinks.
const FORESIGHT_TICKS: [u32; 3] = [millis(350), millis(650), millis(1000)];
const SPEED_ERROR_PIXELS_PER_SECOND: [i32; 3] = [200, 110, 30];
const OVERLOOK_PERCENT: [u32; 3] = [35, 20, 5];

// What things are worth to it.
const COIN_WORTH: i32 = 100;
const GIFT_WORTH: i32 = 1200;
const POISON_COST: i32 = 1500;
/// Small costs keep it from fidgeting when nothing is to be gained.
const JUMP_COST: i32 = 150;
const TURN_COST: i32 = 30;
/// Ending this much further from the magpie costs one point of worth.
const STRAYING_PER_POINT: i32 = px(3);

pub(crate) struct CoinRushBot {
    skill: Skill,
    rng: Rng,
    /// Inputs that are decided and on their way to the fingers, soonest first.
    decided: Vec<Input>,
    /// How much longer the jump button stays down after the last of those.
    hold_ticks: u32,
    /// What it saw at its last glance, each with a bit for every move that would take it.
    seen: Vec<(Item, u32)>,
    /// Takes over on a designed course, which needs longer plans than one move.
    designed: DesignedBot,
}

/// Run for a while, then stand; with or without a jump at the start.
#[derive(Clone, Copy)]
struct Move {
    run: i32,
    jump: bool,
    hold_ticks: u32,
}

/// A move as it is being imagined.
struct Prospect {
    choice: Move,
    runner: Runner,
    worth: i32,
    poisoned: bool,
}

impl CoinRushBot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            rng: Rng::new(seed, Stream::Bot),
            decided: vec![Input::IDLE; skill.reaction_ticks() as usize],
            hold_ticks: 0,
            seen: Vec::new(),
            designed: DesignedBot::new(skill, seed),
        }
    }

    /// Notes the kind, place and rough velocity of most things on screen.
    fn glance(&mut self, game: &CoinRush, sight: &Sight) {
        let error = px_per_second(SPEED_ERROR_PIXELS_PER_SECOND[self.skill as usize]);
        let error = self.rng.between(-error, error);
        self.seen.clear();
        let is_seen = |item: &&Item| sight.shows(item.position.x);
        for item in game.items.iter().filter(is_seen) {
            let leaving = item.is_blinking() && item.kind == Kind::Coin && self.rng.chance(50);
            if !leaving && !self.rng.chance(OVERLOOK_PERCENT[self.skill as usize]) {
                let mut guess = Item::new(item.kind, item.position, item.velocity);
                guess.velocity.x += error;
                self.seen.push((guess, 0));
            }
        }
    }

    fn best_move(&mut self, runner: Runner, magpie_x: Fixed) -> Move {
        let mut prospects: [Prospect; RUNS.len() * 2] = std::array::from_fn(|index| {
            self.prospect(runner, RUNS[index % RUNS.len()], index >= RUNS.len())
        });
        let delay = self.decided.len() as u32;
        for tick in 0..delay + FORESIGHT_TICKS[self.skill as usize] {
            for Prospect { choice, runner, .. } in &mut prospects {
                let decided = self.decided.get(tick as usize).copied();
                runner.step(decided.unwrap_or_else(|| choice.input(tick - delay)));
            }
            self.seen.retain_mut(|(item, _)| item.step());
            if tick % SAMPLE_TICKS == 0 {
                // A coin soon is surer than a coin later.
                self.reckon(&mut prospects, COIN_WORTH - tick as i32 / 3);
            }
        }
        let mut best = (i32::MIN, prospects[0].choice);
        for prospect in &prospects {
            let straying = wrapped_distance(prospect.runner.feet.x, magpie_x);
            let worth = prospect.worth - straying / STRAYING_PER_POINT;
            if worth > best.0 {
                best = (worth, prospect.choice);
            }
        }
        best.1
    }

    fn prospect(&self, runner: Runner, run: i32, jump: bool) -> Prospect {
        let heading = self.decided.last().map_or(0, |input| input.direction());
        let turns = run.signum() != heading;
        // A finger has to come up before it can press again.
        let jump = jump && self.hold_ticks == 0;
        let hold_ticks = if jump {
            JUMP_HOLD_TICKS
        } else {
            self.hold_ticks
        };
        Prospect {
            choice: Move {
                run,
                jump,
                hold_ticks,
            },
            runner,
            worth: -TURN_COST * i32::from(turns) - JUMP_COST * i32::from(jump),
            poisoned: false,
        }
    }

    /// Credits each prospect with what its raccoon touches at this moment.
    fn reckon(&mut self, prospects: &mut [Prospect], coin_worth: i32) {
        for (index, prospect) in prospects.iter_mut().enumerate() {
            let runner = prospect.runner;
            if prospect.poisoned || runner.is_paralysed() {
                continue;
            }
            for (item, takers) in &mut self.seen {
                if !runner.touches(item.kind, item.position) || *takers & 1 << index != 0 {
                    continue;
                }
                *takers |= 1 << index;
                prospect.worth += match item.kind {
                    Kind::Coin => coin_worth,
                    Kind::Star | Kind::Mushroom => GIFT_WORTH,
                    Kind::Poison if runner.effects.star + runner.effects.grace > 0 => 0,
                    Kind::Poison => {
                        prospect.poisoned = true;
                        -POISON_COST
                    }
                };
            }
        }
    }

    /// Commits to `choice`, imperfectly timed, until the next glance.
    fn decide(&mut self, mut choice: Move) {
        choice.run =
            choice.run.signum() * jittered(choice.run.unsigned_abs(), &mut self.rng) as i32;
        let ticks = jittered(self.skill.reaction_ticks(), &mut self.rng);
        self.decided
            .extend((0..ticks).map(|tick| choice.input(tick)));
        self.hold_ticks = choice.hold_ticks.saturating_sub(ticks);
    }
}

impl Move {
    fn input(self, tick: u32) -> Input {
        let running = tick < self.run.unsigned_abs();
        Input {
            left: running && self.run < 0,
            right: running && self.run > 0,
            presses: (self.jump && tick == 0).into(),
            held: tick < self.hold_ticks,
        }
    }
}

impl Tactics for CoinRushBot {
    fn play(&mut self, world: &World, sight: &Sight) -> Input {
        let World::CoinRush(game) = world else {
            return Input::IDLE;
        };
        if game.journey().is_some() {
            return self.designed.play(game, sight);
        }
        if self.decided.len() <= self.skill.reaction_ticks() as usize {
            self.glance(game, sight);
            let magpie_x = sight.reckon(game.magpie().position.x);
            let magpie_x = magpie_x.unwrap_or(game.runner.feet.x);
            let choice = self.best_move(game.runner, magpie_x);
            self.decide(choice);
        }
        self.decided.remove(0)
    }
}

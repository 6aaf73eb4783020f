//! Has a bot play a whole run, for the balance tables, the clear rates and the medals.

use super::{Bot, Idle, Random, Skill, Watcher, tactics};
use crate::engine::units::{TICKS_PER_SECOND, seconds};
use crate::engine::{Event, Game, Input, Tape};
use crate::games::{Mode, Phase, Run, Track};
use crate::scene::Viewport;

/// What a person's fingers can keep up.
pub const MAX_PRESSES_PER_SECOND: usize = 8;
/// How long it plays a mode that has no end of its own.
const OPEN_ENDED_TICKS: u32 = seconds(60);
/// Nor has Endless for a player who never presses.
const LONGEST_TICKS: u32 = seconds(600);

/// Which bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrant {
    Idle,
    Random,
    Skilled(Skill),
    /// The slow bot, with its hands off the controls for this many ticks of every second, as a
    /// newcomer's often are.
    Napping(u32),
}

/// How one run went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotRun {
    pub tape: Tape,
    pub score: i32,
    pub is_cleared: bool,
    pub time_bonuses: i32,
    pub level: u8,
}

impl Entrant {
    /// As [`Entrant::play`], with `seed` deciding the course too.
    pub fn play_seed(self, mode: Mode, seed: u64, viewport: Option<Viewport>) -> BotRun {
        self.play(&Track::seeded(mode, seed), seed, viewport)
    }

    /// Plays `track` to its end. `seed` decides the bot's slips. With a `viewport`, it knows only
    /// what the camera shows there.
    pub fn play(self, track: &Track, seed: u64, viewport: Option<Viewport>) -> BotRun {
        let skilled = |skill| Box::new(Watcher::new(tactics(track.game(), skill, seed), viewport));
        let (mut bot, nap_ticks): (Box<dyn Bot>, _) = match self {
            Entrant::Idle => (Box::new(Idle), 0),
            Entrant::Random => (Box::new(Random::new(seed)), 0),
            Entrant::Skilled(skill) => (skilled(skill), 0),
            Entrant::Napping(ticks) => (skilled(Skill::Slow), ticks),
        };
        let limit = if track.is_open_ended() {
            OPEN_ENDED_TICKS
        } else {
            LONGEST_TICKS
        };
        let (mut run, mut events) = (Run::new(track.clone()), Vec::new());
        run.play();
        while run.phase() == Phase::Playing && run.tape().ticks() < limit {
            let input = bot.play(run.world());
            let is_napping = run.tape().ticks() % TICKS_PER_SECOND < nap_ticks;
            run.step(if is_napping { Input::IDLE } else { input }, &mut events);
        }
        let is_bonus = |event: &&Event| matches!(event, Event::TimeBonus { .. });
        let status = run.world().status();
        BotRun {
            tape: run.tape().clone(),
            score: status.score,
            is_cleared: run.world().journey().is_some_and(|it| it.is_cleared),
            time_bonuses: events.iter().filter(is_bonus).count() as i32,
            level: status.level,
        }
    }
}

/// Setting off left or right counts as a press too.
pub fn most_presses_in_a_second(tape: &Tape) -> usize {
    let (mut presses, mut last) = (Vec::new(), Input::IDLE);
    for (tick, input) in (0..).map_while(|tick| Some((tick, tape.at(tick)?))) {
        let turns = u8::from(input.left && !last.left) + u8::from(input.right && !last.right);
        presses.extend(std::iter::repeat_n(tick, (input.presses + turns).into()));
        last = input;
    }
    let from = |first: usize| {
        presses[first..].partition_point(|&tick| tick < presses[first] + TICKS_PER_SECOND)
    };
    (0..presses.len()).map(from).max().unwrap_or(0)
}

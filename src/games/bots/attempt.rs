//! Has a bot try a designed course, for its clear rates and its medals.

use super::{Bot, Skill, Watcher, player};
use crate::engine::units::{TICKS_PER_SECOND, seconds};
use crate::engine::{Game, Input, Tape};
use crate::games::{Phase, Run, Track};
use crate::scene::Viewport;

/// What a person's fingers can keep up.
pub const MAX_PRESSES_PER_SECOND: usize = 8;
/// Well past the longest course.
const GIVES_UP_AFTER: u32 = seconds(120);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub tape: Tape,
    pub score: i32,
    pub is_cleared: bool,
}

impl Attempt {
    /// The bot knows only what an upright phone shows. `seed` decides its slips.
    pub fn new(track: &Track, skill: Skill, seed: u64) -> Self {
        Self::with_naps(track, skill, seed, 0)
    }

    /// The same, with its hands off the controls for `nap_ticks` of every second, as a newcomer's
    /// often are.
    pub fn with_naps(track: &Track, skill: Skill, seed: u64, nap_ticks: u32) -> Self {
        let mut bot = Watcher::new(
            player(track.game(), skill, seed),
            Some(Viewport::UPRIGHT_PHONE),
        );
        let (mut run, mut unheard) = (Run::on(track.clone()), Vec::new());
        run.play();
        while run.phase() == Phase::Playing && run.tape().ticks() < GIVES_UP_AFTER {
            let input = bot.play(run.world());
            let is_napping = run.tape().ticks() % TICKS_PER_SECOND < nap_ticks;
            run.step(if is_napping { Input::IDLE } else { input }, &mut unheard);
            unheard.clear();
        }
        Self {
            tape: run.tape().clone(),
            score: run.world().status().score,
            is_cleared: run.world().journey().is_some_and(|it| it.is_cleared),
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

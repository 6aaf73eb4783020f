//! Whether a course's goal can be reached. There are too many routes to try, so a bot plays it.

use crate::engine::Game;
use crate::games::bots::{Bot, Skill, skilled};
use crate::games::editing::{Check, Verdict};
use crate::games::{GameKind, Phase, Run, Track};

const TRIES: u64 = 3;
/// The bot thinks about once in this many ticks.
const TICKS_PER_CALL: u32 = 18;

pub(super) struct BotCheck {
    /// All the points that the course holds.
    most: u32,
    run: Run,
    bot: Box<dyn Bot>,
    tries: u64,
    best: i32,
}

impl BotCheck {
    pub fn new(track: &Track, most: u32) -> Self {
        let (run, bot) = begin(track, 1);
        Self {
            most,
            run,
            bot,
            tries: 1,
            best: 0,
        }
    }
}

fn begin(track: &Track, seed: u64) -> (Run, Box<dyn Bot>) {
    let mut run = Run::new(track.clone());
    run.play();
    (run, skilled(GameKind::CoinRush, Skill::Quick, seed))
}

impl Check for BotCheck {
    fn work(&mut self) -> Option<Verdict> {
        let verdict = |words, clear| {
            Some(Verdict {
                words,
                clear,
                blocked: None,
            })
        };
        let (goal, most) = (self.run.track().design().map_or(0, |it| it.goal), self.most);
        if most < goal {
            return verdict(
                format!(
                    "The goal is {goal}, but all the coins come to {most}. Nobody can clear it."
                ),
                None,
            );
        }
        for _ in 0..TICKS_PER_CALL {
            let input = self.bot.play(self.run.world());
            self.run.step(input, &mut Vec::new());
        }
        if self.run.phase() != Phase::Over {
            return None;
        }
        self.best = self.best.max(self.run.world().status().score);
        let best = self.best;
        if best >= goal as i32 {
            let words = format!(
                "A bot scored {best} of {most}, so {goal} can be reached. How hard a person finds it is not checked."
            );
            return verdict(words, Some(self.run.tape().clone()));
        }
        if self.tries == TRIES {
            let words = format!(
                "A bot scored only {best} of {most}, short of {goal}. A person may still do better."
            );
            return verdict(words, None);
        }
        self.tries += 1;
        (self.run, self.bot) = begin(&self.run.track().clone(), self.tries);
        None
    }
}

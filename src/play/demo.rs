//! The bot that plays behind a ready screen.

use crate::engine::units::seconds;
use crate::engine::{Clock, Event, Game};
use crate::games::bots::{self, Bot, Skill};
use crate::games::{Mode, Track, World};

/// Skipped at the start, so that the first picture already has something in it.
const HEAD_START_TICKS: u32 = seconds(5);

pub struct Demo {
    mode: Mode,
    seed: u64,
    world: World,
    bot: Box<dyn Bot>,
    clock: Clock,
}

impl Demo {
    pub fn new(mode: Mode, seed: u64) -> Self {
        let bot = bots::skilled(mode.game(), Skill::Quick, seed);
        let mut demo = Self {
            mode,
            seed,
            world: Track::seeded(mode, seed).world(),
            bot,
            clock: Clock::default(),
        };
        demo.play(HEAD_START_TICKS, &mut Vec::new());
        demo
    }

    /// Plays on for `elapsed_ms`, beginning a new course whenever one ends.
    pub fn advance(&mut self, elapsed_ms: f64, events: &mut Vec<Event>) {
        if self.world.is_over() {
            *self = Self::new(self.mode, self.seed.wrapping_add(1));
        }
        let ticks = self.clock.advance(elapsed_ms, 1.0);
        self.play(ticks, events);
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn fraction(&self) -> f32 {
        self.clock.fraction()
    }

    fn play(&mut self, ticks: u32, events: &mut Vec<Event>) {
        for _ in 0..ticks {
            let input = self.bot.play(&self.world);
            self.world.step(input, events);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_begins_again_when_its_run_ends() {
        let mut demo = Demo::new(Mode::CoinRush, 1);
        let mut events = Vec::new();
        (0..3000).for_each(|_| demo.advance(100.0, &mut events));
        assert!(
            events
                .iter()
                .filter(|&&event| event == Event::TimeUp)
                .count()
                >= 2
        );
    }
}

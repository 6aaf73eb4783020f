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
        Self {
            mode,
            seed,
            world: Track::seeded(mode, seed).world_after(HEAD_START_TICKS),
            bot: bots::skilled(mode.game(), Skill::Quick, seed),
            clock: Clock::default(),
        }
    }

    /// Plays on for `elapsed_ms`, beginning a new course whenever one ends.
    pub fn advance(&mut self, elapsed_ms: f64, events: &mut Vec<Event>) {
        if self.world.is_over() {
            *self = Self::new(self.mode, self.seed.wrapping_add(1));
        }
        for _ in 0..self.clock.advance(elapsed_ms, 1.0) {
            let input = self.bot.play(&self.world);
            self.world.step(input, events);
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn fraction(&self) -> f32 {
        self.clock.fraction()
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

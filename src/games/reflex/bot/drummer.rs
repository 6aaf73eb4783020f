//! Plays along with a designed course. It sees each stretch of green coming, so it needs no time to
//! react, but it comes in and stops a little off the beat. Now and then it is carried away, and
//! drums on until it has seen the face change.

use std::collections::VecDeque;

use super::{Burst, TAP_GAP_TICKS};
use crate::engine::units::TICKS_PER_SECOND;
use crate::engine::{Input, Rng, Stream};
use crate::games::bots::{Skill, jittered};
use crate::games::reflex::{Face, Rhythm};

/// What one finger can do.
const MOST_TAPS_A_SECOND: usize = 8;
/// How often in a thousand stretches it is carried away, from slow to quick.
const LAPSE_PER_MILLE: [u32; 3] = [45, 28, 12];

pub(super) struct Drummer {
    skill: Skill,
    rng: Rng,
    /// The first face that it has not yet made up its mind about.
    next_turn: usize,
    burst: Option<Burst>,
    /// The ticks of its taps in the last second.
    taps: VecDeque<u32>,
}

impl Drummer {
    pub(super) fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            rng: Rng::new(seed, Stream::Bot),
            next_turn: 0,
            burst: None,
            taps: VecDeque::new(),
        }
    }

    pub(super) fn play(&mut self, rhythm: &Rhythm, now: u32) -> Input {
        self.burst.take_if(|burst| burst.until < now);
        if self.burst.is_none() {
            self.burst = self.plan(rhythm);
        }
        self.taps.retain(|tap| now - tap <= TICKS_PER_SECOND);
        let gap = TAP_GAP_TICKS[self.skill as usize];
        let is_rested = self.taps.len() < MOST_TAPS_A_SECOND
            && self.taps.back().is_none_or(|tap| now - tap >= gap * 3 / 4);
        match &mut self.burst {
            Some(burst) if is_rested && burst.next <= now => {
                burst.next = now + jittered(gap, &mut self.rng);
                self.taps.push_back(now);
                Input::TAP
            }
            _ => Input::IDLE,
        }
    }

    /// Its taps for the next stretch of green.
    fn plan(&mut self, rhythm: &Rhythm) -> Option<Burst> {
        let face = |turn: usize| rhythm.faces.get(turn).map(|&(face, _)| face);
        let is_green = |turn: &usize| face(*turn) == Some(Face::Green);
        let first = (self.next_turn..rhythm.faces.len()).find(is_green)?;
        let last = (first..).take_while(is_green).last()?;
        self.next_turn = last + 1;

        let (start, end) = (rhythm.ticks_of(first).start, rhythm.ticks_of(last).end);
        let reaction = self.skill.reaction_ticks();
        let next = match first.checked_sub(1) {
            Some(before) => start.saturating_add_signed(self.margin(face(before))),
            // Nobody sees the opening face coming.
            None => jittered(reaction, &mut self.rng),
        };
        let until = if self.rng.below(1000) < LAPSE_PER_MILLE[self.skill as usize] {
            end + reaction
        } else {
            (end - 1).saturating_add_signed(-self.margin(face(last + 1)))
        };
        // It tries for even the shortest green.
        let until = until.max(next);
        Some(Burst { next, until })
    }

    /// How many ticks it keeps clear of `neighbour`. It can slip onto grey, but gives red more room.
    fn margin(&mut self, neighbour: Option<Face>) -> i32 {
        let spread = self.skill.reaction_ticks() / 3;
        let error = self.rng.below(spread + 1) + self.rng.below(spread + 1);
        let aim = match neighbour {
            Some(Face::Red) => spread,
            _ => spread * 2 / 3,
        };
        (aim + error) as i32 - spread as i32
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::Game;
    use crate::engine::units::TICKS_PER_SECOND;
    use crate::games::bots::{Skill, skilled};
    use crate::games::read_design;
    use crate::games::{GameKind, Track};

    /// The score, and the tick of each press.
    fn played(faces: &str, skill: Skill, seed: u64) -> (i32, Vec<u32>) {
        let text = format!(
            "ringtail-course 1\ntitle T\ngame reflex\nworld hills\npace 240\ngoal 1\n{faces}"
        );
        let mut world = Track::designed(read_design(&text).unwrap())
            .unwrap()
            .world();
        let mut bot = skilled(GameKind::Reflex, skill, seed);
        let (mut tick, mut presses) = (0, Vec::new());
        while !world.is_over() {
            let input = bot.play(&world);
            presses.extend((input.presses > 0).then_some(tick));
            world.step(input, &mut Vec::new());
            tick += 1;
        }
        (world.status().score, presses)
    }

    #[test]
    fn it_never_presses_more_than_eight_times_in_a_second() {
        for seed in 0..10 {
            let (score, presses) = played("green beats=4 count=10", Skill::Quick, seed);
            assert!(score > 65, "{score}");
            assert!((presses.windows(9)).all(|nine| nine[8] - nine[0] > TICKS_PER_SECOND));
        }
    }

    #[test]
    fn more_skill_scores_more_even_on_greens_too_short_to_react_to() {
        let faces = "green beats=1\ngrey beats=1\n".repeat(20);
        let total = |skill| {
            (0..10)
                .map(|seed| played(&faces, skill, seed).0)
                .sum::<i32>()
        };
        let [slow, steady, quick] = Skill::ALL.map(total);
        assert!(
            100 < slow && slow < steady && steady < quick,
            "{slow} {steady} {quick}"
        );
    }
}

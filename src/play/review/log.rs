//! What happened in one run, and when. All ticks are the course's, so that two logs line up.

use std::collections::BTreeMap;

use crate::engine::units::Point;
use crate::engine::{Event, Game};
use crate::games::reflex::Face;
use crate::games::{Mishap, Playback, Prize, PrizeId, Recording, World};

pub(super) struct Log {
    /// The ticks of the tape before the course's first.
    pub start_line: u32,
    pub end: u32,
    /// As the run left it.
    pub world: World,
    /// Each change, with the score after it.
    pub scores: Vec<(u32, i32)>,
    pub mishaps: Vec<Mishap>,
    /// When a green passed unhit.
    pub greens_missed: Vec<u32>,
    /// Reflex's faces in turn, with the presses on each.
    pub faces: Vec<(Face, u32)>,
    taken: BTreeMap<PrizeId, u32>,
}

impl Log {
    pub fn of(run: &Recording) -> Log {
        let mut playback = Playback::new(run.clone());
        let mut log = Log {
            start_line: playback.start_line(),
            end: 0,
            world: playback.world().clone(),
            scores: Vec::new(),
            mishaps: Vec::new(),
            greens_missed: Vec::new(),
            faces: Vec::new(),
            taken: BTreeMap::new(),
        };
        let (mut events, mut before, mut after) = (Vec::new(), Vec::new(), Vec::new());
        playback.world().list_prizes(&mut before);
        while !playback.is_finished() {
            if let World::Reflex(game) = playback.world()
                && log.faces.len() == game.turn() as usize
            {
                log.faces.push((game.face(), 0));
            }
            playback.step(&mut events);
            log.end = playback.course_tick();
            playback.world().list_prizes(&mut after);
            log.note(&events, playback.world().status().score, &before, &after);
            std::mem::swap(&mut before, &mut after);
            events.clear();
        }
        log.world = playback.world().clone();
        log
    }

    /// Takes in a tick, given the prizes that there were `before` and `after` it.
    fn note(&mut self, events: &[Event], score: i32, before: &[Prize], after: &[Prize]) {
        if score != self.scores.last().map_or(0, |&(_, last)| last) {
            self.scores.push((self.end, score));
        }
        self.mishaps.extend(Mishap::among(events, self.end));
        for &event in events {
            match event {
                Event::Missed => self.greens_missed.push(self.end),
                Event::Hit { .. } | Event::HitRed => self
                    .faces
                    .last_mut()
                    .into_iter()
                    .for_each(|(_, hits)| *hits += 1),
                Event::Coin { at, .. }
                | Event::Star { at }
                | Event::Threaded { at }
                | Event::Mushroom { at, .. }
                | Event::StarPower { at }
                | Event::Grew { at } => self.note_prize(at, before, after),
                _ => {}
            }
        }
    }

    /// Others may have run out in the same tick, so the one that was taken is the nearest that is gone.
    fn note_prize(&mut self, at: Point, before: &[Prize], after: &[Prize]) {
        let is_gone = |prize: &&Prize| {
            !self.taken.contains_key(&prize.id) && after.iter().all(|left| left.id != prize.id)
        };
        let distance = |prize: &&Prize| prize.at.x.abs_diff(at.x) + prize.at.y.abs_diff(at.y);
        if let Some(prize) = before.iter().filter(is_gone).min_by_key(distance) {
            self.taken.insert(prize.id, self.end);
        }
    }

    pub fn score_at(&self, tick: u32) -> i32 {
        let made = self.scores.partition_point(|&(at, _)| at <= tick);
        self.scores[..made].last().map_or(0, |&(_, score)| score)
    }

    /// What this run took in the ticks `after` one and `until` another, and `other` never did.
    pub fn taken_without(
        &self,
        other: &Log,
        after: u32,
        until: u32,
    ) -> impl Iterator<Item = PrizeId> {
        let taken = self
            .taken
            .iter()
            .filter(move |&(_, &tick)| after < tick && tick <= until);
        taken
            .map(|(&id, _)| id)
            .filter(|id| !other.taken.contains_key(id))
    }
}

//! Reflex's rules.

mod kit;
mod options;
mod rhythm;
#[cfg(test)]
mod rhythm_tests;
mod stats;
#[cfg(test)]
mod tests;

pub use kit::KIT;
pub(crate) use options::Names;
pub use options::{Length, Order, ReflexMode};
pub use rhythm::Rhythm;
pub use stats::Stats;
pub(crate) use stats::median;

use std::sync::Arc;

use crate::engine::course::Design;
use crate::engine::units::{Point, TICKS_PER_SECOND, WORLD_HEIGHT, WORLD_WIDTH, millis, px};
use crate::engine::{Checksum, Cycle, Event, Game, Input, Journey, Rng, Status, Stream};

const FACE_TICKS: u32 = millis(900);
/// Endless shrinks the time for a face towards this...
const ENDLESS_SHORTEST_FACE_TICKS: u32 = millis(400);
/// ...and is halfway there after this many faces.
const ENDLESS_HALFWAY_FACES: u32 = 30;
/// An Endless bag holds this many of each colour.
const ENDLESS_BAG_SETS: u32 = 3;
pub const MISSED_GREEN_POINTS: i32 = -1;
/// A designed course may open on any face, so for this long a press that would cost is ignored.
const FORGIVING_TICKS: u32 = millis(500);
/// Where the button is, for events.
const MIDDLE: Point = Point::new(px(WORLD_WIDTH / 2), px(WORLD_HEIGHT / 2));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Win,
    Lose,
    Green,
    Grey,
    Red,
}

impl Face {
    const COLOURS: [Face; 3] = [Face::Green, Face::Grey, Face::Red];

    pub fn slug(self) -> &'static str {
        ["win", "lose", "green", "grey", "red"][self as usize]
    }

    /// What one press scores, or `None` if it ends the game.
    pub fn points(self) -> Option<i32> {
        match self {
            Face::Win | Face::Green => Some(1),
            Face::Lose => Some(-5),
            Face::Grey => Some(-2),
            Face::Red => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Reflex {
    mode: ReflexMode,
    rng: Rng,
    faces: Cycle<Face>,
    /// Ticks since the current face appeared.
    face_age: u32,
    face_was_hit: bool,
    ticks: u32,
    score: i32,
    over: bool,
    stats: Stats,
    /// Of a designed course.
    rhythm: Option<Arc<Rhythm>>,
}

impl Reflex {
    pub(crate) fn designed(design: &Design) -> Self {
        let rhythm = Rhythm::new(design);
        Self {
            faces: Cycle::new(rhythm.faces.iter().map(|&(face, _)| face).collect()),
            rhythm: Some(Arc::new(rhythm)),
            ..Self::new(0, ReflexMode::Endless(Order::Cycle))
        }
    }

    pub fn new(seed: u64, mode: ReflexMode) -> Self {
        let bag = match mode {
            ReflexMode::Classic => vec![Face::Win, Face::Lose],
            ReflexMode::Endless(_) => Face::COLOURS.repeat(ENDLESS_BAG_SETS as usize),
            ReflexMode::HighScore(length, _) => Face::COLOURS.repeat(length.buttons() as usize / 3),
        };
        let mut game = Self {
            mode,
            rng: Rng::new(seed, Stream::Course),
            faces: Cycle::new(bag),
            face_age: 0,
            face_was_hit: false,
            ticks: 0,
            score: 0,
            over: false,
            stats: Stats::default(),
            rhythm: None,
        };
        // The opening green stays put, so that a double tap on Start cannot end the run.
        game.shuffle_from(1);
        game
    }

    /// Lets `ticks` of the course pass with nobody on it.
    pub(crate) fn skip(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step(Input::IDLE, &mut Vec::new()));
        self.score = 0;
    }

    /// A green that came while the player was out is not theirs to miss.
    pub(crate) fn rejoin(&mut self) {
        self.face_was_hit = true;
    }

    /// Whether a press on red has ended it, before its face's time was up.
    pub(crate) fn has_hit_red(&self) -> bool {
        self.over && self.face_age < self.face_ticks()
    }

    pub fn face(&self) -> Face {
        *self.faces.current()
    }

    /// How many faces came before this one.
    pub fn turn(&self) -> u32 {
        self.faces.turns()
    }

    /// Ticks since the current face appeared.
    pub fn face_age(&self) -> u32 {
        self.face_age
    }

    /// How many ticks the current face stays in all.
    pub fn face_ticks(&self) -> u32 {
        if let Some(rhythm) = &self.rhythm {
            return rhythm.ticks_of(self.turn() as usize).len() as u32;
        }
        let ReflexMode::Endless(_) = self.mode else {
            return FACE_TICKS;
        };
        let slack = FACE_TICKS - ENDLESS_SHORTEST_FACE_TICKS;
        let slack_left = slack * ENDLESS_HALFWAY_FACES / (ENDLESS_HALFWAY_FACES + self.turn());
        ENDLESS_SHORTEST_FACE_TICKS + slack_left
    }

    /// `None` on a seeded course.
    pub fn rhythm(&self) -> Option<&Arc<Rhythm>> {
        self.rhythm.as_ref()
    }

    /// Ticks since the start.
    pub(crate) fn ticks(&self) -> u32 {
        self.ticks
    }

    pub(crate) fn face_was_hit(&self) -> bool {
        self.face_was_hit
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    fn shuffle_from(&mut self, first: usize) {
        if self.mode.order() == Some(Order::Random) {
            self.rng.shuffle(&mut self.faces.items_mut()[first..]);
        }
    }

    fn is_last_face(&self) -> bool {
        let faces = match &self.rhythm {
            Some(rhythm) => Some(rhythm.faces.len() as u32),
            None => self.mode.length().map(Length::buttons),
        };
        faces == Some(self.turn() + 1)
    }

    fn has_goal(&self) -> bool {
        (self.rhythm.as_ref()).is_some_and(|rhythm| self.score >= rhythm.goal as i32)
    }

    fn forgives_press(&self) -> bool {
        self.rhythm.is_some() && self.ticks < FORGIVING_TICKS && self.face() != Face::Green
    }

    fn judge_press(&mut self, events: &mut Vec<Event>) {
        self.stats.presses += 1;
        let Some(points) = self.face().points() else {
            self.over = true;
            return events.push(Event::HitRed);
        };
        if points > 0 {
            self.stats.good_presses += 1;
            if !self.face_was_hit {
                self.stats.faces_hit += 1;
                // A designed course shows its faces coming, so a hit there is no reaction.
                if self.rhythm.is_none() {
                    self.stats.reactions.push(self.face_age);
                }
            }
        }
        self.face_was_hit = true;
        let had_goal = self.has_goal();
        self.score += points;
        events.push(Event::Hit { points });
        if self.has_goal() && !had_goal {
            events.push(Event::GoalReached);
        }
    }

    fn retire_face(&mut self, events: &mut Vec<Event>) {
        if self.face() == Face::Green && !self.face_was_hit {
            self.score += MISSED_GREEN_POINTS;
            events.push(Event::Missed);
        }
        if self.is_last_face() {
            self.over = true;
            if self.has_goal() {
                events.push(Event::Cleared { at: MIDDLE });
            }
            return;
        }
        self.faces.advance();
        if self.faces.index() == 0 {
            self.shuffle_from(0);
        }
        self.face_age = 0;
        self.face_was_hit = false;
        events.push(Event::FaceChanged);
    }
}

impl Game for Reflex {
    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        // Presses come first: they were made at the face that the last tick left on screen.
        for _ in 0..input.presses {
            if !self.over && !self.forgives_press() {
                self.judge_press(events);
            }
        }
        if self.over {
            return;
        }
        self.ticks += 1;
        self.face_age += 1;
        if self.face_age >= self.face_ticks() {
            self.retire_face(events);
        }
    }

    fn status(&self) -> Status {
        Status {
            score: self.score,
            seconds: self.ticks / TICKS_PER_SECOND,
            ..Status::default()
        }
    }

    fn is_over(&self) -> bool {
        self.over
    }

    fn add_to(&self, checksum: &mut Checksum) {
        let counts = [self.ticks, self.turn(), self.face_age, self.stats.presses];
        checksum.add(&counts.map(|count| count as i32));
        checksum.add(&[
            self.score,
            self.face() as i32,
            self.face_was_hit.into(),
            self.over.into(),
        ]);
    }

    fn journey(&self) -> Option<Journey> {
        let rhythm = self.rhythm.as_ref()?;
        let length = rhythm.tick_of(rhythm.beats());
        Some(Journey {
            land: rhythm.land,
            percent: (self.ticks * 100 / length) as u8,
            goal: rhythm.goal,
            is_cleared: self.ticks == length && self.has_goal(),
            is_showdown: false,
        })
    }
}

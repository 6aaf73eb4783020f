//! Raccoon: flap through an endless sky, gathering stars and dodging what flies the other way.

mod course;
mod flyer;
mod pieces;
mod plotter;
#[cfg(test)]
mod tests;
mod thing;
pub(crate) mod tuning;

pub use course::{Circle, Course};
pub(crate) use flyer::Flyer;
pub(crate) use thing::{Kind, Thing};

use super::units::{Fixed, TICKS_PER_SECOND, px};
use super::{Checksum, Event, Game, Input, Status};
use tuning::{FLYER_RADIUS, HOVER_DRIFT, MAX_LIVES, SAFETY_TICKS, SCROLL_PERIOD};

#[derive(Clone, Debug)]
pub struct Raccoon {
    pub(crate) flyer: Flyer,
    course: Course,
    /// How far the backdrop has moved, modulo its period. Play never depends on it.
    pub(crate) scroll: Fixed,
    /// Ticks of safety left after a hit.
    pub(crate) safety: u32,
    score: i32,
    lives: u8,
}

impl Raccoon {
    pub(super) fn designed(design: &super::design::Design) -> Self {
        Self::new(design.fingerprint())
    }

    pub fn new(seed: u64) -> Self {
        Self {
            flyer: Flyer::START,
            course: Course::new(seed),
            scroll: 0,
            safety: 0,
            score: 0,
            lives: MAX_LIVES,
        }
    }

    /// Whether the raccoon, the course and the clock are all still waiting for the first flap.
    pub fn is_hovering(&self) -> bool {
        self.course.ticks() == 0
    }

    /// The raccoon's hit circle.
    pub fn body(&self) -> Circle {
        Circle {
            centre: self.flyer.position(),
            radius: px(FLYER_RADIUS),
        }
    }

    /// A clone of this can be stepped alone, to see what is coming.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// How far the backdrop moved in the last tick.
    pub(crate) fn scroll_speed(&self) -> Fixed {
        self.course.pace().max(HOVER_DRIFT)
    }

    fn gather(&mut self, events: &mut Vec<Event>) {
        while let Some(pickup) = self.course.take_pickup(self.body()) {
            let at = pickup.position();
            if pickup.kind == Kind::Star {
                self.score += 1;
                events.push(Event::Star { at });
            } else {
                let gained = self.lives < MAX_LIVES;
                self.lives += u8::from(gained);
                events.push(Event::Mushroom { at, gained });
            }
        }
    }

    /// A hit leaves the flight alone: a knock could turn one lost life into a fall.
    fn take_hits(&mut self, events: &mut Vec<Event>) {
        self.safety = self.safety.saturating_sub(1);
        let body = self.body();
        if self.safety == 0 && self.course.hazards().any(|enemy| enemy.touches(body)) {
            self.lives -= 1;
            self.safety = SAFETY_TICKS;
            events.push(Event::Hurt { at: body.centre });
        }
    }
}

impl Game for Raccoon {
    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.is_over() {
            return;
        }
        let flap = input.presses > 0;
        if flap {
            let at = self.flyer.position();
            events.push(Event::Flapped { at });
        }
        if flap || !self.is_hovering() {
            self.flyer.step(flap);
            self.course.step(events);
            self.gather(events);
            self.take_hits(events);
        }
        self.scroll = (self.scroll + self.scroll_speed()) % SCROLL_PERIOD;
        if self.flyer.has_fallen() {
            events.push(Event::Fell);
        }
    }

    fn status(&self) -> Status {
        Status {
            score: self.score,
            seconds: self.course.ticks() / TICKS_PER_SECOND,
            lives: self.lives,
            level: self.course.level(),
        }
    }

    fn is_over(&self) -> bool {
        self.lives == 0 || self.flyer.has_fallen()
    }

    fn add_to(&self, checksum: &mut Checksum) {
        let Flyer { y, speed, .. } = self.flyer;
        checksum.add(&[y, speed, self.safety as i32, self.score, self.lives.into()]);
        self.course.add_to(checksum);
    }
}

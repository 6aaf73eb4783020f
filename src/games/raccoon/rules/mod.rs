//! Raccoon's rules.

mod dealer;
mod flyer;
mod kind;
mod magpie;
mod patterns;
mod plotter;
mod script;
mod sky;
#[cfg(test)]
mod tests;
mod thing;
pub(crate) mod tuning;

pub(crate) use flyer::{Flyer, Wind};
pub use kind::{KIT, Kind};
pub(crate) use magpie::Magpie;
pub(crate) use script::Script;
pub use sky::{Circle, Sky};
pub(crate) use thing::Thing;

use crate::engine::course::Design;
use crate::engine::units::{Fixed, TICKS_PER_SECOND, px};
use crate::engine::{Checksum, Event, Game, Input, Journey, Status};
use tuning::{
    FLYER_RADIUS, HOVER_DRIFT, LIFE_POINTS, MAGPIE_POINTS, MAX_LIVES, RING_POINTS, SAFETY_TICKS,
    SCROLL_PERIOD, STARTLED_TICKS,
};

#[derive(Clone, Debug)]
pub struct Raccoon {
    pub(crate) flyer: Flyer,
    sky: Sky,
    /// How far the backdrop has moved, modulo its period. Play never depends on it.
    pub(crate) scroll: Fixed,
    /// Ticks of safety left after a hit.
    pub(crate) safety: u32,
    score: i32,
    lives: u8,
    /// The last of the magpie's swoops in which it was caught.
    pub(crate) caught_in: Option<usize>,
    /// Ticks left of the magpie's fright. Play never depends on it.
    pub(crate) startled: u32,
}

impl Raccoon {
    pub fn new(seed: u64) -> Self {
        Self::on(Sky::new(seed))
    }

    pub(crate) fn designed(design: &Design) -> Self {
        Self::on(Sky::designed(design))
    }

    fn on(sky: Sky) -> Self {
        Self {
            flyer: Flyer::START,
            sky,
            scroll: 0,
            safety: 0,
            score: 0,
            lives: MAX_LIVES,
            caught_in: None,
            startled: 0,
        }
    }

    /// Lets `ticks` of the course pass with nobody on it.
    pub(crate) fn skip(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.sky.step(&mut Vec::new());
            self.scroll = (self.scroll + self.scroll_speed()) % SCROLL_PERIOD;
        }
    }

    /// With one life, so that a fall never pays at the finish, and safe from what is already there.
    pub(crate) fn rejoin(&mut self) {
        (self.lives, self.safety) = (1, SAFETY_TICKS * 2 / 3);
    }

    /// Whether the raccoon, the course and the clock are all still waiting for the first flap.
    pub fn is_hovering(&self) -> bool {
        self.sky.ticks() == 0
    }

    /// The raccoon's hit circle.
    pub fn body(&self) -> Circle {
        Circle {
            centre: self.flyer.position(),
            radius: px(FLYER_RADIUS),
        }
    }

    /// A clone of this can be stepped alone, to see what is coming.
    pub fn sky(&self) -> &Sky {
        &self.sky
    }

    /// How far the backdrop moved in the last tick.
    pub(crate) fn scroll_speed(&self) -> Fixed {
        self.sky.pace().max(HOVER_DRIFT)
    }

    /// Whether it has reached the finish of a designed course alive.
    pub(crate) fn is_cleared(&self) -> bool {
        self.sky.is_finished() && self.lives > 0 && !self.flyer.has_fallen()
    }

    fn gather(&mut self, events: &mut Vec<Event>) {
        while let Some(pickup) = self.sky.take_pickup(self.body()) {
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
        if self.safety == 0 && self.sky.hazards().any(|enemy| enemy.touches(body)) {
            self.lives -= 1;
            self.safety = SAFETY_TICKS;
            events.push(Event::Hurt { at: body.centre });
        }
    }

    /// The rules that only designed courses have. `wind` is what this tick was flown in.
    fn meet_designed_pieces(&mut self, wind: Wind, events: &mut Vec<Event>) {
        let at = self.flyer.position();
        match self.sky.wind() {
            Wind::Up if wind != Wind::Up => events.push(Event::Lifted { at }),
            Wind::Down if wind != Wind::Down => events.push(Event::Pushed { at }),
            _ => {}
        }
        while let Some(at) = self.sky.thread_ring(at.y) {
            self.score += RING_POINTS;
            events.push(Event::Threaded { at });
        }
        let pace = self.sky.pace();
        let things = self.sky.things().iter();
        events.extend(things.filter_map(|thing| thing.event(pace, at)));
        self.catch_magpie(events);
        if self.is_cleared() {
            self.score += LIFE_POINTS * i32::from(self.lives);
            events.push(Event::Cleared { at });
        }
    }

    /// Once in each swoop.
    fn catch_magpie(&mut self, events: &mut Vec<Event>) {
        self.startled = self.startled.saturating_sub(1);
        let Some(magpie) = self.sky.script().and_then(Script::magpie) else {
            return;
        };
        if self.caught_in != Some(magpie.swoop) && magpie.body().touches(self.body()) {
            self.caught_in = Some(magpie.swoop);
            self.startled = STARTLED_TICKS;
            self.score += MAGPIE_POINTS;
            events.push(Event::MagpieCaught {
                at: magpie.position,
            });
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
            let wind = self.sky.wind();
            self.flyer.step(flap, wind);
            self.sky.step(events);
            self.gather(events);
            self.take_hits(events);
            if self.sky.script().is_some() {
                self.meet_designed_pieces(wind, events);
            }
        }
        self.scroll = (self.scroll + self.scroll_speed()) % SCROLL_PERIOD;
        if self.flyer.has_fallen() {
            events.push(Event::Fell);
        }
    }

    fn status(&self) -> Status {
        Status {
            score: self.score,
            seconds: self.sky.ticks() / TICKS_PER_SECOND,
            lives: self.lives,
            level: self.sky.level(),
        }
    }

    fn is_over(&self) -> bool {
        self.lives == 0 || self.flyer.has_fallen() || self.sky.is_finished()
    }

    fn add_to(&self, checksum: &mut Checksum) {
        let Flyer { y, speed, .. } = self.flyer;
        checksum.add(&[y, speed, self.safety as i32, self.score, self.lives.into()]);
        self.sky.add_to(checksum);
        if let Some(swoop) = self.caught_in {
            checksum.add(&[swoop as i32]);
        }
    }

    fn journey(&self) -> Option<Journey> {
        self.sky.script().map(|script| Journey {
            land: script.land,
            percent: script.percent(),
            goal: 0,
            is_cleared: self.is_cleared(),
            is_showdown: script.is_showdown(),
        })
    }
}

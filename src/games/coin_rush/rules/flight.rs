//! The magpie on a designed course: it flies to each throw and swoop in turn, and cruises in
//! between. It is never told of the player.

use std::ops::Range;
use std::sync::Arc;

use super::arena::{GROUND_Y, WIDTH, approach};
use super::items::{Item, Kind};
use super::magpie::{Pose, Sighting};
use super::tuning::*;
use crate::engine::units::{Fixed, Point};
use crate::engine::{Checksum, Event};

#[derive(Clone, Copy, Debug)]
pub(super) struct Throw {
    pub tick: u32,
    pub kind: Kind,
    pub x: Fixed,
    pub speed: Fixed,
}

/// Where and when the magpie is within reach.
#[derive(Clone, Debug)]
pub(super) struct Visit {
    pub ticks: Range<u32>,
    pub place: Point,
}

#[derive(Clone, Debug)]
pub(super) struct Flight {
    pub sighting: Sighting,
    /// The number of the visit that it is making.
    pub visiting: Option<usize>,
    /// Both are in order of time.
    throws: Arc<[Throw]>,
    visits: Arc<[Visit]>,
    throws_made: usize,
    visits_made: usize,
}

impl Flight {
    pub fn new(throws: Vec<Throw>, visits: Vec<Visit>) -> Self {
        let mut flight = Self {
            sighting: Sighting {
                position: Point::new(WIDTH / 2, MAGPIE_Y),
                velocity: Point::default(),
                facing: 1,
                pose: Pose::Cruising,
                pose_age: 0,
                threatens: false,
                is_idle: true,
            },
            visiting: None,
            throws: throws.into(),
            visits: visits.into(),
            throws_made: 0,
            visits_made: 0,
        };
        if let Some(place) = flight.errand(0) {
            flight.sighting.position = place;
        }
        flight
    }

    pub fn has_visits(&self) -> bool {
        !self.visits.is_empty()
    }

    /// Plays tick number `tick`, adding what it throws to `items`.
    pub fn step(&mut self, tick: u32, items: &mut Vec<Item>, events: &mut Vec<Event>) {
        while self.next_visit().is_some_and(|it| it.ticks.end <= tick) {
            self.visits_made += 1;
        }
        let visit = self.next_visit().filter(|it| it.ticks.contains(&tick));
        self.visiting = visit.map(|_| self.visits_made);
        self.fly(self.errand(tick));
        while let Some(throw) = self.next_throw().filter(|it| it.tick <= tick) {
            items.push(Item::aimed(throw.kind, self.sack(), throw.x, throw.speed));
            self.throws_made += 1;
        }
        events.extend(self.strike_pose(tick));
        let is_poison = |throw: &Throw| throw.kind == Kind::Poison;
        let threatens = self.throws_until(tick + THREAT_TICKS).any(is_poison);
        self.sighting.threatens = threatens;
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        checksum.add_point(self.sighting.position);
        checksum.add_point(self.sighting.velocity);
        checksum.add(&[self.throws_made as i32, self.visits_made as i32]);
    }

    /// Where it is needed next, if that is soon. A visit under way comes before any throw.
    fn errand(&self, tick: u32) -> Option<Point> {
        let soon = tick + ERRAND_TICKS;
        let visit = self.next_visit().filter(|it| it.ticks.start <= soon);
        let throw = self.next_throw().filter(|it| it.tick <= soon);
        let x = match (visit, throw) {
            (Some(visit), _) if visit.ticks.start <= tick + DIVE_TICKS => return Some(visit.place),
            (Some(visit), Some(throw)) if visit.ticks.start < throw.tick => visit.place.x,
            (_, Some(throw)) => {
                let handful = self.throws_until(throw.tick + HANDFUL_TICKS);
                let (sum, count) = handful.fold((0, 0), |(sum, count), it| (sum + it.x, count + 1));
                sum / count
            }
            (visit, None) => visit?.place.x,
        };
        Some(Point::new(x, MAGPIE_Y))
    }

    fn fly(&mut self, errand: Option<Point>) {
        let bird = &mut self.sighting;
        let closing = |gap: Fixed| (gap / CLOSING_TICKS).clamp(-ERRAND_SPEED, ERRAND_SPEED);
        let (across, grip) = match errand {
            Some(place) => (closing(place.x - bird.position.x), ERRAND_ACCELERATION),
            None => {
                if WIDTH / 2 + bird.facing * (WIDTH / 2 - bird.position.x) < MAGPIE_TURN_MARGIN {
                    bird.facing = -bird.facing;
                }
                (bird.facing * MAGPIE_SLOWEST, MAGPIE_ACCELERATION)
            }
        };
        if across.abs() > MAGPIE_SLOWEST / 4 {
            bird.facing = across.signum();
        }
        let down = closing(errand.map_or(MAGPIE_Y, |place| place.y) - bird.position.y);
        let x = bird.position.x + approach(bird.velocity.x, across, grip);
        bird.velocity = Point::new(
            x.clamp(MAGPIE_MARGIN, WIDTH - MAGPIE_MARGIN) - bird.position.x,
            approach(bird.velocity.y, down, ERRAND_ACCELERATION),
        );
        bird.position += bird.velocity;
        bird.is_idle = errand.is_none();
    }

    /// Throws that follow each other closely share one wind-up.
    fn strike_pose(&mut self, tick: u32) -> Option<Event> {
        let is_due = self.throws_until(tick + WIND_UP_TICKS).next().is_some();
        let last = self.throws[..self.throws_made].last();
        let has_thrown = last.is_some_and(|it| tick < it.tick + FOLLOW_THROUGH_TICKS);
        let (from, bird) = (self.sack(), &mut self.sighting);
        let (pose, event) = if has_thrown || (is_due && bird.pose == Pose::Throwing) {
            (Pose::Throwing, Some(Event::Threw { from }))
        } else if is_due {
            (Pose::WindingUp, Some(Event::WoundUp))
        } else {
            (Pose::Cruising, None)
        };
        if pose == bird.pose {
            bird.pose_age += 1;
            return None;
        }
        (bird.pose, bird.pose_age) = (pose, 0);
        event
    }

    fn sack(&self) -> Point {
        let Point { x, y } = self.sighting.position;
        Point::new(x, (y + SACK_Y - MAGPIE_Y).min(GROUND_Y - ITEM_RADIUS))
    }

    fn next_throw(&self) -> Option<Throw> {
        self.throws.get(self.throws_made).copied()
    }

    fn next_visit(&self) -> Option<&Visit> {
        self.visits.get(self.visits_made)
    }

    fn throws_until(&self, tick: u32) -> impl Iterator<Item = &Throw> {
        let coming = self.throws[self.throws_made..].iter();
        coming.take_while(move |throw| throw.tick <= tick)
    }
}

//! A bot for Raccoon. As a person does, it picks a height to hold and flaps on sinking below it.
//!
//! It glances at the screen, acts on what it saw a reaction time later, and then glances again.
//! Its own height it knows without delay, since that follows from its own flaps.

use crate::engine::units::{Fixed, Point, WORLD_HEIGHT, millis, px};
use crate::engine::{Input, Rng, Stream};
use crate::games::World;
use crate::games::bots::{Skill, Tactics};
use crate::games::raccoon::tuning::{
    BAT_SPEED_PERCENT, FLYER_RADIUS, FLYER_X, HORNET_SPEED_PERCENT, MAGPIE_POINTS,
    MAGPIE_SWOOP_RUN, PUFFER_SPEED_PERCENT, RING_POINTS,
};
use crate::games::raccoon::{Flyer, Kind, Raccoon, Script, Thing, Wind};
use crate::scene::Sight;

/// A finger manages six flaps a second.
const FLAP_REST_TICKS: u32 = millis(167);
/// A flap comes early or late by up to this share of the reaction time.
const JITTER_PERCENT: u32 = 30;
/// Heights are misjudged by up to this many pixels for each 100 ms of reaction time.
const BLUR_PER_100_MS: u32 = 8;

/// The heights that it considers flapping at, in pixels.
const FLOORS: std::ops::RangeInclusive<i32> = 110..=590;
const FLOOR_SPACING: usize = 24;
/// It imagines each flight as this many moments, `MOMENT_TICKS` apart.
const MOMENTS: usize = 26;
const MOMENT_TICKS: i32 = 5;
/// It would rather pass enemies by this much.
const CAUTION: Fixed = px(30);
/// It aims for the middle of a ring, and not for its rim.
const RING_AIM: Fixed = px(32);

// What an imagined flight is worth, for each moment sooner than the last that the thing happens.
const STAR_WORTH: i32 = 10;
const MUSHROOM_WORTH: i32 = 30;
const NEAR_MISS_COST: i32 = 6;
const HIT_COST: i32 = 60;

/// A thing on screen, taken to keep its velocity.
struct Sighting {
    kind: Kind,
    at: Point,
    velocity: Point,
    /// The width of a column, or the height of a gate's gap.
    size: Fixed,
    /// What touching it scores, if it is a pickup.
    points: i32,
}

pub(crate) struct RaccoonBot {
    rng: Rng,
    reaction: u32,
    jitter: i32,
    blur: Fixed,
    ticks: u32,
    /// What its last glance showed.
    sightings: Vec<Sighting>,
    /// It flaps on sinking to this height.
    floor: Fixed,
    /// How many ticks early the next flap will be; negative is late.
    haste: i32,
}

impl RaccoonBot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let reaction = skill.reaction_ticks();
        Self {
            rng: Rng::new(seed, Stream::Bot),
            reaction,
            jitter: (reaction * JITTER_PERCENT / 100) as i32,
            blur: px((skill.reaction_ms() * BLUR_PER_100_MS / 100) as i32),
            ticks: 0,
            sightings: Vec::new(),
            floor: Flyer::START.y,
            haste: 0,
        }
    }

    fn glance(&mut self, game: &Raccoon, sight: &Sight) {
        self.sightings.clear();
        let (course, pace) = (game.sky(), game.sky().pace());
        let things = course
            .on_screen()
            .filter_map(|thing| Sighting::in_sight(thing, pace, sight));
        for mut sighting in things.chain(Sighting::of_magpie(game)) {
            sighting.at.y += self.rng.between(-self.blur, self.blur);
            self.sightings.push(sighting);
        }
    }

    fn choose_floor(&mut self, flyer: Flyer) {
        let mut best = (i32::MIN, self.floor);
        let winds = std::array::from_fn(|moment| {
            let age = self.reaction as i32 + moment as i32 * MOMENT_TICKS;
            Wind::among(self.sightings.iter().map(|it| it.wind_after(age)))
        });
        for floor in FLOORS.step_by(FLOOR_SPACING).map(px) {
            let flight = imagine(flyer, floor, &winds);
            // Other things being equal it keeps its height, and leans towards the middle.
            let unease = (floor - self.floor).abs() + (floor - px(WORLD_HEIGHT / 2)).abs();
            let mut worth = -unease / px(16);
            for sighting in &self.sightings {
                worth += sighting.worth(&flight, self.reaction as i32);
            }
            best = best.max((worth, floor));
        }
        self.floor = best.1;
    }
}

impl Tactics for RaccoonBot {
    fn play(&mut self, world: &World, sight: &Sight) -> Input {
        let World::Raccoon(game) = world else {
            return Input::IDLE;
        };
        if self.ticks.is_multiple_of(self.reaction) {
            self.choose_floor(game.flyer);
            self.glance(game, sight);
        }
        self.ticks += 1;

        let flap = if game.is_hovering() {
            self.ticks > self.reaction
        } else {
            wants_flap(game.flyer, self.floor - self.haste * game.flyer.speed.abs())
        };
        if !flap {
            return Input::IDLE;
        }
        self.haste = self.rng.between(-self.jitter, self.jitter);
        Input::TAP
    }
}

fn wants_flap(flyer: Flyer, floor: Fixed) -> bool {
    flyer.y >= floor && flyer.ticks_since_flap >= FLAP_REST_TICKS
}

/// Its height at each coming moment, if it holds `floor` with perfect timing.
fn imagine(mut flyer: Flyer, floor: Fixed, winds: &[Wind; MOMENTS]) -> [Fixed; MOMENTS] {
    let mut flight = [0; MOMENTS];
    for (y, &wind) in flight.iter_mut().zip(winds) {
        *y = flyer.y;
        for _ in 0..MOMENT_TICKS {
            flyer.step(wants_flap(flyer, floor), wind);
        }
    }
    flight
}

impl Sighting {
    /// Of an enemy that is yet to come into view, it knows what the marker tells: the kind, the
    /// height, and roughly how near. It expects the speed that is usual for that kind.
    fn in_sight(thing: &Thing, pace: Fixed, sight: &Sight) -> Option<Self> {
        let (kind, at) = (thing.kind, thing.position());
        let is_in_it = at.x <= FLYER_X && thing.width() > 0;
        if sight.shows(at.x) || is_in_it {
            return Some(Self::of(thing, pace));
        }
        let usual =
            |(slowest, fastest): (i32, i32)| Point::new(-pace * (slowest + fastest) / 200, 0);
        let velocity = match kind {
            Kind::Hornet => usual(HORNET_SPEED_PERCENT),
            Kind::Puffer => usual(PUFFER_SPEED_PERCENT),
            Kind::Bat => usual(BAT_SPEED_PERCENT),
            // Thorns drift with the scenery, and a hawk's warning draws its line across the view.
            Kind::Thorn | Kind::Hawk => thing.velocity(pace),
            // The rest have no marker, or one that does not tell where they will be.
            _ => return None,
        };
        let x = sight.reckon(at.x).filter(|&x| x > FLYER_X)?;
        let at = Point::new(x, at.y);
        Some(Self::new(kind, at, velocity))
    }

    fn new(kind: Kind, at: Point, velocity: Point) -> Self {
        Self {
            kind,
            at,
            velocity,
            size: 0,
            points: 1,
        }
    }

    fn of(thing: &Thing, pace: Fixed) -> Self {
        let (kind, mut at, mut velocity) = (thing.kind, thing.position(), thing.velocity(pace));
        // Anyone can see that what bobs will turn back.
        if kind.sway() > 0 {
            velocity.y = 0;
        }
        let ticks_left = thing.ahead() / pace.max(1);
        if kind == Kind::Gate {
            // It expects the gap to slow evenly to a stop, which is right only once it is near.
            at.y += velocity.y * ticks_left.max(0) / 2;
            velocity.y = 0;
        } else if kind == Kind::Icicle {
            // The mark shows where it will pass.
            velocity = thing.when(0).velocity(pace);
            at.y = thing.crossing().y - velocity.y * ticks_left;
        }
        Self {
            size: px(thing.size),
            ..Self::new(kind, at, velocity)
        }
    }

    /// A magpie that is falling back is as good as several stars, at the height that it has now.
    fn of_magpie(game: &Raccoon) -> Option<Self> {
        let magpie = game.sky().script().and_then(Script::magpie)?;
        let is_due = magpie.ahead < MAGPIE_SWOOP_RUN && game.caught_in != Some(magpie.swoop);
        let at = Point::new(FLYER_X + magpie.ahead, magpie.position.y);
        let star = Self::new(Kind::Star, at, Point::new(-game.sky().pace(), 0));
        is_due.then_some(Self {
            points: MAGPIE_POINTS,
            ..star
        })
    }

    /// The wind that this makes at the raccoon, `age` ticks after it was seen.
    fn wind_after(&self, age: i32) -> Wind {
        let depth = FLYER_X - self.at.x - self.velocity.x * age;
        if (0..self.size).contains(&depth) {
            self.kind.wind()
        } else {
            Wind::Calm
        }
    }

    /// What meeting this does for a `flight` that begins `age` ticks after it was seen.
    fn worth(&self, flight: &[Fixed; MOMENTS], age: i32) -> i32 {
        let reach = px(FLYER_RADIUS + self.kind.radius());
        let wary_reach = reach + CAUTION + px(self.kind.sway());
        let step = -self.velocity.x * MOMENT_TICKS;
        if step <= 0 {
            return 0;
        }
        let gap = self.at.x + self.velocity.x * age - FLYER_X;
        let first = ((gap - wary_reach) / step).max(0);
        let last = ((gap + wary_reach) / step).min(MOMENTS as i32 - 1);
        let mut total = 0;
        for moment in first..=last {
            let flyer = Point::new(0, flight[moment as usize]);
            let y = self.at.y + self.velocity.y * (age + moment * MOMENT_TICKS);
            let mut thing = Point::new(gap - step * moment, y);
            if self.kind == Kind::Gate {
                thing.y = self.nearest_on_bar(flyer.y);
            }
            let soon = MOMENTS as i32 - moment;
            let touches = flyer.is_within(reach, thing);
            match self.kind {
                Kind::Star if touches => return STAR_WORTH * self.points * soon,
                Kind::Mushroom if touches => return MUSHROOM_WORTH * soon,
                Kind::Ring if thing.x.abs() <= step && flyer.is_within(RING_AIM, thing) => {
                    return STAR_WORTH * RING_POINTS * soon;
                }
                _ if !self.kind.is_enemy() => {}
                _ if touches => total -= HIT_COST * soon,
                _ if flyer.is_within(wary_reach, thing) => total -= NEAR_MISS_COST * soon,
                _ => {}
            }
        }
        total
    }

    /// The height on the middle line of a gate's bars that is nearest to `y`.
    fn nearest_on_bar(&self, y: Fixed) -> Fixed {
        let to_tip = self.size / 2 + px(self.kind.radius());
        if y < self.at.y {
            y.min(self.at.y - to_tip)
        } else {
            y.max(self.at.y + to_tip)
        }
    }
}

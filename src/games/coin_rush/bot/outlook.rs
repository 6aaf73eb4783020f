//! What a player of designed courses makes of one glance, and what it thinks a plan is worth.

use super::plan::{BEAT_TICKS, Plan, Thumbs};
use super::{OVERLOOK_PERCENT, SPEED_ERROR_PIXELS_PER_SECOND};
use crate::engine::Rng;
use crate::engine::units::{Fixed, Point, millis, px, px_per_second};
use crate::games::bots::Skill;
use crate::games::coin_rush::arena::wrapped_distance;
use crate::games::coin_rush::tuning::{MAGPIE_Y, SWOOP_POINTS};
use crate::games::coin_rush::{CoinRush, Form, Item, Kind, Platform, Runner, Swoop, step_over};
use crate::scene::Sight;

/// By skill: how long a good thing hangs there before it is noticed.
const NOTICING_TICKS: [u32; 3] = [millis(500), millis(200), 0];

const COIN_WORTH: i32 = 100;
const GIFT_WORTH: i32 = 600;
const POISON_COST: i32 = 1200;
/// Keeps it from fidgeting.
const PRESS_COST: i32 = 9;
/// How near it means to come to a good thing, and how far to stay from poison.
const CATCHING_MARGIN: Fixed = px(10);
const SHUNNING_MARGIN: Fixed = px(20);
/// What a plan leaves is worth this share of its worth when it is at hand, and half that when it
/// is [`LURE_DISTANCE`] away.
const LURE_PERCENT: i32 = 45;
const LURE_DISTANCE: Fixed = px(250);
/// How high a jump takes the feet, and how far above them the raccoon catches.
const JUMP_HEIGHT: Fixed = px(130);
const CATCHING_HEIGHT: Fixed = px(82);

/// Something that it has seen, and expects to go on as it is.
struct Thing {
    item: Item,
    worth: i32,
    /// Where it will be at the end of each beat, for as long as it lasts.
    path: Vec<Point>,
}

/// The stage as it will be once the moves that are under way have been made.
pub(super) struct Outlook {
    runner: Runner,
    thumbs: Thumbs,
    platforms: Vec<Platform>,
    things: Vec<Thing>,
    /// Where the magpie is about to throw or swoop.
    magpie_x: Option<Fixed>,
}

impl Outlook {
    /// It remembers the platforms. Of what is out of view it has only a marker's rough idea.
    pub fn new(game: &CoinRush, sight: &Sight, skill: Skill, rng: &mut Rng) -> Self {
        let error = px_per_second(SPEED_ERROR_PIXELS_PER_SECOND[skill as usize]) / 2;
        let (error, magpie) = (rng.between(-error, error), game.magpie());
        let mut things = Vec::new();
        let mut note = |mut item: Item, worth| {
            let is_shown = worth > 0 || !item.hangs || sight.shows(item.position.x);
            if let Some(x) = sight.reckon(item.position.x).filter(|_| is_shown) {
                item.position.x = x;
                let path = Vec::new();
                things.push(Thing { item, worth, path });
            }
        };
        for mut item in game.items.iter().copied() {
            // What keeps still is hard to miss, once it has been noticed.
            let mut overlooked = OVERLOOK_PERCENT[skill as usize];
            if item.hangs {
                overlooked /= 4;
                if item.kind != Kind::Poison && item.age < NOTICING_TICKS[skill as usize] {
                    continue;
                }
            } else {
                item.velocity.x += error;
            }
            let worth = match item.kind {
                Kind::Coin => COIN_WORTH,
                Kind::Star | Kind::Mushroom => GIFT_WORTH,
                Kind::Poison => -POISON_COST,
            };
            if !rng.chance(overlooked) {
                note(item, worth);
            }
        }
        if game.swoop() == Some(Swoop::Catchable) && magpie.position.y > MAGPIE_Y {
            let prize = Item::hanging(Kind::Coin, magpie.position, u32::MAX);
            note(prize, SWOOP_POINTS * COIN_WORTH);
        }
        Self {
            runner: game.runner,
            thumbs: Thumbs::default(),
            platforms: game.platforms().to_vec(),
            things,
            magpie_x: sight.reckon(magpie.position.x).filter(|_| !magpie.is_idle),
        }
    }

    /// Goes on from `thumbs` through the ticks `under_way`, and works out the `beats` after them.
    pub fn foresee(&mut self, thumbs: Thumbs, under_way: &[Thumbs], beats: usize) {
        self.thumbs = thumbs;
        for &thumbs in under_way {
            let input = thumbs.input_after(self.thumbs);
            step_over(&mut self.platforms, &mut self.runner, input, |_| {});
            self.thumbs = thumbs;
            self.things.retain_mut(|Thing { item, .. }| {
                let is_good = item.kind != Kind::Poison;
                let is_taken = is_good && self.runner.touches(item.kind, item.position);
                item.step_among(&self.platforms) && !is_taken
            });
        }
        for Thing { item, path, .. } in &mut self.things {
            let mut later = *item;
            while path.len() < beats && (0..BEAT_TICKS).all(|_| later.step_among(&self.platforms)) {
                path.push(later.position);
            }
        }
    }

    pub fn feet(&self) -> Point {
        self.runner.feet
    }

    pub fn is_on_its_feet(&self) -> bool {
        self.runner.grounded
    }

    /// Places that may be worth making for.
    pub fn aims(&self) -> Vec<Point> {
        let prizes = self.things.iter().filter(|thing| thing.worth > 0);
        let prizes = prizes.filter_map(|thing| thing.path.get(thing.path.len() / 2).copied());
        let platforms = self.platforms.iter().map(|platform| platform.position);
        let magpie = self.magpie_x.map(|x| Point::new(x, self.runner.feet.y));
        prizes.chain(platforms).chain(magpie).collect()
    }

    pub fn worth(&self, plan: &Plan) -> i32 {
        let (mut runner, mut platforms) = (self.runner, self.platforms.clone());
        let (mut left, mut before) = (Vec::from_iter(&self.things), self.thumbs);
        let mut worth = 0;
        for (beat, &thumbs) in plan.0.iter().enumerate() {
            let turns = thumbs.direction != before.direction;
            worth -= PRESS_COST * (i32::from(turns) + i32::from(thumbs.jumps && !before.jumps));
            for _ in 0..BEAT_TICKS {
                let input = thumbs.input_after(before);
                step_over(&mut platforms, &mut runner, input, |_| {});
                before = thumbs;
            }
            let mut gain = 0;
            left.retain(|thing| {
                let is_taken = thing.is_taken(&runner, beat);
                gain += if is_taken { thing.worth } else { 0 };
                !is_taken && beat < thing.path.len()
            });
            if left.iter().any(|thing| thing.hurts(&runner, beat)) {
                // Poison that is further off leaves more time to think again.
                return worth - POISON_COST * (60 - beat as i32) / 60;
            }
            // A coin soon is surer than a coin later.
            worth += gain * (100 - beat as i32) / 100;
        }
        let lures = left.iter().filter(|thing| thing.worth > 0);
        let lures = lures.filter_map(|thing| Some((*thing.path.last()?, thing.worth)));
        let floor = runner.floor(&platforms).y;
        let magpie = self.magpie_x.map(|x| (Point::new(x, floor), GIFT_WORTH));
        for (place, prize) in lures.chain(magpie) {
            let distance = LURE_DISTANCE + way_to(place, &runner, floor, &platforms);
            worth += prize * LURE_PERCENT / 100 * LURE_DISTANCE / distance;
        }
        worth
    }
}

impl Thing {
    fn is_taken(&self, runner: &Runner, beat: usize) -> bool {
        self.worth > 0 && !runner.is_paralysed() && self.is_near(runner, beat, CATCHING_MARGIN)
    }

    fn hurts(&self, runner: &Runner, beat: usize) -> bool {
        self.worth < 0
            && self.is_near(runner, beat, SHUNNING_MARGIN)
            && self.item.age + (beat as u32 + 2) * BEAT_TICKS >= self.item.warning_ticks
            && runner.effects.star + runner.effects.grace == 0
    }

    fn is_near(&self, runner: &Runner, beat: usize, margin: Fixed) -> bool {
        let place = self.path.get(beat);
        place.is_some_and(|&place| runner.reaches(place, margin))
    }
}

/// Roughly how far `place` is from a `runner` above `floor`: if it is too high, then by way of
/// something to climb.
fn way_to(place: Point, runner: &Runner, floor: Fixed, platforms: &[Platform]) -> Fixed {
    let highest_feet = runner.feet.y.min(floor - JUMP_HEIGHT);
    let climb = highest_feet - CATCHING_HEIGHT - place.y;
    let direct = wrapped_distance(runner.feet.x, place.x);
    if climb <= 0 {
        return direct + (place.y - floor).max(0);
    }
    let lifts = platforms.iter().filter(|it| {
        let helps = it.form == Form::Spring || (it.is_solid() && it.position.y < floor);
        helps && it.position.y >= highest_feet
    });
    let via = |x| wrapped_distance(runner.feet.x, x) + wrapped_distance(x, place.x);
    let shortest = lifts.map(|lift| via(lift.position.x)).min();
    shortest.unwrap_or(direct + 2 * LURE_DISTANCE) + 2 * climb + JUMP_HEIGHT
}

//! A designed course as it unfolds: what comes on stage when, and how the run stands.

use std::sync::Arc;

use super::arena::WIDTH;
use super::flight::{Flight, Throw, Visit};
use super::items::{Item, Kind};
use super::kit::GroundPiece;
use super::platform::{Form, Platform, step_over};
use super::runner::Runner;
use super::tuning::{SWOOP_MARGIN, SWOOP_POINTS};
use crate::engine::course::{Design, Land, Placed};
use crate::engine::units::{Point, TICKS_PER_SECOND, px, px_per_second};
use crate::engine::{Checksum, Event, Input, Journey, sort};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Swoop {
    Catchable,
    Caught,
}

#[derive(Clone, Copy, Debug)]
enum Prop {
    Item(Item),
    Platform(Platform),
}

#[derive(Clone, Debug)]
pub(super) struct Script {
    pub flight: Flight,
    /// Those that are on stage.
    pub platforms: Vec<Platform>,
    /// Each with the tick on which it appears, in that order.
    props: Arc<[(u32, Prop)]>,
    props_placed: usize,
    /// The number of the last visit on which the magpie was caught.
    caught: Option<usize>,
    land: Land,
    goal: u32,
    has_reached_goal: bool,
}

impl Script {
    /// Adds what hangs there from the start to `items`.
    pub fn new(design: &Design, items: &mut Vec<Item>) -> Self {
        let mut singles = Vec::from_iter(design.singles());
        sort::by_key(&mut singles, |thing| thing.at);
        let (mut props, mut throws, mut visits) = (Vec::new(), Vec::new(), Vec::new());
        for thing in singles {
            let Some(piece) = GroundPiece::of(thing.piece) else {
                continue;
            };
            let (tick, lasts, place) = (ticks(thing.at), ticks(thing.lasts), place(&thing));
            let hanging = |kind| (tick, Prop::Item(Item::hanging(kind, place, lasts)));
            let standing = |form| (tick, Prop::Platform(platform(form, &thing, design.end())));
            let thrown = |kind| Throw {
                tick,
                kind,
                x: place.x,
                speed: px_per_second(thing.speed),
            };
            match piece {
                GroundPiece::Coin => props.push(hanging(Kind::Coin)),
                GroundPiece::Poison => props.push(hanging(Kind::Poison)),
                GroundPiece::Star => props.push(hanging(Kind::Star)),
                GroundPiece::Mushroom => props.push(hanging(Kind::Mushroom)),
                GroundPiece::ThrownCoin => throws.push(thrown(Kind::Coin)),
                GroundPiece::ThrownPoison => throws.push(thrown(Kind::Poison)),
                GroundPiece::Ledge => props.push(standing(Form::Ledge)),
                GroundPiece::Spring => props.push(standing(Form::Spring)),
                GroundPiece::Slider => props.push(standing(Form::Slider)),
                GroundPiece::Crumbler => props.push(standing(Form::Crumbler)),
                GroundPiece::Swoop => visits.push(Visit {
                    ticks: tick..tick + lasts,
                    place,
                }),
            }
        }
        let mut script = Self {
            flight: Flight::new(throws, visits),
            platforms: Vec::new(),
            props: props.into(),
            props_placed: 0,
            caught: None,
            land: design.land,
            goal: design.goal,
            has_reached_goal: false,
        };
        script.place_props(0, items);
        script
    }

    /// Plays tick number `tick`, from 1, up to the moving and collecting of `items`.
    pub fn step(
        &mut self,
        tick: u32,
        input: Input,
        runner: &mut Runner,
        items: &mut Vec<Item>,
        events: &mut Vec<Event>,
    ) {
        step_over(&mut self.platforms, runner, input, |event| {
            events.push(event)
        });
        self.platforms.retain(|platform| platform.ticks_left > 0);
        self.place_props(tick, items);
        self.flight.step(tick, items, events);
    }

    pub fn swoop(&self) -> Option<Swoop> {
        Some(if self.caught == Some(self.flight.visiting?) {
            Swoop::Caught
        } else {
            Swoop::Catchable
        })
    }

    /// Returns the points that `runner` wins on this tick.
    pub fn catch_magpie(&mut self, runner: &Runner, events: &mut Vec<Event>) -> i32 {
        let at = self.flight.sighting.position;
        let can_catch = self.swoop() == Some(Swoop::Catchable) && !runner.is_paralysed();
        if !can_catch || !runner.reaches(at, SWOOP_MARGIN) {
            return 0;
        }
        self.caught = self.flight.visiting;
        events.push(Event::MagpieCaught { at });
        SWOOP_POINTS
    }

    /// Closes a tick that leaves the raccoon's feet `at`.
    pub fn judge(&mut self, score: i32, is_over: bool, at: Point, events: &mut Vec<Event>) {
        if !self.has_reached_goal && score >= self.goal as i32 {
            self.has_reached_goal = true;
            events.push(Event::GoalReached);
        }
        if is_over && self.has_reached_goal {
            events.push(Event::Cleared { at });
        }
    }

    pub fn journey(&self, ticks: u32, ticks_left: u32) -> Journey {
        Journey {
            land: self.land,
            percent: (100 * ticks / (ticks + ticks_left)) as u8,
            goal: self.goal,
            is_cleared: ticks_left == 0 && self.has_reached_goal,
            is_showdown: self.flight.has_visits(),
        }
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        let caught = self.caught.map_or(-1, |visit| visit as i32);
        checksum.add(&[self.props_placed as i32, caught]);
        self.flight.add_to(checksum);
        self.platforms.iter().for_each(|it| it.add_to(checksum));
    }

    fn place_props(&mut self, tick: u32, items: &mut Vec<Item>) {
        while let Some(&(_, prop)) = self.props.get(self.props_placed).filter(|it| it.0 <= tick) {
            match prop {
                Prop::Item(item) => items.push(item),
                Prop::Platform(platform) => self.platforms.push(platform),
            }
            self.props_placed += 1;
        }
    }
}

fn platform(form: Form, thing: &Placed, end: i32) -> Platform {
    let mut platform = Platform::ledge(place(thing));
    platform.form = form;
    platform.position.x %= WIDTH;
    platform.age = (thing.at > 0).then_some(0);
    // One that lasts to the finish is not seen to go.
    if thing.at + thing.lasts < end {
        platform.ticks_left = ticks(thing.lasts);
    }
    if form == Form::Slider {
        platform.slide(px(thing.reach), px_per_second(thing.speed));
    }
    platform
}

fn place(thing: &Placed) -> Point {
    Point::new(px(thing.x), px(thing.y))
}

fn ticks(tenths: i32) -> u32 {
    tenths as u32 * TICKS_PER_SECOND / 10
}

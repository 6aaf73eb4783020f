//! Finds a way through a Raccoon course without a hit, a little at a time.
//!
//! A flap sets the raccoon's speed, so a tick and a height say all there is about one. The search
//! goes depth first from flap to flap, with the game's own flight, and tries each tick and band of
//! heights once. It may miss a very tight way, but never invents one.

use std::ops::RangeInclusive;

use crate::engine::course::SECONDS;
use crate::engine::units::{Fixed, TICKS_PER_SECOND, WORLD_HEIGHT, px, seconds};
use crate::engine::{Game, Input, Tape, sort};
use crate::games::raccoon::tuning::{FALLEN_Y, FLYER_RADIUS, FLYER_X, SAFETY_TICKS};
use crate::games::raccoon::{Flyer, Raccoon, Sky, Wind};
use crate::games::{Track, World};

/// Flaps are tried on every fourth tick, so a way needs no finer timing than 33 ms.
const FLAP_GRID: usize = 4;
const BAND: Fixed = px(6);
/// Other things being equal it flaps here, which keeps it in the middle of the sky.
const EASY_HEIGHT: Fixed = px(350);
/// A line has a point for every so many ticks.
const LINE_TICKS: u32 = 4;
/// Surveying a tick takes about as long as flying this many.
const SURVEY_COST: u32 = 30;
/// The room that it first tries to leave, so that its way is one that a person would take.
const COMFORT: i32 = 20;
/// The most ticks that are flown to judge a start: about a millisecond's worth.
const START_BUDGET: usize = 150_000;

const _: () = assert!(FALLEN_Y / BAND < u128::BITS as Fixed);

/// How a search ended. Places are a distance along the course and a height, in pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Through {
        tape: Tape,
        line: Vec<(i32, i32)>,
    },
    /// The furthest place that it reached.
    Blocked {
        at: i32,
        y: i32,
    },
}

/// What a way has to keep to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margins {
    /// How long it has to last, unless the finish comes sooner.
    pub ticks: u32,
    pub flaps_per_second: u32,
    /// Pixels to spare from every enemy. With any, it keeps as far from the bottom edge too.
    pub clearance: i32,
}

/// One tick of the course.
struct Slice {
    wind: Wind,
    /// The heights at which the raccoon may not end it.
    blocked: Vec<RangeInclusive<Fixed>>,
    /// The length of course that has passed at its end.
    travelled: Fixed,
    /// One bit for each band of heights from which a flap in it has been tried.
    tried: u128,
}

#[derive(Clone, Copy)]
struct Flap {
    tick: usize,
    y: Fixed,
    /// The place in [`Search::flown`] of the flap before it.
    previous: Option<usize>,
}

/// A search within one set of margins.
struct Search {
    margins: Margins,
    /// What is yet to be surveyed.
    sky: Option<Sky>,
    slices: Vec<Slice>,
    to_fly: Vec<Flap>,
    flown: Vec<Flap>,
    /// The length of course and the height of the furthest place reached.
    furthest: (Fixed, Fixed),
}

/// A search that a page can spread over frames.
pub struct PathFinder {
    track: Track,
    search: Search,
    /// What to try if the search fails.
    fallback: Option<Margins>,
    finding: Option<Finding>,
}

impl PathFinder {
    /// Looks for a way at no more than 8 flaps a second: a roomy one, or failing that, any.
    /// A track of another game is blocked at its start.
    pub fn new(track: &Track) -> Self {
        let any = Margins {
            ticks: seconds(*SECONDS.end()),
            flaps_per_second: 8,
            clearance: 0,
        };
        let roomy = Margins {
            flaps_per_second: 5,
            clearance: COMFORT,
            ..any
        };
        Self {
            fallback: Some(any),
            ..Self::within(track, roomy)
        }
    }

    /// Looks only for a way that keeps to `margins`.
    pub fn within(track: &Track, margins: Margins) -> Self {
        Self {
            track: track.clone(),
            search: Search::new(track, margins),
            fallback: None,
            finding: None,
        }
    }

    /// Flies about `budget` ticks. `None` means that there is more to do.
    pub fn work(&mut self, budget: u32) -> Option<Finding> {
        let mut spent = 0_u32;
        while self.finding.is_none() && spent < budget {
            spent = spent.saturating_add(self.take_step());
        }
        self.finding.clone()
    }

    /// Gives its cost.
    fn take_step(&mut self) -> u32 {
        let search = &mut self.search;
        if search.sky.is_some() {
            search.survey_tick();
            return SURVEY_COST;
        }
        if let Some(flap) = search.to_fly.pop() {
            let reached = search.fly_from(flap);
            if reached == search.slices.len() {
                let tape = search.tape();
                let line = search.line(&tape);
                self.finding = Some(Finding::Through { tape, line });
            }
            return (reached - flap.tick + 1) as u32;
        }
        if let Some(margins) = self.fallback.take() {
            *search = Search::new(&self.track, margins);
        } else {
            let (at, y) = in_pixels(search.furthest);
            self.finding = Some(Finding::Blocked { at, y });
        }
        1
    }
}

impl Search {
    fn new(track: &Track, margins: Margins) -> Self {
        let sky = match track.world() {
            World::Raccoon(game) => Some(game.sky().clone()),
            _ => None,
        };
        Self::from_flap(sky, Flyer::START.y, margins)
    }

    /// It begins with a flap at height `y`.
    fn from_flap(sky: Option<Sky>, y: Fixed, margins: Margins) -> Self {
        let first = Flap {
            tick: 0,
            y,
            previous: None,
        };
        Self {
            margins,
            to_fly: Vec::from_iter(sky.is_some().then_some(first)),
            sky,
            slices: Vec::new(),
            flown: Vec::new(),
            furthest: (0, first.y),
        }
    }

    fn survey_tick(&mut self) {
        let Some(sky) = &mut self.sky else {
            return;
        };
        let wind = sky.wind();
        sky.step(&mut Vec::new());
        let travelled = self.slices.last().map_or(0, |last| last.travelled) + sky.pace();
        self.slices.push(Slice {
            wind,
            blocked: blocked_heights(sky, self.margins.clearance),
            travelled,
            tried: 0,
        });
        if sky.is_finished() || sky.ticks() >= self.margins.ticks {
            self.sky = None;
        }
    }

    /// Follows the arc of `flap`, noting each flap that could come next. Gives the tick that it
    /// does not survive, or the course's length.
    fn fly_from(&mut self, flap: Flap) -> usize {
        let Margins {
            flaps_per_second,
            clearance,
            ..
        } = self.margins;
        let rest = TICKS_PER_SECOND.div_ceil(flaps_per_second.max(1)) as usize;
        let lowest = match clearance {
            0 => FALLEN_Y,
            _ => px(WORLD_HEIGHT - FLYER_RADIUS - clearance),
        };
        let (previous, known) = (Some(self.flown.len()), self.to_fly.len());
        self.flown.push(flap);
        let mut flyer = Flyer {
            y: flap.y,
            ..Flyer::START
        };
        let mut tick = flap.tick;
        while let Some(slice) = self.slices.get_mut(tick) {
            let band = 1 << (flyer.y / BAND);
            if tick >= flap.tick + rest && tick.is_multiple_of(FLAP_GRID) && slice.tried & band == 0
            {
                slice.tried |= band;
                self.to_fly.push(Flap {
                    tick,
                    y: flyer.y,
                    previous,
                });
            }
            flyer.step(tick == flap.tick, slice.wind);
            if flyer.y > lowest || slice.blocked.iter().any(|it| it.contains(&flyer.y)) {
                break;
            }
            self.furthest = self.furthest.max((slice.travelled, flyer.y));
            tick += 1;
        }
        sort::by_key(&mut self.to_fly[known..], |next| {
            -(next.y - EASY_HEIGHT).abs()
        });
        tick
    }

    /// The flaps that led to the last one flown.
    fn tape(&self) -> Tape {
        let earlier = |flap: &&Flap| flap.previous.map(|index| &self.flown[index]);
        let flaps = Vec::from_iter(std::iter::successors(self.flown.last(), earlier));
        let mut tape = Tape::default();
        for flap in flaps.iter().rev() {
            tape.push(Input::IDLE, flap.tick as u32 - tape.ticks());
            tape.push(Input::TAP, 1);
        }
        tape.push(Input::IDLE, self.slices.len() as u32 - tape.ticks());
        tape
    }

    /// As [`flown_line`] gives it, without playing the course again.
    fn line(&self, tape: &Tape) -> Vec<(i32, i32)> {
        let mut flyer = Flyer::START;
        let mut line = vec![in_pixels((0, flyer.y))];
        for (ticks, slice) in (1_u32..).zip(&self.slices) {
            flyer.step(tape.at(ticks - 1) == Some(Input::TAP), slice.wind);
            if ticks.is_multiple_of(LINE_TICKS) || ticks == tape.ticks() {
                line.push(in_pixels((slice.travelled, flyer.y)));
            }
        }
        line
    }
}

/// Whether a player who takes over `game` may do nothing for `grace` ticks, unhurt and in sight, and
/// can then stay alive until `ticks` have passed.
pub fn is_fair_start(game: &Raccoon, grace: u32, ticks: u32) -> bool {
    let (mut game, lives) = (game.clone(), game.status().lives);
    // After a first hit, each spare life lasts at least as long as the safety does.
    let on_spare_lives = u32::from(lives.saturating_sub(1)) * SAFETY_TICKS;
    let unhurt_until = game.sky().ticks() + ticks.saturating_sub(on_spare_lives);
    (0..grace).for_each(|_| game.step(Input::IDLE, &mut Vec::new()));
    if game.status().lives < lives || game.flyer.y > px(WORLD_HEIGHT - FLYER_RADIUS) {
        return false;
    }
    if game.is_over() || game.sky().ticks() >= unhurt_until {
        return true;
    }
    let margins = Margins {
        ticks: unhurt_until,
        flaps_per_second: 6,
        clearance: 0,
    };
    let mut search = Search::from_flap(Some(game.sky().clone()), game.flyer.y, margins);
    while search.sky.is_some() {
        search.survey_tick();
    }
    let mut spent = 0;
    while let Some(flap) = search.to_fly.pop().filter(|_| spent < START_BUDGET) {
        let reached = search.fly_from(flap);
        if reached == search.slices.len() {
            return true;
        }
        spent += reached - flap.tick + 1;
    }
    false
}

/// The heights at which the raccoon would be within `clearance` of an enemy, with overlaps joined.
fn blocked_heights(sky: &Sky, clearance: i32) -> Vec<RangeInclusive<Fixed>> {
    let mut spans = Vec::from_iter(sky.hazards().filter_map(|enemy| {
        let reach = i64::from(enemy.radius + px(FLYER_RADIUS + clearance));
        let across = i64::from(enemy.centre.x - FLYER_X);
        let half = (reach.pow(2) - across.pow(2)).checked_isqrt()? as Fixed;
        Some(enemy.centre.y - half..=enemy.centre.y + half)
    }));
    sort::by_key(&mut spans, |span| *span.start());
    spans.dedup_by(|next, kept| {
        let overlaps = next.start() <= kept.end();
        if overlaps {
            *kept = *kept.start()..=*kept.end().max(next.end());
        }
        overlaps
    });
    spans
}

/// Where the raccoon flies when `tape` is played from `start`: distances along the course and
/// heights, in pixels. It is empty for a world of another game.
pub fn flown_line(start: World, tape: &Tape) -> Vec<(i32, i32)> {
    let World::Raccoon(mut game) = start else {
        return Vec::new();
    };
    let (mut travelled, mut events) = (game.sky().travelled() as Fixed, Vec::new());
    let mut line = vec![in_pixels((travelled, game.flyer.y))];
    for (tick, input) in (0..).map_while(|tick| Some((tick, tape.at(tick)?))) {
        events.clear();
        game.step(input, &mut events);
        travelled = travelled.saturating_add(game.sky().pace());
        let is_last = game.is_over() || tick + 1 == tape.ticks();
        if !game.is_hovering() && (is_last || game.sky().ticks().is_multiple_of(LINE_TICKS)) {
            line.push(in_pixels((travelled, game.flyer.y)));
        }
        if is_last {
            break;
        }
    }
    line
}

fn in_pixels((at, y): (Fixed, Fixed)) -> (i32, i32) {
    (at / px(1), y / px(1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Event;

    fn track_with(things: &str) -> Track {
        let head = "ringtail-course 1\ntitle T\ngame raccoon\nworld town\nseconds 10\npace 240\n";
        Track::designed(crate::games::read_design(&format!("{head}{things}")).unwrap()).unwrap()
    }

    fn find(track: &Track) -> Finding {
        PathFinder::new(track).work(u32::MAX).unwrap()
    }

    #[test]
    fn its_way_clears_the_course_unhurt_at_eight_flaps_a_second_or_fewer() {
        // The tunnel leaves too little room for the roomy search.
        let track = track_with(
            "updraft at=200 size=200\ngate at=700 y=500 size=160\ngust at=1000 size=900\n\
             gate at=1400 y=200 size=160 reach=0\nthorn at=1400 y=270\nicicle at=2000 y=350",
        );
        let Finding::Through { tape, line } = find(&track) else {
            panic!("there is a way");
        };
        let (mut world, mut events) = (track.world(), Vec::new());
        (0..)
            .map_while(|tick| tape.at(tick))
            .for_each(|input| world.step(input, &mut events));
        assert!(world.journey().unwrap().is_cleared);
        assert!(!events.iter().any(|it| matches!(it, Event::Hurt { .. })));
        let flaps = tape.changes().iter().filter(|it| it.1 == Input::TAP);
        assert!(flaps.is_sorted_by(|first, next| next.0 >= first.0 + 15));
        assert_eq!(line, flown_line(track.world(), &tape));
        assert_eq!((line[0], line[line.len() - 1].0), ((0, 300), 2400));
        assert!(
            line.iter()
                .any(|&(at, y)| at == 704 && (443..=557).contains(&y))
        );
    }

    #[test]
    fn it_stops_at_a_wall_and_at_a_gap_that_the_wind_forbids() {
        for things in [
            "thorn at=1200 y=0 count=11 every=0 dy=64",
            "updraft at=400 size=1000\ngate at=1200 y=500",
        ] {
            let finding = find(&track_with(things));
            assert!(
                matches!(finding, Finding::Blocked { at: 1140..1200, .. }),
                "{finding:?}"
            );
        }
    }

    #[test]
    fn small_budgets_take_many_calls_and_find_the_same() {
        let track = track_with("gate at=900 y=150");
        let mut finder = PathFinder::new(&track);
        let calls = (0..).take_while(|_| finder.work(1000).is_none()).count();
        assert!(calls > 30);
        assert_eq!(finder.work(0), Some(find(&track)));
    }

    #[test]
    fn a_flown_line_starts_with_the_first_flap_and_ends_with_the_run() {
        let mut tape = Tape::default();
        tape.push(Input::IDLE, 500);
        tape.push(Input::TAP, 1);
        tape.push(Input::IDLE, 500);
        let line = flown_line(track_with("").world(), &tape);
        assert_eq!((line[0], line[1].0), ((0, 300), 8));
        assert!(
            matches!(line.last(), Some((280..360, 684..690))),
            "{line:?}"
        );
    }
}

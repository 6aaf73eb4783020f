//! Raccoon in the Maker. A thing stands where the raccoon will meet it.

use super::drawing::{piece_path, piece_sprites};
use super::path_finder::flown_line;
use super::tuning::START_Y;
use super::{Finding, Kind, PathFinder};
use crate::engine::course::{Design, Field, Piece, Placed};
use crate::engine::units::{WORLD_HEIGHT, px};
use crate::engine::{Event, Tape};
use crate::games::editing::{
    Brush, Check, Drawing, Editable, Ink, Knob, Layout, Outline, QuickWay, Sample, Showing, Spot,
    Verdict,
};
use crate::games::{GameKind, Track, World};
use crate::scene::{Art, Rect, Sprite};

const OUTLINE: Outline = Outline {
    layout: Layout::Scroll,
    unit: 1,
    first_at: 200,
    stride: (20, 20),
    scenery: GameKind::Raccoon,
    sheets: &[],
    blank: "ringtail-course 1\ntitle\ngame raccoon\nworld hills\nseconds 10\npace 220",
    quick_way: QuickWay {
        name: "Fly a line",
        prompt: "Fly any way you like. Stars will follow.",
        done: "Stars now lie along your line.",
        empty: "That flight was too short for a star.",
    },
};

const STAR_SPACING: i32 = 70;
/// A laid star is at the mean height of this much flight to either side...
const SMOOTHING: i32 = 110;
/// ...but no further than this from the line, so that the same flight takes it.
const STAR_SLACK: i32 = 30;
/// No star is laid below this, where going for it would be a fall.
const LOWEST_STAR: i32 = 590;
/// The height of a column's handle, below where most things go. The rest of the column is sky, to
/// scroll by and to put things in.
const HANDLE_Y: i32 = 520;
/// The ticks that one call of the check flies.
const SEARCH_BUDGET: u32 = 10_000;

pub(crate) struct Editing;

impl Editable for Editing {
    fn outline(&self) -> &'static Outline {
        &OUTLINE
    }

    fn palette(&self) -> Vec<Brush> {
        use Kind::*;
        let brush = |kind: Kind, title, art: &'static [Art], description| Brush {
            piece: kind.piece(),
            title,
            art,
            description,
            spacing: match kind {
                Star => Some(STAR_SPACING),
                Thorn => Some(60),
                _ => None,
            },
        };
        vec![
            brush(Star, "Star", &[Art::STAR], "a star"),
            brush(Thorn, "Thorn", &[Art::THORN_CLOUD], "a thorn"),
            brush(
                Hornet,
                "Hornet",
                &[Art::HORNET],
                "a hornet: it flies fast and straight",
            ),
            brush(
                Ring,
                "Ring",
                &[Art::HOOP_BACK, Art::HOOP_FRONT],
                "a ring to fly through",
            ),
            brush(Gate, "Gate", &[Art::GATE_TIP], "a gate with a moving gap"),
            brush(
                Mushroom,
                "Mushroom",
                &[Art::MUSHROOM],
                "a mushroom: it gives a life back",
            ),
            brush(
                Puffer,
                "Puffer",
                &[Art::PUFFER],
                "a puffer: it bobs up and down",
            ),
            brush(Bat, "Bat", &[Art::BAT], "a bat: it is small and quick"),
            brush(
                Hawk,
                "Hawk",
                &[Art::HAWK_HOVER],
                "a hawk: it warns, then dives",
            ),
            brush(
                Icicle,
                "Icicle",
                &[Art::ICICLE],
                "an icicle: it drops from above",
            ),
            brush(
                Updraft,
                "Updraft",
                &[Art::UPDRAFT],
                "an updraft: it lifts you",
            ),
            brush(Gust, "Gust", &[Art::GUST], "a gust: it pushes you down"),
            brush(
                Magpie,
                "Magpie",
                &[Art::MAGPIE_FLY],
                "a place to catch the magpie",
            ),
        ]
    }

    fn knobs(&self, piece: Piece) -> Vec<Knob> {
        let size = if piece == Kind::Gate.piece() {
            "Gap"
        } else {
            "Width"
        };
        let all = [
            Knob::new(size, Field::Size),
            Knob::new("Swing", Field::Reach),
            Knob::new("Speed", Field::Speed),
            Knob::new("Bob", Field::Phase),
        ];
        Vec::from_iter(
            all.into_iter()
                .filter(|knob| piece.slot(knob.field).is_some()),
        )
    }

    fn put(&self, _: Showing, thing: Placed, spot: Spot) -> Placed {
        let back = if is_column(thing) { thing.size / 2 } else { 0 };
        let spot = Spot::new(spot.x - back, spot.y).snapped();
        thing.with(Field::At, spot.x).with(Field::Y, spot.y)
    }

    fn anchor(&self, _: Showing, thing: Placed) -> Spot {
        match is_column(thing) {
            true => Spot::new(thing.at + thing.size / 2, HANDLE_Y),
            false => Spot::new(thing.at, thing.y),
        }
    }

    /// A gate is held by its bars too, since its gap often holds something else.
    fn grips(&self, showing: Showing, thing: Placed) -> Vec<Rect> {
        let middle = self.anchor(showing, thing).span(0);
        if thing.piece != Kind::Gate.piece() {
            return vec![middle];
        }
        let (x, y, half_gap) = (middle.left, middle.top, thing.size as f32 / 2.0 + 20.0);
        let (above, below) = (y - half_gap, y + half_gap);
        vec![
            middle,
            Rect::new(x, above.min(0.0), x, above),
            Rect::new(x, below, x, below.max(WORLD_HEIGHT as f32)),
        ]
    }

    fn repeat(&self, _: &Design, thing: Placed) -> Option<Placed> {
        let gap = match Kind::of(thing.piece)? {
            Kind::Star | Kind::Thorn => STAR_SPACING,
            Kind::Updraft | Kind::Gust => thing.size,
            Kind::Gate | Kind::Hawk | Kind::Magpie => 460,
            _ => 160,
        };
        Some(thing.with(Field::At, thing.at + gap))
    }

    fn draw_thing(&self, showing: Showing, thing: Placed, drawing: &mut Drawing) {
        drawing.trail(Ink::Path, piece_path(&thing));
        drawing.sprites.extend(piece_sprites(&thing));
        if is_column(thing) {
            let (x, y) = self.anchor(showing, thing).point();
            for side in [-1.0, 1.0] {
                let arrow = [(8.0, -14.0), (22.0, 0.0), (8.0, 14.0)];
                drawing.mark(
                    Ink::Pointer,
                    arrow.map(|(dx, dy)| (x + side * dx, y + dy)).into(),
                );
            }
        }
    }

    fn draw_ground(&self, _: Showing, _: Rect, drawing: &mut Drawing) {
        drawing
            .sprites
            .push(Sprite::new(Art::FLY, 0.0, START_Y as f32));
    }

    fn mark(&self, _: &Design, thing: Placed) -> (&'static str, String) {
        let Placed { at, y, size, .. } = thing;
        let dot = format!("M{at} {y}h.1");
        let column = || format!("M{at} 0h{size}V{WORLD_HEIGHT}H{at}z");
        match Kind::of(thing.piece) {
            Some(Kind::Updraft) => ("lift", column()),
            Some(Kind::Gust) => ("sink", column()),
            Some(Kind::Gate) => {
                let (top, bottom) = (y - size / 2, y + size / 2);
                (
                    "gate",
                    format!("M{at} 0V{top}M{at} {bottom}V{WORLD_HEIGHT}"),
                )
            }
            Some(Kind::Star) => ("star", dot),
            Some(Kind::Mushroom) => ("life", dot),
            Some(kind) if kind.is_enemy() => ("danger", dot),
            _ => ("prize", dot),
        }
    }

    fn to_record_on(&self, design: &Design) -> Design {
        let mut design = design.clone();
        design.things.retain(|row| row.piece != Kind::Star.piece());
        design
    }

    fn lay(&self, track: &Track, tape: &Tape, spread: i32) -> Option<Design> {
        let (design, line) = (track.design()?, flown_line(track.world(), tape));
        let places = (OUTLINE.first_at..design.end()).step_by((STAR_SPACING * spread) as usize);
        let star_at = |at: i32| {
            let &(_, y) = line.get(line.partition_point(|&(passed, _)| passed < at))?;
            // The line bobs with each flap, and the stars keep to its middle.
            let near = line
                .iter()
                .filter(|(passed, _)| (passed - at).abs() <= SMOOTHING);
            let (sum, count) = near.fold((0, 0), |(sum, count), (_, y)| (sum + y, count + 1));
            let spot = Spot::new(at, (sum / count).clamp(y - STAR_SLACK, y + STAR_SLACK)).snapped();
            let star = Placed::new(Kind::Star.piece()).with(Field::At, spot.x);
            (y <= LOWEST_STAR).then(|| star.with(Field::Y, spot.y))
        };
        let stars = Vec::from_iter(places.filter_map(star_at));
        (!stars.is_empty()).then(|| self.edited(design, &[], &stars))
    }

    fn trace(&self, start: World, tape: &Tape) -> Vec<Vec<Sample>> {
        let line = flown_line(start, tape).into_iter();
        let line = Vec::from_iter(line.map(|(at, y)| sample(at, y)));
        Vec::from_iter((line.len() > 1).then_some(line))
    }

    fn mishap_spot(&self, along: i32, event: Event) -> Spot {
        match event {
            Event::Hurt { at } => Spot::new(along, at.y / px(1)),
            _ => Spot::new(along, WORLD_HEIGHT),
        }
    }

    fn check(&self, track: &Track) -> Box<dyn Check> {
        Box::new(PathFinder::new(track))
    }
}

impl Check for PathFinder {
    fn work(&mut self) -> Option<Verdict> {
        let (words, clear, blocked) = match PathFinder::work(self, SEARCH_BUDGET)? {
            Finding::Through { tape, .. } => (
                "There is a way through: the green line. Whether every star can be had is not checked.",
                Some(tape),
                None,
            ),
            Finding::Blocked { at, y } => (
                "No way past the cross was found without a hit. A very tight one may have been missed.",
                None,
                Some(sample(at, y)),
            ),
        };
        Some(Verdict {
            words: words.into(),
            clear,
            blocked,
        })
    }
}

fn is_column(thing: Placed) -> bool {
    matches!(Kind::of(thing.piece), Some(Kind::Updraft | Kind::Gust))
}

fn sample(along: i32, y: i32) -> Sample {
    Sample {
        along,
        spot: Spot::new(along, y),
    }
}

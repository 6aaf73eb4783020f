//! Coin Rush in the Maker. The stage is its arena at one moment, and `at` is in tenths of a second.

mod check;
mod route;
mod still;

use super::rules::GroundPiece::{self, *};
use super::tuning::SWOOP_POINTS;
use crate::engine::course::{Design, Field, Piece, Placed};
use crate::engine::units::{WORLD_WIDTH, px};
use crate::engine::{Event, Tape};
use crate::games::editing::{
    Brush, Check, Drawing, Editable, Ink, Knob, Layout, Outline, QuickWay, Sample, Showing, Spot,
};
use crate::games::{GameKind, Track, World};
use crate::scene::{Art, Rect, Sprite};

const OUTLINE: Outline = Outline {
    layout: Layout::Arena,
    unit: 20,
    first_at: 0,
    stride: (20, 20),
    scenery: GameKind::CoinRush,
    sheets: &[],
    blank: "ringtail-course 1\ntitle\ngame coin-rush\nworld hills\nseconds 10\ngoal 1\n\
            ledge x=200 y=470\nspring x=760 y=580",
    quick_way: QuickWay {
        name: "Run a route",
        prompt: "Run and jump anywhere. Coins will follow.",
        done: "Coins now lie along your route.",
        empty: "You stood still, so no coin was laid.",
    },
};

const COIN_SPACING: i32 = 60;
const GROUND_Y: i32 = super::arena::GROUND_Y / px(1);
/// Where the raccoon's middle is as the course begins.
const START: Spot = Spot::new(WORLD_WIDTH / 2, GROUND_Y - 48);
/// A spring that is put this near to the ground or a ledge stands on it.
const SPRING_REACH: i32 = 60;

pub(crate) struct Editing;

impl Editable for Editing {
    fn outline(&self) -> &'static Outline {
        &OUTLINE
    }

    fn palette(&self) -> Vec<Brush> {
        let brush = |kind: GroundPiece, title, art: &'static [Art], description| Brush {
            piece: kind.piece(),
            title,
            art,
            description,
            spacing: matches!(kind, Coin | Poison).then_some(COIN_SPACING),
        };
        vec![
            brush(Coin, "Coin", &[Art::COIN], "a coin"),
            brush(Ledge, "Ledge", &[Art::LEDGE], "a ledge"),
            brush(
                Spring,
                "Spring",
                &[Art::SPRING],
                "a spring: it throws you high",
            ),
            brush(Poison, "Poison", &[Art::POISON], "poison"),
            brush(
                ThrownCoin,
                "Thrown coin",
                &[Art::MAGPIE_THROW, Art::COIN],
                "a coin that is falling there now",
            ),
            brush(Slider, "Slider", &[Art::SLIDER], "a ledge that slides"),
            brush(
                Crumbler,
                "Crumbler",
                &[Art::CRUMBLER],
                "a ledge that gives way",
            ),
            brush(
                ThrownPoison,
                "Thrown poison",
                &[Art::MAGPIE_THROW, Art::POISON],
                "poison that is falling there now",
            ),
            brush(Star, "Star", &[Art::STAR], "a star: it keeps poison off"),
            brush(
                Mushroom,
                "Mushroom",
                &[Art::MUSHROOM],
                "a mushroom: it makes you big",
            ),
            brush(
                Swoop,
                "Magpie",
                &[Art::MAGPIE_FLY],
                "a place to catch the magpie",
            ),
        ]
    }

    fn knobs(&self, piece: Piece) -> Vec<Knob> {
        let all = [
            Knob::new("Comes", Field::At),
            Knob::new("Stays", Field::Lasts),
            Knob::new("Reach", Field::Reach),
            Knob::new("Speed", Field::Speed),
        ];
        Vec::from_iter(
            all.into_iter()
                .filter(|knob| piece.slot(knob.field).is_some()),
        )
    }

    fn put(&self, showing: Showing, thing: Placed, spot: Spot) -> Placed {
        let moment = showing.moment.unwrap_or(thing.at);
        let at_spot = |spot: Spot| thing.with(Field::X, spot.x).with(Field::Y, spot.y);
        match GroundPiece::of(thing.piece) {
            Some(ThrownCoin | ThrownPoison) => {
                let age = still::tenths_to_fall_to(spot.y).min(moment);
                let from = Spot::new(spot.x - thing.speed * age / 10, 0).snapped();
                at_spot(from).with(Field::At, moment - age)
            }
            Some(Slider) => {
                at_spot(Spot::new(spot.x - still::slide(thing, moment), spot.y).snapped())
            }
            Some(Spring) => {
                let floors = still::ledges(showing.design, moment).into_iter();
                let floors =
                    floors.filter(|ledge| (ledge.x - spot.x).abs() <= still::LEDGE_HALF_WIDTH);
                let floor = (floors.map(|ledge| ledge.y).chain([GROUND_Y]))
                    .find(|y| (y - spot.y).abs() <= SPRING_REACH);
                let spot = spot.snapped();
                at_spot(Spot::new(spot.x, floor.unwrap_or(spot.y)))
            }
            _ => at_spot(spot.snapped()),
        }
    }

    fn anchor(&self, showing: Showing, thing: Placed) -> Spot {
        still::place(showing, thing).unwrap_or(Spot::new(thing.x, thing.y))
    }

    fn grips(&self, showing: Showing, thing: Placed) -> Vec<Rect> {
        let grip = |Spot { x, y }| match GroundPiece::of(thing.piece) {
            Some(Ledge | Slider | Crumbler) => {
                Spot::new(x, y + 12).span(still::LEDGE_HALF_WIDTH - 20)
            }
            Some(Spring) => Spot::new(x, y - 24).span(0),
            _ => Spot::new(x, y).span(0),
        };
        Vec::from_iter(still::place(showing, thing).map(grip))
    }

    /// A throw comes again a little later, and anything else once it has gone.
    fn repeat(&self, design: &Design, thing: Placed) -> Option<Placed> {
        let at = thing.at + thing.lasts.max(5);
        (at <= design.end()).then(|| thing.with(Field::At, at))
    }

    fn draw_thing(&self, showing: Showing, thing: Placed, drawing: &mut Drawing) {
        still::draw(showing, thing, drawing);
    }

    fn draw_ground(&self, showing: Showing, area: Rect, drawing: &mut Drawing) {
        let (x, y) = START.point();
        match showing.moment {
            Some(0) => drawing.sprites.push(Sprite::new(Art::IDLE, x, y)),
            Some(_) => {}
            None => drawing.washes.push((Ink::Outside, area)),
        }
    }

    fn mark(&self, design: &Design, thing: Placed) -> (&'static str, String) {
        let (along, y, unit) = (thing.at * OUTLINE.unit, thing.y, OUTLINE.unit);
        let dot = format!("M{along} {y}h.1");
        let fall = format!("M{along} {}l{} 120", still::THROWN_Y, 4 * unit);
        match GroundPiece::of(thing.piece) {
            Some(Coin) => ("star", dot),
            Some(ThrownCoin) => ("star", fall),
            Some(Poison) => ("danger", dot),
            Some(ThrownPoison) => ("gate", fall),
            Some(Star | Mushroom) => ("life", dot),
            Some(Swoop) | None => ("prize", dot),
            Some(Ledge | Slider | Crumbler | Spring) => (
                "dull",
                format!(
                    "M{along} {y}H{}",
                    design.end().min(thing.at + thing.lasts) * unit
                ),
            ),
        }
    }

    fn most_points(&self, design: &Design) -> u32 {
        let points = |thing: Placed| match GroundPiece::of(thing.piece) {
            Some(Coin | ThrownCoin) => 1,
            Some(Swoop) => SWOOP_POINTS as u32,
            _ => 0,
        };
        design.singles().map(points).sum()
    }

    fn to_record_on(&self, design: &Design) -> Design {
        let mut design = design.clone();
        design.things.retain(|row| row.piece != Coin.piece());
        design
    }

    fn lay(&self, track: &Track, tape: &Tape, spread: i32) -> Option<Design> {
        let (design, coins) = (
            track.design()?,
            route::coins(track, tape, COIN_SPACING * spread),
        );
        (!coins.is_empty()).then(|| self.edited(design, &[], &coins))
    }

    fn trace(&self, start: World, tape: &Tape) -> Vec<Vec<Sample>> {
        let samples = route::samples(start, tape);
        let is_on_one_side = |a: &Sample, b: &Sample| (a.spot.x - b.spot.x).abs() < WORLD_WIDTH / 2;
        samples.chunk_by(is_on_one_side).map(Vec::from).collect()
    }

    fn mishap_spot(&self, _: i32, event: Event) -> Spot {
        match event {
            Event::Poisoned { at } => Spot::new(at.x / px(1), at.y / px(1)),
            _ => START,
        }
    }

    fn check(&self, track: &Track) -> Box<dyn Check> {
        let most = track.design().map_or(0, |design| self.most_points(design));
        Box::new(check::BotCheck::new(track, most))
    }
}

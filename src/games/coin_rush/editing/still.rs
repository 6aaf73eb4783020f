//! A thing by itself at one moment, with nobody on the course.

use super::OUTLINE;
use crate::engine::course::{Design, Placed};
use crate::engine::units::{Point, TICKS_PER_SECOND, WORLD_WIDTH, px, px_per_second};
use crate::games::coin_rush::rules::GroundPiece::{self, *};
use crate::games::coin_rush::tuning::SACK_Y;
use crate::games::coin_rush::{Item, Kind, Platform};
use crate::games::editing::{Drawing, Ink, Showing, Spot};
use crate::scene::{Art, Sprite};

pub(super) const LEDGE_HALF_WIDTH: i32 = 100;
pub(super) const THROWN_Y: i32 = SACK_Y / px(1);
const TENTH_TICKS: u32 = TICKS_PER_SECOND / 10;
/// In tenths of a second: a throw's flight to the ground, and the most that it may last.
const FLIGHT: i32 = 14;
const THROW_LASTS: i32 = 30;
/// What comes within this many tenths shows faintly.
const SOON: i32 = 10;
const SOON_OPACITY: f32 = 0.3;

/// Where it is, if it is on the stage.
pub(super) fn place(showing: Showing, thing: Placed) -> Option<Spot> {
    let Some(moment) = showing.moment else {
        let y = if is_thrown(thing) { THROWN_Y } else { thing.y };
        return Some(Spot::new(thing.at * OUTLINE.unit, y));
    };
    let age = moment - thing.at;
    if is_thrown(thing) {
        let is_near = (0..THROW_LASTS).contains(&age);
        let path = is_near.then(|| fall(thing, &ledges(showing.design, moment)))?;
        return path.get(age as usize).copied();
    }
    let stays_to_the_end = thing.at + thing.lasts >= showing.design.end();
    let x = thing.x + slide(thing, moment);
    let x = if x == thing.x {
        x
    } else {
        x.rem_euclid(WORLD_WIDTH)
    };
    (age >= 0 && (age < thing.lasts || stays_to_the_end)).then_some(Spot::new(x, thing.y))
}

/// How far a slider is from the middle of its run.
pub(super) fn slide(thing: Placed, moment: i32) -> i32 {
    let reach = thing.reach.abs();
    if reach == 0 {
        return 0;
    }
    let gone = (moment - thing.at) * thing.speed / 10;
    thing.reach.signum() * (((gone - reach).rem_euclid(4 * reach) - 2 * reach).abs() - reach)
}

/// The middle of each ledge that a thrown thing or a spring can rest on.
pub(super) fn ledges(design: &Design, moment: i32) -> Vec<Spot> {
    let showing = Showing {
        design,
        moment: Some(moment),
    };
    let ledges = (design.things.iter())
        .filter(|it| matches!(GroundPiece::of(it.piece), Some(Ledge | Slider)));
    ledges.filter_map(|&ledge| place(showing, ledge)).collect()
}

/// How long after its throw a thing has come down to `y`.
pub(super) fn tenths_to_fall_to(y: i32) -> i32 {
    let path = fall(Placed::new(ThrownCoin.piece()), &[]);
    let miss = |age: &i32| (path[*age as usize].y - y).abs();
    (0..=FLIGHT).min_by_key(miss).unwrap_or(0)
}

/// A throw's place at each tenth until it vanishes, by the game's own physics. In play the magpie may
/// throw from a little to one side, but the thing comes down in the same place.
fn fall(throw: Placed, ledges: &[Spot]) -> Vec<Spot> {
    let kind = if throw.piece == ThrownCoin.piece() {
        Kind::Coin
    } else {
        Kind::Poison
    };
    let (x, speed) = (px(throw.x), px_per_second(throw.speed));
    let mut item = Item::aimed(kind, Point::new(x, SACK_Y), x, speed);
    let ledge = |spot: &Spot| Platform::ledge(Point::new(px(spot.x), px(spot.y)));
    let (ledges, mut path) = (Vec::from_iter(ledges.iter().map(ledge)), Vec::new());
    loop {
        path.push(Spot::new(item.position.x / px(1), item.position.y / px(1)));
        if !(0..TENTH_TICKS).all(|_| item.step_among(&ledges)) {
            return path;
        }
    }
}

pub(super) fn draw(showing: Showing, thing: Placed, drawing: &mut Drawing) {
    let Some(piece) = GroundPiece::of(thing.piece) else {
        return;
    };
    let is_soon = (showing.moment).is_some_and(|now| (1..=SOON).contains(&(thing.at - now)));
    let moment = if is_soon {
        Some(thing.at)
    } else {
        showing.moment
    };
    let Some((x, y)) = place(Showing { moment, ..showing }, thing).map(Spot::point) else {
        return;
    };
    let (art, drop) = match piece {
        Coin | ThrownCoin => (Art::COIN, 0.0),
        Poison | ThrownPoison => (Art::POISON, -5.0),
        Star => (Art::STAR, -5.0),
        Mushroom => (Art::MUSHROOM, -5.0),
        Ledge => (Art::LEDGE, 12.0),
        Slider => (Art::SLIDER, 12.0),
        Crumbler => (Art::CRUMBLER, 12.0),
        Spring => (Art::SPRING, -28.0),
        Swoop => (Art::MAGPIE_FLY, 0.0),
    };
    let sprite = Sprite::new(art.frame(0), x, y + drop);
    let sprite = sprite.faded(if is_soon { SOON_OPACITY } else { 1.0 });
    drawing.sprites.push(sprite);
    match (moment, piece) {
        _ if is_soon => {}
        (None, Ledge | Slider | Crumbler | Spring) => {
            let until = showing.design.end().min(thing.at + thing.lasts) * OUTLINE.unit;
            drawing.trail(Ink::Path, vec![(x, y), (until as f32, y)]);
        }
        (None, ThrownCoin | ThrownPoison) => {
            let path = fall(thing, &[])
                .into_iter()
                .zip(thing.at..=thing.at + FLIGHT);
            let point = |(spot, at): (Spot, i32)| Spot::new(at * OUTLINE.unit, spot.y).point();
            drawing.trail(Ink::Path, path.map(point).collect());
        }
        (Some(moment), ThrownCoin | ThrownPoison) => {
            let path = fall(thing, &ledges(showing.design, moment)).into_iter();
            let ahead = path
                .take(FLIGHT as usize + 1)
                .skip((moment - thing.at) as usize);
            drawing.trail(Ink::Path, ahead.map(Spot::point).collect());
        }
        (Some(_), Ledge | Slider | Crumbler) => {
            // What hangs over one side shows at the other.
            let (width, from_middle) = (WORLD_WIDTH as f32, x - WORLD_WIDTH as f32 / 2.0);
            if from_middle.abs() + LEDGE_HALF_WIDTH as f32 > width / 2.0 {
                let x = x - width.copysign(from_middle);
                drawing.sprites.push(Sprite { x, ..sprite });
            }
            if piece == Slider {
                let end = |side: i32| {
                    (
                        (thing.x + side * (thing.reach.abs() + LEDGE_HALF_WIDTH)) as f32,
                        y + drop,
                    )
                };
                drawing.trail(Ink::Path, vec![end(-1), end(1)]);
            }
        }
        _ => {}
    }
}

fn is_thrown(thing: Placed) -> bool {
    matches!(
        GroundPiece::of(thing.piece),
        Some(ThrownCoin | ThrownPoison)
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Track, World, read_design};

    #[test]
    fn a_slider_and_a_throw_are_shown_where_play_has_them() {
        let head = "ringtail-course 1\ntitle T\ngame coin-rush\nworld town\nseconds 10\ngoal 1\n";
        let things = "slider x=700 y=300 reach=-200 speed=150\nthrow-coin at=30 x=100 speed=90\nledge x=200 y=470";
        let design = read_design(&[head, things].concat()).unwrap();
        for moment in 0..100 {
            let track = Track::designed(design.clone()).unwrap();
            let World::CoinRush(game) = track.world_after(moment as u32 * TENTH_TICKS) else {
                unreachable!();
            };
            let showing = Showing {
                design: &design,
                moment: Some(moment),
            };
            let played = [
                Some(game.platforms()[0].position),
                game.items.first().map(|it| it.position),
            ];
            for (thing, played) in design.things.iter().zip(played) {
                let played = played.map(|it| Spot::new(it.x / px(1), it.y / px(1)));
                match (place(showing, *thing), played) {
                    (Some(shown), Some(played)) => {
                        assert!(shown.distance_to(played) < 12, "{moment} {shown:?}")
                    }
                    (shown, played) => assert_eq!(shown, played, "{moment}"),
                }
            }
        }
    }
}

//! A piece by itself, for an editor. Here x is the distance along the course.

use super::things;
use crate::engine::course::Placed;
use crate::engine::units::{px, to_pixels};
use crate::games::raccoon::tuning::{FLYER_X, ICICLE_DROPS_AT, SWAY_WAVELENGTH};
use crate::games::raccoon::{Kind, Thing};
use crate::scene::{Art, DrawList, Sketch, Sprite, View};

/// The length of course between two points of a path, in pixels.
const PATH_STEP: usize = 10;

/// One single as it is when it meets the raccoon, from back to front.
pub fn piece_sprites(single: &Placed) -> DrawList {
    let (at, view) = (
        single.at as f32,
        View {
            calm: true,
            ..View::default()
        },
    );
    if single.piece == Kind::Magpie.piece() {
        return vec![Sprite::new(Art::MAGPIE_FLY.frame(0), at, single.y as f32)];
    }
    let Some(thing) = Thing::placed(single).map(|thing| thing.when(0)) else {
        return DrawList::new();
    };
    let (x, y) = (to_pixels(FLYER_X), to_pixels(thing.position().y));
    let mut sketch = Sketch::default();
    if thing.width() > 0 {
        things::draw_column(&thing, x, &view, |_| 1.0, &mut sketch.set);
    } else {
        things::draw(&thing, x, y, &view, &mut sketch);
    }
    let sprites = [sketch.set, sketch.things, sketch.front]
        .into_iter()
        .flatten();
    let shown = sprites.filter(|sprite| sprite.opacity > 0.0);
    shown
        .map(|sprite| Sprite {
            x: sprite.x - x + at,
            ..sprite
        })
        .collect()
}

/// The way that one single (or a gate's gap) moves against the scenery around the moment when it
/// meets the raccoon. It is empty for what stands still.
pub fn piece_path(single: &Placed) -> Vec<(f32, f32)> {
    let Some(thing) = Thing::placed(single) else {
        return Vec::new();
    };
    let course_left = match thing.kind {
        Kind::Gate => 0..=SWAY_WAVELENGTH,
        Kind::Icicle => 0..=ICICLE_DROPS_AT / px(1),
        Kind::Puffer => -SWAY_WAVELENGTH / 2..=SWAY_WAVELENGTH / 2,
        _ => -100..=330,
    };
    let mut path = Vec::from_iter(course_left.rev().step_by(PATH_STEP).map(|left| {
        let place = thing.when(px(left)).position();
        let x = (single.at - left) as f32 + to_pixels(place.x - FLYER_X);
        (x, to_pixels(place.y))
    }));
    path.dedup();
    if path.len() < 2 {
        path.clear();
    }
    path
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::engine::course::Piece;

    fn single(piece: Piece) -> Placed {
        let mut single = Placed::new(piece);
        (single.at, single.y) = (5000, 300);
        single
    }

    #[test]
    fn every_piece_is_drawn_whole_at_its_place() {
        for piece in Kind::iter().map(Kind::piece) {
            let mut single = single(piece);
            let is_column = [Kind::Updraft, Kind::Gust]
                .map(Kind::piece)
                .contains(&piece);
            single.size = if is_column { 1200 } else { single.size };
            let places = Vec::from_iter(piece_sprites(&single).iter().map(|it| it.x as i32));
            let span = (places.iter().min(), places.iter().max());
            let (left, right) = if is_column {
                (5030, 6170)
            } else {
                (5000, 5000)
            };
            assert_eq!(span, (Some(&left), Some(&right)), "{piece:?}");
        }
    }

    #[test]
    fn what_moves_has_a_path_through_its_place() {
        use Kind::*;
        let path = |kind: Kind| piece_path(&single(kind.piece()));
        for kind in [Hornet, Puffer, Bat, Hawk, Gate, Icicle] {
            assert!(path(kind).contains(&(5000.0, 300.0)), "{kind:?}");
        }
        for kind in [Star, Mushroom, Thorn, Ring, Updraft, Gust, Magpie] {
            assert_eq!(path(kind), [], "{kind:?}");
        }
    }
}

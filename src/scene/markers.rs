//! Pointers at the sides of a narrow view, to what lies just beyond them.

use super::{Art, DrawList, Sight, Sprite};

/// How far out of view things are marked. It takes in a hawk on its perch, and the magpie anywhere.
pub(crate) const MARKER_RANGE: f32 = 280.0;
/// From the edge of the view to the middle of a marker at full size.
const INSET: f32 = 30.0;
/// A marker fades in over this distance, and out again as its owner comes into view.
const FADE_PIXELS: f32 = 28.0;
/// It starts to fade with its owner's middle this far out of view, when part of that already shows.
const HANDOVER: f32 = 24.0;
/// Its size at the end of its range. It grows as its owner nears.
const FARTHEST_SIZE: f32 = 0.55;
/// Half the width of a portrait's cell, and how far its middle lies behind the marker's.
const PORTRAIT_RADIUS: f32 = 21.0;
const PORTRAIT_SETBACK: f32 = 4.0;

/// Something that the player has to know of, even out of view.
#[derive(Clone, Copy, Debug)]
pub struct Notable {
    /// Its marker, pointing to the right.
    pub marker: Art,
    /// Its own picture, to show small inside the marker.
    pub portrait: Option<Art>,
    pub x: f32,
    pub y: f32,
    /// Whether it can come into view from the left too.
    pub comes_from_left: bool,
}

impl Notable {
    pub(super) fn draw(&self, sight: &Sight, list: &mut DrawList) {
        let offset = sight.place(self.x) - sight.centre;
        let (side, beyond) = (offset.signum(), offset.abs() - sight.half_width);
        let leeway = (beyond - HANDOVER).min(MARKER_RANGE - beyond);
        let opacity = (1.0 + leeway / FADE_PIXELS).min(1.0);
        if opacity <= 0.0 || (side < 0.0 && !self.comes_from_left) {
            return;
        }
        let size = 1.0 - (1.0 - FARTHEST_SIZE) * (beyond / MARKER_RANGE).max(0.0);
        let x = sight.centre + side * (sight.half_width - INSET * size);
        let marker = Sprite::new(self.marker, x, self.y);
        list.push(marker.scaled(side * size, size).faded(opacity));
        list.extend(self.portrait.map(|portrait| {
            let small = Sprite::new(portrait, x - side * size * PORTRAIT_SETBACK, self.y);
            let size = size * PORTRAIT_RADIUS / small.half_size().0;
            small.scaled(size, size).faded(opacity)
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The markers of a danger at `x`, in a view from 0 to 500.
    fn markers(x: f32, goes_round: bool) -> DrawList {
        let sight = Sight {
            centre: 250.0,
            half_width: 250.0,
            goes_round,
        };
        let danger = Notable {
            marker: Art::DANGER_MARKER,
            portrait: None,
            x,
            y: 300.0,
            comes_from_left: goes_round,
        };
        let mut list = DrawList::new();
        danger.draw(&sight, &mut list);
        list
    }

    #[test]
    fn a_marker_points_the_short_way_and_grows_as_its_owner_nears() {
        let [far, near, round] = [600.0, 530.0, 930.0].map(|x| markers(x, true)[0]);
        assert!(far.scale_x > 0.0 && near.scale_x > far.scale_x && near.x > 450.0);
        assert!(round.scale_x < 0.0 && round.x < 50.0 && round.y == 300.0);
    }

    #[test]
    fn nothing_is_marked_that_is_in_view_far_off_or_gone_by() {
        assert_eq!(
            [400.0, 850.0, -10.0].map(|x| markers(x, false).len()),
            [0; 3]
        );
    }

    #[test]
    fn a_marker_fades_in_and_out() {
        let opacity = |x: i32| {
            markers(x as f32, false)
                .first()
                .map_or(0.0, |it| it.opacity)
        };
        assert!((0..960).all(|x| (opacity(x) - opacity(x + 1)).abs() < 0.05));
    }
}

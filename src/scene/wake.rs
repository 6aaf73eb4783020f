//! The flight trail that the player's raccoon leaves behind it.

use super::particles::Particles;
use super::{Art, DrawList, Sprite};

/// The raccoon leaves a piece each time that it has come this far through the scenery.
const SPACING: f32 = 26.0;
/// Further than this in a frame is a wrap or a cut, not a flight.
const LEAP: f32 = 120.0;

#[derive(Default)]
pub(crate) struct Wake {
    pub art: Option<Art>,
    /// While it is, no new pieces are left.
    pub is_shed: bool,
    pieces: Particles,
    /// The raccoon's place and the scenery's scroll in the last frame.
    last: (f32, f32, f32),
    distance: f32,
}

impl Wake {
    pub fn clear(&mut self) {
        self.pieces = Particles::default();
    }

    /// Follows `player` for a frame of `seconds`, and draws the trail so far.
    pub fn draw(&mut self, player: &Sprite, scroll: f32, seconds: f32, list: &mut DrawList) {
        let Some(art) = self.art else { return };
        let (x, y, last_scroll) = std::mem::replace(&mut self.last, (player.x, player.y, scroll));
        let scrolled = scroll - last_scroll;
        let moved = (player.x - x + scrolled).abs() + (player.y - y).abs();
        if moved < LEAP && seconds > 0.0 && !self.is_shed {
            self.distance += moved;
            if self.distance >= SPACING {
                self.distance = 0.0;
                self.pieces.leave_wake(art, player, -scrolled / seconds);
            }
        }
        self.pieces.draw(seconds, list);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pieces_after(art: Option<Art>, pixels_a_frame: f32) -> usize {
        let (mut wake, mut list) = (
            Wake {
                art,
                ..Wake::default()
            },
            DrawList::new(),
        );
        for frame in 0..300 {
            list.clear();
            let player = Sprite::new(Art::IDLE, 200.0, 300.0);
            wake.draw(
                &player,
                frame as f32 * pixels_a_frame,
                1.0 / 60.0,
                &mut list,
            );
        }
        list.len()
    }

    #[test]
    fn only_a_moving_raccoon_that_has_chosen_one_leaves_a_short_trail() {
        assert!((4..=12).contains(&pieces_after(Art::wake(1), 5.0)));
        assert_eq!(pieces_after(Art::wake(1), 0.0), 0);
        assert_eq!(pieces_after(Art::wake(0), 5.0), 0);
    }
}

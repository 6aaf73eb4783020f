//! Brings sprites from the world into a view, and leaves out those that would not show.

use super::particles::is_label;
use super::shot::WIDTH;
use super::{DrawList, Rect, Sight, Sprite};

/// A particle fades over this many pixels before an edge of the canvas would cut it.
const FADE_PIXELS: f32 = 24.0;

pub(crate) struct Lens {
    pub sight: Sight,
    /// The part of the world that the canvas shows.
    pub canvas: Rect,
    /// Whether both sides of a world that wraps are in view.
    pub shows_both_sides: bool,
}

impl Lens {
    pub fn add(&self, sprites: &[Sprite], list: &mut DrawList) {
        let placed = sprites.iter().map(|&sprite| self.place(sprite));
        list.extend(placed.filter(|sprite| self.shows(sprite)));
    }

    /// For a player, who is at both sides at once while passing from one to the other.
    pub fn add_runner(&self, sprites: &[Sprite], list: &mut DrawList) {
        if !self.shows_both_sides {
            return self.add(sprites, list);
        }
        for lap in [-WIDTH, 0.0, WIDTH] {
            let copies = sprites.iter().map(|&it| Sprite {
                x: it.x + lap,
                ..it
            });
            list.extend(copies.filter(|sprite| self.shows(sprite)));
        }
    }

    /// Those of `effects` that are only decoration.
    pub fn add_particles(&self, effects: &[Sprite], list: &mut DrawList) {
        let particles = effects.iter().filter(|sprite| !is_label(sprite.art));
        let faded = particles.map(|&sprite| {
            let sprite = self.place(sprite);
            let depth = self.canvas.depth_of(sprite.x, sprite.y);
            sprite.faded((depth / FADE_PIXELS).min(1.0))
        });
        list.extend(faded.filter(|sprite| sprite.opacity > 0.0));
    }

    /// Those of `effects` that are there to be read, kept whole inside `room`.
    pub fn add_labels(&self, effects: &[Sprite], room: Rect, list: &mut DrawList) {
        let is_shown = |sprite: &&Sprite| is_label(sprite.art) && sprite.opacity > 0.0;
        list.extend(effects.iter().filter(is_shown).map(|&sprite| {
            let (sprite, (across, down)) = (self.place(sprite), sprite.half_size());
            let (x, y) = room.grown(-across, -down).nearest(sprite.x, sprite.y);
            Sprite { x, y, ..sprite }
        }));
    }

    fn place(&self, sprite: Sprite) -> Sprite {
        Sprite {
            x: self.sight.place(sprite.x),
            ..sprite
        }
    }

    fn shows(&self, sprite: &Sprite) -> bool {
        let (across, down) = sprite.half_size();
        sprite.opacity > 0.0 && self.canvas.grown(across, down).depth_of(sprite.x, sprite.y) > 0.0
    }
}

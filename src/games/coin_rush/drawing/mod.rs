//! Draws Coin Rush.

mod guidance;
mod magpie;
mod platforms;

use crate::engine::Game;
use crate::engine::course::Land;
use crate::engine::units::{Fixed, TICKS_PER_SECOND, millis, to_pixels};
use crate::games::coin_rush::tuning::{BLINK_TICKS, GROWN_PERCENT, ITEM_RADIUS};
use crate::games::coin_rush::{CoinRush, GROWTH_TICKS, Item, Kind, Runner};
use crate::scene::{
    Art, DrawList, Focus, Framing, Layer, Notable, Quality, Rect, Scene, Scenery, Sheet, Sketch,
    Sprite, Staging, View, WIDTH, wave,
};

pub(super) const STAGING: Staging = Staging {
    sheets: &[
        Sheet::RACCOON,
        Sheet::ITEMS,
        Sheet::EFFECTS,
        Sheet::MAGPIE,
        platforms::LEDGES,
    ],
    poses: 0..21,
    backdrops: &["grove"],
    land_backdrops: &["meadow", "rooftops", "summit"],
    layers: &[
        Layer::SKY,
        Layer::strip(-300.0, 600.0, 0.3).shed_below(Quality::Medium),
        Layer::strip(380.0, 600.0, 0.6).shed_below(Quality::Low),
        Layer::strip(Layer::HIGHEST, Layer::LOWEST, 1.0),
        Layer::WINGS,
    ],
    other_files: &[],
    framing: Framing {
        action: (48.0, 620.0),
        // The sides are the straight edges of the wings' trunks, which the raccoon runs behind.
        reach: Rect::new(-30.0, 48.0, WIDTH + 30.0, 612.0),
        narrowest_view: 540.0,
        headroom: 0.75,
        wraps: true,
        scrolls: false,
    },
};

/// The camera looks this far ahead of a running raccoon.
const LEAD_SECONDS: f32 = 0.2;
/// From the raccoon's feet to just over its ears.
const RACCOON_HEIGHT: f32 = 104.0;

/// Where the art touches its surroundings, in pixels from the centre of its cell.
const RACCOON_FEET: f32 = 48.0;
const MUSHROOM_LIFT: f32 = 5.0;

/// Slow enough to be safe for players who are sensitive to flashing.
const BLINKS_PER_SECOND: f32 = 2.8;
/// Things swell out of the sack, and the raccoon grows and shrinks, over this long.
const SWELL_TICKS: u32 = millis(180);
/// Poison that hangs for less than this goes without blinking.
const BRIEF_TICKS: u32 = millis(2000);
/// A power's hat or aura blinks for this long before it ends.
const POWER_ENDING_TICKS: u32 = millis(1400);
/// A shadow has faded away when its owner is this many pixels above it.
const SHADOW_RANGE: f32 = 420.0;

impl Scene for CoinRush {
    fn staging(&self) -> &'static Staging {
        &STAGING
    }

    fn draw_course(&self, view: &View, sketch: &mut Sketch) {
        platforms::draw(self.platforms(), view, &mut sketch.set);
        magpie::draw(self, view, sketch);
        let coins = self.items.iter().filter(|item| item.kind == Kind::Coin);
        sketch
            .things
            .extend(coins.map(|coin| item_sprite(coin, view)));
        if self.journey().is_some() {
            guidance::mark_prizes(self, &mut sketch.notables);
        }
        // Poison and gifts come last, so that no heap of coins can hide them.
        for item in self.items.iter().filter(|item| item.kind != Kind::Coin) {
            let sprite = item_sprite(item, view);
            if item.hangs {
                draw_hanging(item, sprite, &mut sketch.things);
                continue;
            }
            sketch.things.push(sprite);
            // Coins cast no shadow, so that a shadow always announces something that matters more.
            let underside = item.position.y + ITEM_RADIUS;
            let floor = item.floor(self.platforms());
            sketch.set.push(shadow(sprite.x, underside, floor.y, 0.8));
            if item.kind == Kind::Poison {
                sketch.notables.push(Notable {
                    marker: Art::DANGER_MARKER,
                    portrait: Some(Art::POISON.frame(0)),
                    x: sprite.x,
                    y: sprite.y,
                    comes_from_left: true,
                });
            }
        }
    }

    fn draw_player(&self, view: &View, list: &mut DrawList) {
        let runner = &self.runner;
        let x = view.between(runner.feet.x, runner.velocity.x + runner.drift);
        draw_raccoon(self, x, view, list);
    }

    fn focus(&self, view: &View) -> Focus {
        let Runner { feet, velocity, .. } = self.runner;
        let across = velocity.x + self.runner.drift;
        let x = view.between(feet.x, across);
        let speed = to_pixels(across) * TICKS_PER_SECOND as f32;
        Focus {
            x,
            y: view.between(feet.y, velocity.y) - RACCOON_HEIGHT * size(&self.runner),
            speed,
            aim: (!view.calm).then(|| speed * LEAD_SECONDS + guidance::lean(self, x)),
        }
    }

    fn scenery(&self, _: &View) -> Scenery {
        let name = match self.journey().map(|journey| journey.land) {
            None => "grove",
            Some(Land::Hills) => "meadow",
            Some(Land::Town) => "rooftops",
            Some(Land::Peaks) => "summit",
        };
        Scenery { name, scroll: 0.0 }
    }
}

/// Poison that cannot hurt yet is a faint picture of itself, under a badge.
fn draw_hanging(item: &Item, sprite: Sprite, list: &mut DrawList) {
    if !item.is_only_a_warning() {
        return list.push(sprite);
    }
    let faintness = swell(item.warning_ticks - item.age);
    let size = 0.5 * swell(item.age) * faintness;
    list.push(sprite.faded(1.0 - 0.6 * faintness));
    list.push(Sprite::new(Art::WARNING, sprite.x, sprite.y - 34.0).scaled(size, size));
}

fn item_sprite(item: &Item, view: &View) -> Sprite {
    let (art, frames_per_second, lift) = match item.kind {
        Kind::Coin => (Art::COIN, 12, 0.0),
        Kind::Poison => (Art::POISON, 4, MUSHROOM_LIFT),
        Kind::Star => (Art::STAR, 4, MUSHROOM_LIFT),
        Kind::Mushroom => (Art::MUSHROOM, 1, MUSHROOM_LIFT),
    };
    let art = art.frame(item.age * frames_per_second / TICKS_PER_SECOND);
    let x = view.between(item.position.x, item.velocity.x);
    let y = view.between(item.position.y, item.velocity.y) - lift;
    let size = (0.5 + 0.5 * swell(item.age)) * swell(item.ticks_left * 2);
    // Faint poison looks harmless, so poison does not spend a short life blinking.
    let is_brief = item.kind == Kind::Poison && item.age + item.ticks_left < BRIEF_TICKS;
    let warning = if is_brief && item.hangs {
        0
    } else {
        BLINK_TICKS
    };
    Sprite::new(art, x, y)
        .scaled(size, size)
        .faded(blink(item.ticks_left, warning))
}

fn draw_raccoon(game: &CoinRush, x: f32, view: &View, list: &mut DrawList) {
    let runner = &game.runner;
    let effects = runner.effects;
    let size = size(runner);
    let (wide, tall) = (size * (1.0 - view.stretch), size * (1.0 + view.stretch));
    let y = view.between(runner.feet.y, runner.velocity.y) - RACCOON_FEET * tall;
    let layer = |art| Sprite::new(art, x, y).scaled(wide * runner.facing as f32, tall);

    list.push(shadow(
        x,
        runner.feet.y,
        runner.floor(game.platforms()).y,
        1.2 * size,
    ));
    if effects.star > 0 {
        let aura = layer(Art::STAR_AURA.frame(view.frame(3.0)));
        list.push(aura.faded(blink(effects.star, POWER_ENDING_TICKS)));
    }
    let grace = if runner.is_paralysed() {
        0
    } else {
        effects.grace
    };
    list.push(layer(pose(game, view)).faded(blink(grace, u32::MAX)));
    if effects.growth > 0 {
        list.push(layer(Art::GROWN_HAT).faded(blink(effects.growth, POWER_ENDING_TICKS)));
    }
}

fn pose(game: &CoinRush, view: &View) -> Art {
    let runner = &game.runner;
    if runner.is_paralysed() {
        Art::PARALYSED.frame(view.frame(3.0))
    } else if game.is_over() {
        match game.journey() {
            Some(journey) if !journey.is_cleared => Art::BLINK,
            _ => Art::CHEER,
        }
    } else if runner.velocity.y < 0 {
        Art::JUMP
    } else if !runner.grounded {
        Art::FALL
    } else if runner.velocity.x != 0 {
        Art::RUN.frame(view.frame(16.0))
    } else if view.frame(8.0) % 24 == 23 {
        Art::BLINK
    } else {
        Art::IDLE
    }
}

/// The raccoon's scale, which eases into and out of growth.
fn size(runner: &Runner) -> f32 {
    let growth = runner.effects.growth;
    let extra = (GROWN_PERCENT - 100) as f32 / 100.0;
    1.0 + extra * swell(growth.min(GROWTH_TICKS - growth))
}

/// The shadow on `floor` of something whose underside is at `y`.
fn shadow(x: f32, y: Fixed, floor: Fixed, size: f32) -> Sprite {
    let nearness = (1.0 - to_pixels(floor - y) / SHADOW_RANGE).max(0.0);
    let size = size * (0.5 + 0.5 * nearness);
    Sprite::new(Art::SHADOW, x, to_pixels(floor) + 2.0)
        .scaled(size, size)
        .faded(nearness)
}

/// Rises from 0 to 1 over the first [`SWELL_TICKS`].
fn swell(ticks: u32) -> f32 {
    ticks.min(SWELL_TICKS) as f32 / SWELL_TICKS as f32
}

/// The opacity of something that pulses softly through the last `warning` of its `ticks_left`.
fn blink(ticks_left: u32, warning: u32) -> f32 {
    if ticks_left == 0 || ticks_left >= warning {
        return 1.0;
    }
    let seconds_left = ticks_left as f32 / TICKS_PER_SECOND as f32;
    0.7 + 0.3 * wave(seconds_left * BLINKS_PER_SECOND + 0.25)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Input;
    use crate::engine::units::{Point, px};
    use crate::scene::Stage;

    fn drawn(game: &CoinRush) -> DrawList {
        let mut stage = Stage::default();
        stage.compose(game, &[], 0.0, 0.0);
        <[_; 2]>::from(stage.sprites_around_tags()).concat()
    }

    fn find(list: &DrawList, art: Art) -> Vec<Sprite> {
        list.iter()
            .copied()
            .filter(|sprite| sprite.art == art.frame(0))
            .collect()
    }

    #[test]
    fn the_raccoon_shows_at_both_sides_while_it_wraps() {
        let mut game = CoinRush::new(1);
        let copies = [480, 10, 950].map(|x| {
            game.runner.feet.x = px(x);
            let bodies = find(&drawn(&game), Art::IDLE);
            Vec::from_iter(bodies.iter().map(|body| body.x))
        });
        assert_eq!(copies, [vec![480.0], vec![10.0, 970.0], vec![-10.0, 950.0]]);
    }

    #[test]
    fn growth_and_stretch_keep_the_feet_on_the_ground() {
        let (mut game, mut list) = (CoinRush::new(1), DrawList::new());
        game.runner.effects.growth = GROWTH_TICKS / 2;
        let view = View {
            stretch: -0.25,
            ..View::default()
        };
        game.draw_player(&view, &mut list);
        for art in [Art::IDLE, Art::GROWN_HAT] {
            let sprite = find(&list, art)[0];
            assert_eq!((sprite.scale_x, sprite.scale_y), (1.5 * 1.25, 1.5 * 0.75));
            assert_eq!(sprite.y + RACCOON_FEET * sprite.scale_y, 580.0);
        }
    }

    #[test]
    fn the_warning_badge_shows_just_when_poison_is_coming_and_clears_the_hud() {
        let (mut game, mut warnings) = (CoinRush::new(1), 0);
        while !game.is_over() {
            game.step(Input::IDLE, &mut Vec::new());
            let badges = find(&drawn(&game), Art::WARNING);
            assert_eq!(badges.len(), usize::from(game.magpie().threatens));
            assert!(
                badges
                    .iter()
                    .all(|badge| badge.y - 32.0 * badge.scale_y >= 56.0)
            );
            warnings += badges.len();
        }
        assert!(warnings > 0);
    }

    #[test]
    fn poison_is_drawn_over_coins() {
        let mut game = CoinRush::new(1);
        let item = |kind| Item::new(kind, Point::new(px(400), px(300)), Point::default());
        game.items = vec![item(Kind::Poison), item(Kind::Coin)];
        let mut sketch = Sketch::default();
        game.draw_course(&View::default(), &mut sketch);
        let top = sketch.things.pop().map(|sprite| sprite.art);
        assert_eq!(top, Some(Art::POISON.frame(0)));
    }

    #[test]
    fn blinking_is_soft_and_at_most_three_times_a_second() {
        let opacities =
            Vec::from_iter((1..=10 * TICKS_PER_SECOND).map(|left| blink(left, u32::MAX)));
        let dips = opacities
            .windows(3)
            .filter(|at| at[0] > at[1] && at[1] <= at[2]);
        assert!((10..=30).contains(&dips.count()));
        assert!(opacities.windows(2).all(|at| (at[0] - at[1]).abs() < 0.1));
    }
}

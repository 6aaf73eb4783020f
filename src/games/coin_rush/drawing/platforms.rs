//! Draws ledges, sliders, crumblers and springs.

use super::{blink, swell};
use crate::engine::units::{millis, to_pixels};
use crate::games::coin_rush::tuning::{CRUMBLE_TICKS, REGROW_TICKS, SPRING_QUIVER_TICKS};
use crate::games::coin_rush::{Form, Platform};
use crate::scene::{Art, DrawList, Layout, Sheet, Sprite, View, WIDTH, art, wave};

pub(super) const LEDGES: Sheet = Sheet(&Layout::new("art/ledge.svg", (224, 64), (4, 1), 1));

impl Art {
    /// Its standing surface is 200 px wide, and 12 px above the centre of its cell.
    pub const LEDGE: Art = art(LEDGES, 0, 1);
    pub const SLIDER: Art = art(LEDGES, 1, 1);
    /// Whole, and cracked.
    pub const CRUMBLER: Art = art(LEDGES, 2, 2);
}

/// Where the art touches its surroundings, in pixels from the centre of its cell.
const LEDGE_SURFACE: f32 = 12.0;
const SPRING_BASE: f32 = 28.0;
/// One that is about to go blinks for this long: more than a coin, since it may be underfoot.
const LEAVING_TICKS: u32 = millis(1200);
/// A crumbler that has given way falls this far while it fades, over this long.
const FALL_PIXELS: f32 = 90.0;
const FALL_TICKS: u32 = millis(350);

pub(super) fn draw(platforms: &[Platform], view: &View, list: &mut DrawList) {
    // Springs come last, since they stand on the others.
    for springs in [false, true] {
        let is_due = |platform: &&Platform| (platform.form == Form::Spring) == springs;
        for platform in platforms.iter().filter(is_due) {
            let size = platform.age.map_or(1.0, swell) * swell(platform.ticks_left);
            let sprite = sprite(platform, view).scaled(size, size);
            let sprite = sprite.faded(blink(platform.ticks_left, LEAVING_TICKS));
            list.push(sprite);
            // What hangs over one side shows at the other.
            let from_middle = sprite.x - WIDTH / 2.0;
            if from_middle.abs() + sprite.half_size().0 > WIDTH / 2.0 {
                let x = sprite.x - WIDTH.copysign(from_middle);
                list.push(Sprite { x, ..sprite });
            }
        }
    }
}

fn sprite(platform: &Platform, view: &View) -> Sprite {
    let x = view.between(platform.position.x, platform.velocity);
    let y = to_pixels(platform.position.y);
    match platform.form {
        Form::Ledge => Sprite::new(Art::LEDGE, x, y + LEDGE_SURFACE),
        Form::Slider => Sprite::new(Art::SLIDER, x, y + LEDGE_SURFACE),
        Form::Crumbler => crumbler(platform.disturbed, x, y + LEDGE_SURFACE, view),
        Form::Spring => {
            let left = platform.disturbed.map_or(0, |it| SPRING_QUIVER_TICKS - it);
            let tall = 1.0 + 0.25 * left as f32 / SPRING_QUIVER_TICKS as f32;
            let art = Art::SPRING.frame((left > 0).into());
            Sprite::new(art, x, y - SPRING_BASE * tall).scaled(1.0, tall)
        }
    }
}

/// It cracks and trembles, falls away, and then grows back as a faint picture of itself.
fn crumbler(disturbed: Option<u32>, x: f32, y: f32, view: &View) -> Sprite {
    let (whole, cracked) = (Art::CRUMBLER.frame(0), Art::CRUMBLER.frame(1));
    let share = |ticks: u32, of: u32| ticks as f32 / of as f32;
    match disturbed {
        None => Sprite::new(whole, x, y),
        Some(ticks) if ticks < CRUMBLE_TICKS => {
            let reach = 3.0 * share(ticks, CRUMBLE_TICKS) * f32::from(!view.calm);
            Sprite::new(cracked, x + reach * wave(view.seconds * 14.0), y)
        }
        Some(ticks) if ticks < CRUMBLE_TICKS + FALL_TICKS => {
            let fallen = share(ticks - CRUMBLE_TICKS, FALL_TICKS);
            Sprite::new(cracked, x, y + FALL_PIXELS * fallen * fallen).faded(1.0 - fallen)
        }
        Some(ticks) => {
            let grown = share(ticks - CRUMBLE_TICKS, REGROW_TICKS);
            Sprite::new(whole, x, y).scaled(grown, grown).faded(0.3)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::units::{Point, px};

    #[test]
    fn a_ledge_that_hangs_over_one_side_shows_at_the_other_too() {
        let ledges = [40, 480, 930].map(|x| Platform::ledge(Point::new(px(x), px(468))));
        let mut list = DrawList::new();
        draw(&ledges, &View::default(), &mut list);
        let places = Vec::from_iter(list.iter().map(|sprite| sprite.x));
        assert_eq!(places, [40.0, 1000.0, 480.0, 930.0, -30.0]);
    }
}

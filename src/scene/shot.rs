//! How a screen of any shape frames a game: the scale, and what lies where.

use super::Staging;
use crate::engine::units::{WORLD_HEIGHT, WORLD_WIDTH};

pub(crate) const WIDTH: f32 = WORLD_WIDTH as f32;
pub(crate) const HEIGHT: f32 = WORLD_HEIGHT as f32;
/// A screen that has room for this much of the world shows all of it instead, a little smaller.
/// It also keeps the widest sprite from showing at both sides of a view that goes round.
const WIDEST_FOLLOWING_VIEW: f32 = 720.0;
/// Even a box with no room has this scale, which bounds how many copies of the scenery it takes.
const LEAST_SCALE: f32 = 0.1;
/// However tall the screen, the action starts this near its top: the scenery goes no higher.
const MOST_HEADROOM: f32 = 720.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    pub const fn new(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self {
            left,
            top,
            right,
            bottom,
        }
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub(crate) fn within(self, other: Rect) -> Rect {
        Rect::new(
            self.left.max(other.left),
            self.top.max(other.top),
            self.right.min(other.right),
            self.bottom.min(other.bottom),
        )
    }

    /// Larger by `x` at each side and by `y` above and below.
    pub(crate) fn grown(self, x: f32, y: f32) -> Rect {
        Rect::new(self.left - x, self.top - y, self.right + x, self.bottom + y)
    }

    /// How far inside it a point lies; negative outside.
    pub(crate) fn depth_of(self, x: f32, y: f32) -> f32 {
        let across = (x - self.left).min(self.right - x);
        across.min(y - self.top).min(self.bottom - y)
    }

    /// The nearest point inside it. Unlike `clamp`, this copes with a rectangle that has no room.
    pub(crate) fn nearest(self, x: f32, y: f32) -> (f32, f32) {
        (
            x.min(self.right).max(self.left),
            y.min(self.bottom).max(self.top),
        )
    }
}

/// The stage's box, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: f32,
    pub height: f32,
    /// The part that the interface leaves clear.
    pub play_area: Rect,
}

impl Viewport {
    /// The screen on which the camera's fairness is measured: 390×844, with a HUD and touch pads.
    pub const UPRIGHT_PHONE: Viewport = Viewport::inset(390.0, 844.0, 52.0, 130.0);

    /// A screen whose interface takes `top` and `bottom`.
    pub(crate) const fn inset(width: f32, height: f32, top: f32, bottom: f32) -> Self {
        Self {
            width,
            height,
            play_area: Rect::new(0.0, top, width, height - bottom),
        }
    }
}

/// What a game asks of any shot, in world pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Framing {
    /// Play happens between these heights, so they always lie in the play area.
    pub action: (f32, f32),
    /// Sprites are drawn only here.
    pub reach: Rect,
    /// The least width that is fair to play in. `tests/balance.rs` holds it to that.
    pub narrowest_view: f32,
    /// The share of a tall screen's spare height that goes above the action.
    pub headroom: f32,
    /// Whether the player leaves by one side to come in by the other.
    pub wraps: bool,
    /// Whether the scenery goes by even when the camera is still.
    pub scrolls: bool,
}

impl Framing {
    pub const WHOLE_WORLD: Framing = Framing {
        action: (0.0, HEIGHT),
        reach: Rect::new(0.0, 0.0, WIDTH, HEIGHT),
        narrowest_view: WIDTH,
        headroom: 0.5,
        wraps: false,
        scrolls: false,
    };
}

/// A game on one screen. It changes only when the screen or the setting does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub(crate) framing: Framing,
    pub(crate) viewport: Viewport,
    scale: f32,
    follows: bool,
}

impl Shot {
    /// With `whole_stage`, even a narrow screen shows the world from side to side.
    pub fn new(staging: &Staging, viewport: Viewport, whole_stage: bool) -> Self {
        Self::of(staging.framing, viewport, whole_stage)
    }

    /// The whole world at its natural size, for a stage that has been told of no screen.
    pub(crate) fn natural(framing: Framing) -> Self {
        let height = framing.action.1 - framing.action.0;
        Self::of(framing, Viewport::inset(WIDTH, height, 0.0, 0.0), true)
    }

    pub(crate) fn of(framing: Framing, viewport: Viewport, whole_stage: bool) -> Self {
        let (area, (top, bottom)) = (viewport.play_area, framing.action);
        let scale_for = |view_width: f32| {
            let scale = (area.width() / view_width).min(area.height() / (bottom - top));
            // The world is a whole number of CSS pixels wide, so that scenery tiles without a seam.
            (scale.max(LEAST_SCALE) * WIDTH + 0.001).floor() / WIDTH
        };
        let close = scale_for(framing.narrowest_view);
        let follows = !whole_stage && viewport.width / close <= WIDEST_FOLLOWING_VIEW;
        Self {
            framing,
            viewport,
            scale: if follows { close } else { scale_for(WIDTH) },
            follows,
        }
    }

    /// CSS pixels to a world pixel.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Whether it shows only a part of the world's width, so that the camera has to move.
    pub fn follows(&self) -> bool {
        self.follows
    }

    /// The part of the viewport in which sprites can appear, in whole CSS pixels.
    pub fn canvas(&self) -> Rect {
        let reach = self.framing.reach;
        let screen = Rect::new(0.0, 0.0, self.viewport.width, self.viewport.height);
        let [left, right] = if self.follows {
            [screen.left, screen.right]
        } else {
            [reach.left, reach.right].map(|x| self.screen_x(x - WIDTH / 2.0).round())
        };
        let [top, bottom] = [reach.top, reach.bottom].map(|y| self.screen_y(y).round());
        Rect::new(left, top, right, bottom).within(screen)
    }

    /// The width of the world that the play area holds.
    pub(crate) fn view_width(&self) -> f32 {
        self.viewport.play_area.width() / self.scale
    }

    /// Where something shows that is `offset` world pixels to the right of the camera.
    pub(crate) fn screen_x(&self, offset: f32) -> f32 {
        let area = self.viewport.play_area;
        (area.left + area.right) / 2.0 + offset * self.scale
    }

    pub(crate) fn screen_y(&self, y: f32) -> f32 {
        let (area, (top, bottom)) = (self.viewport.play_area, self.framing.action);
        let spare = area.height() - (bottom - top) * self.scale;
        let above = (spare * self.framing.headroom).min(MOST_HEADROOM * self.scale);
        area.top + above + (y - top) * self.scale
    }

    /// The part of the world that shows in `rect` of the screen, with the camera at `centre`.
    pub(crate) fn world_in(&self, rect: Rect, centre: f32) -> Rect {
        let x = |x: f32| centre + (x - self.screen_x(0.0)) / self.scale;
        let y = |y: f32| (y - self.screen_y(0.0)) / self.scale;
        Rect::new(x(rect.left), y(rect.top), x(rect.right), y(rect.bottom))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::GameKind;

    const GAMES: [GameKind; 2] = [GameKind::CoinRush, GameKind::Raccoon];

    #[test]
    fn an_upright_phone_follows_at_well_over_six_tenths() {
        for game in GAMES {
            for (width, height) in [(390.0, 844.0), (390.0, 664.0), (375.0, 553.0)] {
                let pads = if game.is_tap_only() { 0.0 } else { 130.0 };
                let shot = Shot::new(
                    game.staging(),
                    Viewport::inset(width, height, 52.0, pads),
                    false,
                );
                assert!(shot.follows() && shot.scale() >= 0.64, "{shot:?}");
            }
        }
    }

    #[test]
    fn a_screen_with_no_room_still_has_a_scale() {
        for game in GAMES {
            let shot = Shot::new(
                game.staging(),
                Viewport::inset(0.0, 0.0, 52.0, 130.0),
                false,
            );
            assert!(shot.scale() > 0.0 && shot.canvas().left.is_finite());
        }
    }

    proptest! {
        #![proptest_config(crate::engine::testing::seeded(256))]

        #[test]
        fn the_action_lies_in_the_play_area_and_the_view_is_never_unfairly_narrow(
            width in 280.0f32..4000.0,
            height in 280.0f32..2400.0,
            top in 0.0f32..100.0,
            bottom in 0.0f32..140.0,
            whole_stage: bool,
        ) {
            for game in GAMES {
                let shot = Shot::new(game.staging(), Viewport::inset(width, height, top, bottom), whole_stage);
                let (highest, lowest) = shot.framing.action;
                prop_assert!(shot.screen_y(highest) >= top - 0.1);
                prop_assert!(shot.screen_y(lowest) <= height - bottom + 0.1);
                let least = if shot.follows() { shot.framing.narrowest_view } else { WIDTH };
                prop_assert!(shot.view_width() >= least - 0.1);
                prop_assert!(!(whole_stage && shot.follows()));
                let canvas = shot.canvas();
                prop_assert_eq!(canvas.within(Rect::new(0.0, 0.0, width, height)), canvas);
            }
        }
    }
}

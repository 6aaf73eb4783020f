//! The layers of scenery behind the sprites, and where each lies on a screen.

use super::shot::WIDTH;
use super::{Quality, Rect, Shot};

/// The width of a layer that stands still, which covers a screen of 32:9.
const STILL_WIDTH: f32 = 2560.0;

/// The backdrop behind the sprites.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scenery {
    /// Its files are `art/backdrops/NAME-0.svg` (the sky) and onwards, one for each [`Layer`].
    pub name: &'static str,
    /// How far the nearest strip has scrolled left, in pixels.
    pub scroll: f32,
}

/// One depth of a game's backdrops. Its heights are the world's, and so is its file's `viewBox`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer {
    top: f32,
    bottom: f32,
    /// How fast it moves against the course. A multiple of 0.1, so that all layers repeat together.
    rate: f32,
    /// Whether it only covers what lies beyond the world's sides.
    is_wings: bool,
    /// Below this it is shed.
    least_quality: Quality,
}

impl Layer {
    /// The heights between which there is scenery: enough for the whole stage on a tall phone.
    pub(crate) const HIGHEST: f32 = -1000.0;
    pub(crate) const LOWEST: f32 = 1600.0;

    /// A wide picture that stands still, centred on the play area.
    pub(crate) const SKY: Layer = Layer::strip(Layer::HIGHEST, Layer::LOWEST, 0.0);
    /// The same, for either side of the world. A camera that follows never shows it.
    pub(crate) const WINGS: Layer = Layer {
        is_wings: true,
        ..Layer::SKY
    };

    /// A picture as wide as the world, which repeats sideways.
    pub(crate) const fn strip(top: f32, bottom: f32, rate: f32) -> Self {
        Self {
            top,
            bottom,
            rate,
            is_wings: false,
            least_quality: Quality::Lowest,
        }
    }

    /// For a layer that tells no rule.
    pub(crate) const fn shed_below(self, least_quality: Quality) -> Self {
        Self {
            least_quality,
            ..self
        }
    }

    /// One that stands still costs a frame nothing, and so is never shed.
    pub fn shows(&self, shot: &Shot, quality: Quality) -> bool {
        quality >= self.least_quality || !self.moves(shot)
    }

    /// Whether it stays where it is, to spare the device. The course's own plane never does.
    pub fn is_frozen(&self, quality: Quality) -> bool {
        quality == Quality::Lowest && self.rate < 1.0
    }

    pub fn file(backdrop: &str, depth: usize) -> String {
        format!("art/backdrops/{backdrop}-{depth}.svg")
    }

    fn repeats(&self) -> bool {
        self.rate > 0.0
    }

    /// Whether its shift can change during `shot`.
    pub fn moves(&self, shot: &Shot) -> bool {
        self.repeats() && (shot.follows() || shot.framing.scrolls)
    }

    /// The part of its copies that can ever be on the screen, in whole CSS pixels.
    pub fn area(&self, shot: &Shot) -> Rect {
        let tile = self.tile(shot);
        let spare = if self.repeats() { tile.width() } else { 0.0 };
        let width = (shot.viewport.width + spare).ceil();
        let rows = Rect::new(0.0, tile.top.floor(), width, tile.bottom.ceil());
        rows.within(Rect::new(0.0, 0.0, width, shot.viewport.height.ceil()))
    }

    /// Where its first copy lies before any shift, in CSS pixels.
    pub fn tile(&self, shot: &Shot) -> Rect {
        let [top, bottom] = [self.top, self.bottom].map(|y| shot.screen_y(y));
        if self.repeats() {
            return Rect::new(0.0, top, (WIDTH * shot.scale()).round(), bottom);
        }
        let [left, right] = [-0.5, 0.5].map(|side| shot.screen_x(side * STILL_WIDTH));
        Rect::new(left, top, right, bottom)
    }

    /// How many copies, side by side, cover the screen at any shift.
    pub fn copies(&self, shot: &Shot) -> usize {
        if self.repeats() {
            (shot.viewport.width / self.tile(shot).width()).ceil() as usize + 1
        } else {
            usize::from(!(self.is_wings && shot.follows()))
        }
    }

    /// How far left its copies are moved, in CSS pixels and by less than one of them, once the
    /// course has gone by for `travel` world pixels. When `calm`, only the course's own plane moves.
    pub(crate) fn shift(&self, shot: &Shot, travel: f32, calm: bool) -> f32 {
        if !self.repeats() {
            return 0.0;
        }
        let rate = if calm { self.rate.floor() } else { self.rate };
        let left = shot.screen_x(-WIDTH / 2.0 - travel * rate);
        (-left).rem_euclid(self.tile(shot).width())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameKind;
    use crate::scene::Viewport;

    #[test]
    fn each_file_is_drawn_for_its_layers_place() {
        for game in GameKind::ALL {
            for name in game.staging().backdrops {
                for (layer, file) in game
                    .staging()
                    .layers
                    .iter()
                    .zip(game.staging().scenery_files(name))
                {
                    let width = if layer.repeats() { WIDTH } else { STILL_WIDTH };
                    let (left, height) = ((WIDTH - width) / 2.0, layer.bottom - layer.top);
                    let view_box = format!("viewBox=\"{left} {} {width} {height}\"", layer.top);
                    let svg = std::fs::read_to_string(format!("public/{file}")).unwrap();
                    assert!(svg.contains(&view_box), "{file} needs {view_box}");
                }
            }
        }
    }

    #[test]
    fn scenery_reaches_every_edge_of_every_screen() {
        let screens = [
            (320.0, 568.0),
            (390.0, 844.0),
            (360.0, 840.0),
            (820.0, 1180.0),
            (750.0, 342.0),
            (2560.0, 1080.0),
        ];
        for game in [GameKind::CoinRush, GameKind::Raccoon] {
            for ((width, height), whole) in screens.iter().flat_map(|&it| [(it, false), (it, true)])
            {
                let shot = Shot::new(
                    game.staging(),
                    Viewport::inset(width, height, 52.0, 0.0),
                    whole,
                );
                let screen = Rect::new(0.0, 0.0, width, height);
                assert_eq!(Layer::SKY.tile(&shot).within(screen), screen);
                for layer in game.staging().layers.iter().filter(|layer| layer.repeats()) {
                    let length = layer.tile(&shot).width() * layer.copies(&shot) as f32;
                    for travel in (0..9600).step_by(37) {
                        let shift = layer.shift(&shot, travel as f32, false);
                        assert!(shift >= 0.0 && length - shift >= width);
                        assert!(layer.area(&shot).width() - shift >= width);
                    }
                }
            }
        }
    }

    #[test]
    fn only_distant_layers_that_move_are_shed() {
        let shed = |game: GameKind, viewport| {
            let shot = Shot::new(game.staging(), viewport, false);
            [Quality::Medium, Quality::Low, Quality::Lowest].map(|quality| {
                let layers = game.staging().layers;
                Vec::from_iter((0..layers.len()).filter(|&it| !layers[it].shows(&shot, quality)))
            })
        };
        let phone = Viewport::UPRIGHT_PHONE;
        assert_eq!(
            shed(GameKind::CoinRush, phone),
            [vec![], vec![1], vec![1, 2]]
        );
        assert_eq!(shed(GameKind::Raccoon, phone), [vec![], vec![1], vec![1]]);
        let desktop = Viewport::inset(1280.0, 720.0, 52.0, 0.0);
        assert_eq!(shed(GameKind::CoinRush, desktop).concat(), [0; 0]);
    }

    #[test]
    fn the_ground_keeps_its_place_in_the_world_and_calm_stills_the_rest() {
        let shot = Shot::new(GameKind::CoinRush.staging(), Viewport::UPRIGHT_PHONE, false);
        for calm in [false, true] {
            let moved = |rate| {
                let shift = |travel| Layer::strip(0.0, 640.0, rate).shift(&shot, travel, calm);
                ((shift(100.0) - shift(0.0)) / shot.scale()).round()
            };
            assert_eq!(
                [1.0, 0.5].map(moved),
                [100.0, if calm { 0.0 } else { 50.0 }]
            );
        }
    }
}

//! Paints a draw list on a canvas.

use ringtail_arcade::game::GameKind;
use ringtail_arcade::game::units::{WORLD_HEIGHT, WORLD_WIDTH};
use ringtail_arcade::scene::{Art, Sheet, Sprite, Stage};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::atlas::{self, Raster};
use super::dom::window;

/// Four device pixels to a world pixel cover a 4K screen, and bound the bitmaps' memory.
const MAX_WIDTH: f64 = 4.0 * WORLD_WIDTH as f64;

pub struct Painter {
    game: GameKind,
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    images: Vec<HtmlImageElement>,
    /// Empty until the first [`Painter::fit`].
    rasters: Vec<Raster>,
    unprepared: Vec<Art>,
    /// Device pixels for each world pixel.
    scale: f64,
}

impl Painter {
    /// `images` start with those of [`Sheet::used_by`], and must have loaded.
    pub fn new(canvas: HtmlCanvasElement, game: GameKind, images: Vec<HtmlImageElement>) -> Self {
        Self {
            game,
            context: atlas::context(&canvas),
            canvas,
            images,
            rasters: Vec::new(),
            unprepared: Vec::new(),
            scale: 0.0,
        }
    }

    /// Matches the canvas to its size on screen, and drops the bitmaps if that changed.
    pub fn fit(&mut self) {
        let width = f64::from(self.canvas.client_width()) * window().device_pixel_ratio();
        let width = width.round().clamp(1.0, MAX_WIDTH);
        let scale = width / f64::from(WORLD_WIDTH);
        if scale == self.scale {
            return;
        }
        self.scale = scale;
        self.canvas.set_width(width as u32);
        self.canvas
            .set_height((f64::from(WORLD_HEIGHT) * scale).round() as u32);
        let sheets = Sheet::used_by(self.game).iter().zip(&self.images);
        self.rasters =
            Vec::from_iter(sheets.map(|(&sheet, image)| Raster::new(sheet, image, scale)));
        self.unprepared = Art::used_by(self.game);
    }

    /// In device pixels.
    pub fn width(&self) -> u32 {
        (f64::from(WORLD_WIDTH) * self.scale).round() as u32
    }

    pub fn paint(&self, stage: &Stage) {
        let [width, height] = [WORLD_WIDTH, WORLD_HEIGHT].map(|side| f64::from(side) * self.scale);
        self.context
            .clear_rect(0.0, 0.0, width.ceil(), height.ceil());
        let (shake_x, shake_y) = stage.shake();
        let mut opacity = None;
        for sprite in stage.sprites() {
            let Some(raster) = self.raster(sprite.art) else {
                continue;
            };
            if opacity.replace(sprite.opacity) != Some(sprite.opacity) {
                self.context.set_global_alpha(sprite.opacity.into());
            }
            let [x, y] =
                [sprite.x + shake_x, sprite.y + shake_y].map(|at| f64::from(at) * self.scale);
            let (left, top) = (-raster.cell_width / 2.0, -raster.cell_height / 2.0);
            if sprite.is_plain() && !raster.is_enlarged {
                // On whole pixels this is a straight copy, far cheaper than a filtered one.
                self.copy(raster, sprite.art, (x + left).round(), (y + top).round());
            } else {
                self.transform(raster, sprite, x, y);
                self.copy(raster, sprite.art, left, top);
                let _ = self.context.reset_transform();
            }
        }
    }

    /// Maps the raster's pixels, centred on the origin, to the sprite's place on the canvas.
    fn transform(&self, raster: &Raster, sprite: &Sprite, x: f64, y: f64) {
        let fit = f64::from(raster.sheet.layout().cell_width) * self.scale / raster.cell_width;
        let [wide, tall] = [sprite.scale_x, sprite.scale_y].map(|scale| f64::from(scale) * fit);
        // The browser's sine spares the download one of its own.
        let (sin, cos) = match f64::from(sprite.rotation) {
            0.0 => (0.0, 1.0),
            angle => (js_sys::Math::sin(angle), js_sys::Math::cos(angle)),
        };
        let _ = self
            .context
            .set_transform(cos * wide, sin * wide, -sin * tall, cos * tall, x, y);
    }

    fn copy(&self, raster: &Raster, art: Art, x: f64, y: f64) {
        let _ = self
            .context
            .draw_image_with_html_canvas_element(raster.bitmap(art), x, y);
    }

    fn raster(&self, art: Art) -> Option<&Raster> {
        self.rasters.iter().find(|raster| raster.sheet == art.sheet)
    }

    /// Rasterises one picture ahead of need. False if none was left.
    pub fn prepare_next(&mut self) -> bool {
        while let Some(art) = self.unprepared.pop() {
            if let Some(raster) = self.raster(art).filter(|raster| !raster.has(art)) {
                raster.bitmap(art);
                return true;
            }
        }
        false
    }
}

//! Paints a draw list on a canvas.

use ringtail_arcade::game::units::{WORLD_HEIGHT, WORLD_WIDTH};
use ringtail_arcade::scene::{Sheet, Sprite, Stage};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::atlas::{self, Raster};
use super::dom::window;

/// Four device pixels to a world pixel cover a 4K screen, and keep sheets within canvas limits.
const MAX_WIDTH: f64 = 4.0 * WORLD_WIDTH as f64;

pub struct Painter {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// One for each of [`Sheet::ALL`]; empty until the first [`Painter::fit`].
    rasters: Vec<Raster>,
    /// Device pixels for each world pixel.
    scale: f64,
    look: u8,
}

impl Painter {
    pub fn new(canvas: HtmlCanvasElement) -> Self {
        Self {
            context: atlas::context(&canvas),
            canvas,
            rasters: Vec::new(),
            scale: 0.0,
            look: 0,
        }
    }

    /// Matches the canvas to its size on screen, and rasterises `sheets` again if anything changed.
    pub fn fit(&mut self, sheets: &[HtmlImageElement], look: u8) {
        let width = f64::from(self.canvas.client_width()) * window().device_pixel_ratio();
        let width = width.round().clamp(1.0, MAX_WIDTH);
        let scale = width / f64::from(WORLD_WIDTH);
        if (scale, look) == (self.scale, self.look) {
            return;
        }
        (self.scale, self.look) = (scale, look);
        self.canvas.set_width(width as u32);
        self.canvas
            .set_height((f64::from(WORLD_HEIGHT) * scale).round() as u32);
        let rasterise = |(sheet, image)| Raster::new(sheet, image, scale, look);
        self.rasters = Sheet::ALL.into_iter().zip(sheets).map(rasterise).collect();
    }

    pub fn paint(&self, stage: &Stage) {
        let _ = self.context.reset_transform();
        let [width, height] = [WORLD_WIDTH, WORLD_HEIGHT].map(|side| f64::from(side) * self.scale);
        self.context
            .clear_rect(0.0, 0.0, width.ceil(), height.ceil());
        let (shake_x, shake_y) = stage.shake();
        for &sprite in stage.sprites() {
            self.draw(Sprite {
                x: sprite.x + shake_x,
                y: sprite.y + shake_y,
                ..sprite
            });
        }
    }

    fn draw(&self, sprite: Sprite) {
        let Some(raster) = self.rasters.get(sprite.art.sheet as usize) else {
            return;
        };
        let layout = sprite.art.sheet.layout();
        let (width, height) = (raster.cell_width, raster.cell_height);
        let scale_x = f64::from(sprite.scale_x) * f64::from(layout.cell_width) * self.scale / width;
        let scale_y =
            f64::from(sprite.scale_y) * f64::from(layout.cell_height) * self.scale / height;
        let (x, y) = (
            f64::from(sprite.x) * self.scale,
            f64::from(sprite.y) * self.scale,
        );
        // The browser's sine spares the download one of its own.
        let (sin, cos) = match f64::from(sprite.rotation) {
            0.0 => (0.0, 1.0),
            angle => (js_sys::Math::sin(angle), js_sys::Math::cos(angle)),
        };
        let context = &self.context;
        let _ = context.set_transform(
            cos * scale_x,
            sin * scale_x,
            -sin * scale_y,
            cos * scale_y,
            x,
            y,
        );
        context.set_global_alpha(f64::from(sprite.opacity));
        let (left, top) = raster.corner(sprite.art);
        let _ = context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &raster.bitmap,
                left,
                top,
                width,
                height,
                -width / 2.0,
                -height / 2.0,
                width,
                height,
            );
    }
}

//! Paints a stage's sprites and tags on a canvas.

use std::rc::Rc;

use js_sys::Math;
use ringtail_arcade::games::Decor;
use ringtail_arcade::scene::{Art, NameTag, Quality, Shot, Sprite, Stage};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::atlas::{self, Raster};
use super::name_tags::NameTags;

/// A frame's cost grows with the canvas's pixels, and a third to each CSS pixel is hard to see.
const MAX_PIXEL_RATIO: f64 = 2.0;
/// Four pixels to a world pixel cover a 4K screen, and bound the bitmaps' memory.
const MAX_SCALE: f64 = 4.0;
/// With fewer pixels to a world pixel, a raccoon is hard to make out.
const MIN_SCALE: f64 = 0.45;
const COARSE_RATIO: f64 = 0.5;

pub struct Painter {
    decor: Decor,
    canvas: HtmlCanvasElement,
    pen: Pen,
    images: Vec<HtmlImageElement>,
    /// At full quality. Empty until the first [`Painter::fit`].
    originals: Vec<Rc<Raster>>,
    original_scale: f64,
    unprepared: Vec<Art>,
    quality: Quality,
    /// What it was last fitted to, with the pixel ratio of full quality.
    fitted: Option<(Shot, f64)>,
    /// The canvas's pixels to a CSS pixel.
    ratio: f64,
    /// At the canvas's scale.
    rasters: Vec<Rc<Raster>>,
    tags: NameTags,
    /// The canvas's pixels: to a world pixel, and in all.
    scale: f64,
    size: (u32, u32),
}

impl Painter {
    /// `images` start with those of [`Decor::sheets`], and must have loaded.
    pub fn new(canvas: HtmlCanvasElement, decor: Decor, images: Vec<HtmlImageElement>) -> Self {
        Self {
            decor,
            pen: Pen::new(&canvas),
            canvas,
            images,
            originals: Vec::new(),
            original_scale: 0.0,
            fitted: None,
            ratio: 0.0,
            rasters: Vec::new(),
            unprepared: Vec::new(),
            quality: Quality::Full,
            tags: NameTags::new(1.0),
            scale: 0.0,
            size: (0, 0),
        }
    }

    /// Paints for `shot` from now on, and drops the bitmaps if their scale changed.
    pub fn fit(&mut self, shot: Shot, device_pixel_ratio: f64) {
        let css_scale = f64::from(shot.scale());
        let ratio = device_pixel_ratio
            .min(MAX_PIXEL_RATIO)
            .min(MAX_SCALE / css_scale);
        let scale = css_scale * ratio;
        if scale != self.original_scale {
            self.original_scale = scale;
            let sheets = self.decor.sheets().into_iter().zip(&self.images);
            let raster = |(sheet, image)| Rc::new(Raster::new(sheet, image, scale));
            self.originals = sheets.map(raster).collect();
            self.unprepared = self.decor.pictures();
        }
        self.fitted = Some((shot, ratio));
        self.resize(&shot, ratio);
    }

    /// Resizing blanks the canvas, so a change of quality waits for a frame that fills it again.
    fn keep_to(&mut self, quality: Quality) {
        self.quality = quality;
        let Some((shot, full)) = self.fitted else {
            return;
        };
        let least = full.min(MIN_SCALE / f64::from(shot.scale()));
        let ratio = quality.pixel_ratio(full).max(least);
        if ratio != self.ratio {
            self.resize(&shot, ratio);
        }
    }

    fn resize(&mut self, shot: &Shot, ratio: f64) {
        let pixels = |length: f32| (f64::from(length) * ratio).round().max(1.0) as u32;
        self.size = (
            pixels(shot.canvas().width()),
            pixels(shot.canvas().height()),
        );
        self.canvas.set_width(self.size.0);
        self.canvas.set_height(self.size.1);
        // Without a GPU, smoothing so few pixels over the screen costs more than drawing them.
        let _ = (self.canvas.class_list()).toggle_with_force("coarse", ratio <= COARSE_RATIO);
        // Sizing a canvas resets its context.
        self.pen = Pen::new(&self.canvas);
        self.tags = NameTags::new(ratio * f64::from(NameTag::zoom(shot.scale())));
        (self.ratio, self.scale) = (ratio, f64::from(shot.scale()) * ratio);
        self.rasters.clone_from(&self.originals);
        if self.scale != self.original_scale {
            for raster in &mut self.rasters {
                *raster = Rc::new(raster.shrunk(self.scale));
            }
        }
    }

    pub fn paint(&mut self, stage: &Stage) {
        self.keep_to(stage.quality());
        let (view, (shake_x, shake_y), scale) =
            (stage.canvas_in_world(), stage.shake(), self.scale);
        let place = |x: f32, y: f32| {
            [x + shake_x - view.left, y + shake_y - view.top].map(|at| f64::from(at) * scale)
        };
        let (behind, in_front) = stage.sprites_around_tags();
        self.pen.clear(self.size);
        for sprite in behind {
            self.paint_sprite(sprite, place(sprite.x, sprite.y));
        }
        for (index, tag) in stage.tags().iter().enumerate() {
            if tag.opacity > 0.0 {
                let (bitmap, size) = self.tags.bitmap(index, tag);
                self.pen
                    .copy(bitmap, size, place(tag.x, tag.y), tag.opacity);
            }
        }
        for sprite in in_front {
            self.paint_sprite(sprite, place(sprite.x, sprite.y));
        }
    }

    fn paint_sprite(&mut self, sprite: &Sprite, [x, y]: [f64; 2]) {
        let Some(raster) = raster_of(&self.rasters, sprite.art) else {
            return;
        };
        let (layout, bitmap) = (raster.sheet.layout(), raster.bitmap(sprite.art));
        let size = [raster.cell_width, raster.cell_height];
        if sprite.is_plain() && !layout.is_enlarged() {
            return self.pen.copy(bitmap, size, [x, y], sprite.opacity);
        }
        let fit = f64::from(layout.cell_width) * self.scale / raster.cell_width;
        let [wide, tall] = [sprite.scale_x, sprite.scale_y].map(|scale| f64::from(scale) * fit);
        let [sin, cos] = [Math::sin, Math::cos].map(|part| part(sprite.rotation.into()));
        let matrix = [cos * wide, sin * wide, -sin * tall, cos * tall, x, y];
        self.pen.warp(bitmap, size, matrix, sprite.opacity);
    }

    /// Rasterises one picture ahead of need. False if none was left, or the device has no time for it.
    pub fn prepare_next(&mut self) -> bool {
        if self.quality <= Quality::Low {
            return false;
        }
        while let Some(art) = self.unprepared.pop() {
            if let Some(raster) = raster_of(&self.rasters, art).filter(|it| !it.has(art)) {
                raster.bitmap(art);
                return true;
            }
        }
        false
    }
}

fn raster_of(rasters: &[Rc<Raster>], art: Art) -> Option<&Rc<Raster>> {
    rasters.iter().find(|raster| raster.sheet == art.sheet)
}

/// A context that remembers its state, since each call into the browser costs more than the
/// arithmetic of a whole sprite.
struct Pen {
    context: CanvasRenderingContext2d,
    opacity: f32,
    is_warped: bool,
}

impl Pen {
    fn new(canvas: &HtmlCanvasElement) -> Self {
        Self {
            context: atlas::context(canvas),
            opacity: 1.0,
            is_warped: false,
        }
    }

    fn clear(&mut self, (width, height): (u32, u32)) {
        self.straighten();
        self.context
            .clear_rect(0.0, 0.0, width.into(), height.into());
    }

    /// Centres `bitmap` on the nearest whole pixel: a straight copy, far cheaper than a filtered one.
    fn copy(&mut self, bitmap: &HtmlCanvasElement, size: [f64; 2], at: [f64; 2], opacity: f32) {
        self.straighten();
        let corner = [0, 1].map(|axis| (at[axis] - size[axis] / 2.0).round());
        self.draw(bitmap, corner, opacity);
    }

    /// Draws `bitmap`, centred on the origin, through `matrix`.
    fn warp(&mut self, bitmap: &HtmlCanvasElement, size: [f64; 2], matrix: [f64; 6], opacity: f32) {
        let [a, b, c, d, e, f] = matrix;
        let _ = self.context.set_transform(a, b, c, d, e, f);
        self.is_warped = true;
        self.draw(bitmap, size.map(|side| -side / 2.0), opacity);
    }

    fn straighten(&mut self) {
        if std::mem::take(&mut self.is_warped) {
            let _ = self.context.reset_transform();
        }
    }

    fn draw(&mut self, bitmap: &HtmlCanvasElement, [x, y]: [f64; 2], opacity: f32) {
        if std::mem::replace(&mut self.opacity, opacity) != opacity {
            self.context.set_global_alpha(opacity.into());
        }
        let _ = self
            .context
            .draw_image_with_html_canvas_element(bitmap, x, y);
    }
}

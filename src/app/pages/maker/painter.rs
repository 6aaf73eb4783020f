//! Paints an editor's [`Drawing`] on a canvas.

use js_sys::Array;
use ringtail_arcade::maker::{Drawing, Ink, Line, Window};
use ringtail_arcade::scene::{Rect, Sheet, Sprite};
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use crate::app::browser::atlas::{self, Raster};

const MAX_PIXEL_RATIO: f64 = 2.0;
/// Under every line, so that it shows against any scenery.
const OUTLINE: &str = "#120e2e80";
const OUTLINE_WIDTH: f64 = 4.0;
const DOT_WIDTH: f64 = 10.0;

pub struct Painter {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    images: Vec<(Sheet, HtmlImageElement)>,
    rasters: Vec<Raster>,
    /// The canvas's pixels to a pixel of course.
    scale: f64,
}

impl Painter {
    /// `images` are those of `sheets`, and must have loaded.
    pub fn new(canvas: HtmlCanvasElement, sheets: &[Sheet], images: Vec<HtmlImageElement>) -> Self {
        Self {
            context: atlas::context(&canvas),
            canvas,
            images: sheets.iter().copied().zip(images).collect(),
            rasters: Vec::new(),
            scale: 0.0,
        }
    }

    pub fn paint(&mut self, drawing: &Drawing, window: Window, device_pixel_ratio: f64) {
        self.fit(window, device_pixel_ratio.min(MAX_PIXEL_RATIO));
        let (context, scale, area) = (&self.context, self.scale, window.frame());
        let [left, top] = [area.left, area.top].map(|side| -f64::from(side) * scale);
        let look_at_course = || {
            let _ = context.set_transform(scale, 0.0, 0.0, scale, left, top);
            context.set_global_alpha(1.0);
        };
        let _ = context.reset_transform();
        let [width, height] = [self.canvas.width(), self.canvas.height()].map(f64::from);
        context.clear_rect(0.0, 0.0, width, height);

        look_at_course();
        for (ink, wash) in &drawing.washes {
            self.fill(*ink, *wash);
        }
        drawing.trails.iter().for_each(|line| self.stroke(line));
        for sprite in &drawing.sprites {
            let (x, y) = (f64::from(sprite.x), f64::from(sprite.y));
            self.stamp(sprite, (left + x * scale, top + y * scale));
        }
        look_at_course();
        drawing.marks.iter().for_each(|line| self.stroke(line));
    }

    fn fit(&mut self, window: Window, ratio: f64) {
        let pixels = |length: f32| (f64::from(length) * ratio).round() as u32;
        let (width, height) = (pixels(window.size().0), pixels(window.size().1));
        if (width, height) != (self.canvas.width(), self.canvas.height()) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        let scale = f64::from(window.shot().scale()) * ratio;
        if std::mem::replace(&mut self.scale, scale) != scale {
            let images = self.images.iter();
            self.rasters = Vec::from_iter(images.map(|(sheet, it)| Raster::new(*sheet, it, scale)));
        }
    }

    /// Centres `sprite` on a pixel of the canvas.
    fn stamp(&self, sprite: &Sprite, (x, y): (f64, f64)) {
        let Some(raster) = self.rasters.iter().find(|it| it.sheet == sprite.art.sheet) else {
            return;
        };
        let layout = raster.sheet.layout();
        let fit = match layout.is_enlarged() {
            true => f64::from(layout.cell_width) * self.scale / raster.cell_width,
            false => 1.0,
        };
        let [wide, tall] = [sprite.scale_x, sprite.scale_y].map(|scale| f64::from(scale) * fit);
        let (sin, cos) = f64::from(sprite.rotation).sin_cos();
        let [a, b, c, d] = [cos * wide, sin * wide, -sin * tall, cos * tall];
        let _ = self.context.set_transform(a, b, c, d, x.round(), y.round());
        self.context.set_global_alpha(sprite.opacity.into());
        let [left, top] = [raster.cell_width, raster.cell_height].map(|side| -(side / 2.0).round());
        let bitmap = raster.bitmap(sprite.art);
        let _ = (self.context).draw_image_with_html_canvas_element(bitmap, left, top);
    }

    fn fill(&self, ink: Ink, wash: Rect) {
        let (context, (colour, radius, _)) = (&self.context, style(ink));
        let [left, top, right, bottom] =
            [wash.left, wash.top, wash.right, wash.bottom].map(f64::from);
        let radius = radius
            .min((right - left) / 2.0)
            .min((bottom - top) / 2.0)
            .max(0.0);
        let corners = [
            (right, top),
            (right, bottom),
            (left, bottom),
            (left, top),
            (right, top),
        ];
        context.begin_path();
        context.move_to(left + radius, top);
        for pair in corners.windows(2) {
            let _ = context.arc_to(pair[0].0, pair[0].1, pair[1].0, pair[1].1, radius);
        }
        context.set_fill_style_str(colour);
        context.fill();
    }

    fn stroke(&self, line: &Line) {
        let (context, (colour, width, dashes)) = (&self.context, style(line.ink));
        context.begin_path();
        for &(x, y) in &line.points {
            context.line_to(x.into(), y.into());
        }
        // One point alone is a dot.
        let mut width = width;
        if let [(x, y)] = line.points[..] {
            context.line_to(f64::from(x) + 0.1, y.into());
            width = DOT_WIDTH;
        }
        let dashes = Array::from_iter(dashes.iter().copied().map(JsValue::from));
        let _ = context.set_line_dash(&dashes);
        let outline = (!matches!(line.ink, Ink::Path | Ink::Rule))
            .then_some((OUTLINE, width + OUTLINE_WIDTH));
        for (colour, width) in outline.into_iter().chain([(colour, width)]) {
            context.set_stroke_style_str(colour);
            context.set_line_width(width);
            context.stroke();
        }
    }
}

/// A colour, and a wash's corner radius or a line's width and dashes, in pixels of course.
fn style(ink: Ink) -> (&'static str, f64, &'static [f64]) {
    match ink {
        Ink::Outside => ("#120e2e59", 0.0, &[]),
        Ink::Stretch => ("#5ee6b038", 0.0, &[]),
        Ink::Lane => ("#120e2ebb", 18.0, &[]),
        Ink::Rule => ("#fff4e030", 2.0, &[]),
        Ink::Good => ("#2fb593", 18.0, &[]),
        Ink::Dull => ("#8f8aa8", 18.0, &[]),
        Ink::Deadly => ("#c94a55", 3.0, &[]),
        Ink::Path => ("#ffb3a8b0", 4.0, &[10.0, 12.0]),
        Ink::Test => ("#fff4e0", 4.0, &[]),
        Ink::Way => ("#5ee6b0", 7.0, &[]),
        Ink::Blocked => ("#ff7a6b", 9.0, &[]),
        Ink::Pointer => ("#5ee6b0", 5.0, &[]),
    }
}

//! Rasterises each cell of a sprite sheet once for a given scale.

use std::cell::OnceCell;
use std::rc::Rc;

use ringtail_arcade::scene::{Art, Sheet};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::dom::create;

const ENLARGEMENT: f64 = 1.5;

pub fn context(canvas: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    canvas
        .get_context("2d")
        .ok()
        .flatten()
        .unwrap_throw()
        .unchecked_into()
}

/// One sheet as bitmaps. Each is made when first asked for, since all of them at once would hold
/// up the first frame, and every step of a resize.
pub struct Raster {
    pub sheet: Sheet,
    /// Whole pixels, so that no cell bleeds into its neighbour.
    pub cell_width: f64,
    pub cell_height: f64,
    image: HtmlImageElement,
    /// Shrinking a bitmap that it has is far quicker than drawing from SVG again.
    larger: Option<Rc<Raster>>,
    cells: Vec<OnceCell<HtmlCanvasElement>>,
}

impl Raster {
    /// `scale` is the canvas's pixels for each world pixel.
    pub fn new(sheet: Sheet, image: &HtmlImageElement, scale: f64) -> Self {
        Self::of(sheet, image, None, scale)
    }

    /// The same pictures at a `scale` that is at least half of its own.
    pub fn shrunk(self: &Rc<Self>, scale: f64) -> Self {
        Self::of(self.sheet, &self.image, Some(self.clone()), scale)
    }

    fn of(sheet: Sheet, image: &HtmlImageElement, larger: Option<Rc<Raster>>, scale: f64) -> Self {
        let layout = sheet.layout();
        let scale = if layout.is_enlarged() {
            scale * ENLARGEMENT
        } else {
            scale
        };
        Self {
            sheet,
            cell_width: (f64::from(layout.cell_width) * scale).round().max(1.0),
            cell_height: (f64::from(layout.cell_height) * scale).round().max(1.0),
            image: image.clone(),
            larger,
            cells: vec![OnceCell::new(); layout.cells().into()],
        }
    }

    pub fn has(&self, art: Art) -> bool {
        self.cells[usize::from(art.cell)].get().is_some()
    }

    pub fn bitmap(&self, art: Art) -> &HtmlCanvasElement {
        self.cells[usize::from(art.cell)].get_or_init(|| self.rasterise(art))
    }

    fn rasterise(&self, art: Art) -> HtmlCanvasElement {
        let (layout, (column, row)) = (self.sheet.layout(), art.column_and_row());
        let bitmap: HtmlCanvasElement = create("canvas");
        bitmap.set_width(self.cell_width as u32);
        bitmap.set_height(self.cell_height as u32);
        let context = context(&bitmap);
        let _ = match self.larger.as_ref().filter(|it| it.has(art)) {
            None => context.draw_image_with_html_image_element_and_dw_and_dh(
                &self.image,
                -self.cell_width * f64::from(column),
                -self.cell_height * f64::from(row),
                self.cell_width * f64::from(layout.columns),
                self.cell_height * f64::from(layout.rows),
            ),
            Some(larger) => context.draw_image_with_html_canvas_element_and_dw_and_dh(
                larger.bitmap(art),
                0.0,
                0.0,
                self.cell_width,
                self.cell_height,
            ),
        };
        bitmap
    }
}

impl Drop for Raster {
    /// Frees the pixels now: Safari caps canvas memory and collects it late.
    fn drop(&mut self) {
        for bitmap in self.cells.iter().filter_map(OnceCell::get) {
            bitmap.set_width(0);
        }
    }
}

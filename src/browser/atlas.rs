//! Loads SVG art, and rasterises sprite sheets once for a given scale.

use ringtail_arcade::scene::{Art, Sheet};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::dom::create;

const ENLARGEMENT: f64 = 1.5;

/// Starts loading a picture. `file` is relative to the site's root.
pub fn image(file: &str) -> HtmlImageElement {
    let image: HtmlImageElement = create("img");
    image.set_src(file);
    image
}

pub fn context(canvas: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    canvas
        .get_context("2d")
        .ok()
        .flatten()
        .unwrap_throw()
        .unchecked_into()
}

/// One sheet as a bitmap. Cells are whole pixels, so that none bleeds into its neighbour.
pub struct Raster {
    pub sheet: Sheet,
    /// Whether it has more pixels than the screen, for sprites that are drawn larger than life.
    pub is_enlarged: bool,
    pub bitmap: HtmlCanvasElement,
    pub cell_width: f64,
    pub cell_height: f64,
}

impl Raster {
    /// `scale` is device pixels for each world pixel.
    pub fn new(sheet: Sheet, image: &HtmlImageElement, scale: f64) -> Self {
        let layout = sheet.layout();
        let is_enlarged = matches!(sheet, Sheet::Raccoon | Sheet::Effects);
        let scale = if is_enlarged {
            scale * ENLARGEMENT
        } else {
            scale
        };
        let cell_width = (f64::from(layout.cell_width) * scale).round().max(1.0);
        let cell_height = (f64::from(layout.cell_height) * scale).round().max(1.0);
        let bitmap: HtmlCanvasElement = create("canvas");
        bitmap.set_width(cell_width as u32 * layout.columns);
        bitmap.set_height(cell_height as u32 * layout.rows);
        let _ = context(&bitmap).draw_image_with_html_image_element_and_dw_and_dh(
            image,
            0.0,
            0.0,
            cell_width * f64::from(layout.columns),
            cell_height * f64::from(layout.rows),
        );
        Self {
            sheet,
            is_enlarged,
            bitmap,
            cell_width,
            cell_height,
        }
    }

    /// The top left corner of `art` in the bitmap.
    pub fn corner(&self, art: Art) -> (f64, f64) {
        let (column, row) = art.column_and_row();
        (
            f64::from(column) * self.cell_width,
            f64::from(row) * self.cell_height,
        )
    }
}

impl Drop for Raster {
    /// Frees the pixels now: Safari caps canvas memory and collects it late.
    fn drop(&mut self) {
        self.bitmap.set_width(0);
    }
}

//! Draws a result as a picture: a square, or taller for a table.

use js_sys::{Array, Promise};
use ringtail_arcade::friends::{Place, Poster, ordinal};
use ringtail_arcade::route::brand;
use ringtail_arcade::scene::Art;
use ringtail_arcade::site;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement, HtmlImageElement,
};

use super::dom::create;
use super::pictures;

const SIZE: f64 = 1080.0;
const MIDDLE: f64 = SIZE / 2.0;
const MARGIN: f64 = 60.0;
const ART_HEIGHT: f64 = 675.0;
const CARD_TOP: f64 = 540.0;
const ROW_HEIGHT: f64 = 56.0;
const MEDAL_CELL: f64 = 96.0;

const NIGHT: &str = "#1b1740";
const VEIL: &str = "#1b1740a0";
const DUSK: &str = "#2b2057";
const VIOLET: &str = "#7a4488";
const PAPER: &str = "#fff4e0";
const GOLD: &str = "#ffc94a";
const MINT: &str = "#5ee6b0";
const LILAC: &str = "#cfc0f0";
const STEP_COLOURS: [&str; 3] = [GOLD, LILAC, "#ff7a6b"];

/// A PNG file. It fails if the art cannot be had.
pub async fn draw(poster: &Poster) -> Result<File, JsValue> {
    let art = loaded(&format!("art/card-{}.svg", poster.game.slug())).await?;
    let medals = loaded("art/medals.svg").await?;
    let canvas: HtmlCanvasElement = create("canvas");
    canvas.set_width(SIZE as u32);
    let (steps, rest) = poster
        .podium
        .split_at(poster.podium.len().min(STEP_COLOURS.len()));
    let extra = ROW_HEIGHT * rest.len() as f64 + if rest.is_empty() { 0.0 } else { 20.0 };
    canvas.set_height((SIZE + extra) as u32);
    let pen = Pen(canvas
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into());

    pen.0.set_fill_style_str(NIGHT);
    pen.0.fill_rect(0.0, 0.0, SIZE, SIZE + extra);
    if poster.cast.is_empty() {
        pen.0
            .draw_image_with_html_image_element_and_dw_and_dh(&art, 0.0, -40.0, SIZE, ART_HEIGHT)?;
    } else {
        pen.fairground().await?;
    }
    if poster.has_trophy {
        pen.0.set_fill_style_str(VEIL);
        pen.0.fill_rect(0.0, 0.0, SIZE, ART_HEIGHT);
    }
    pen.slab(MARGIN, CARD_TOP, SIZE - 2.0 * MARGIN, 455.0 + extra, DUSK)?;
    if poster.has_trophy {
        pen.trophy(&loaded("art/cups.svg").await?)?;
    }
    pen.cast(&poster.cast).await?;
    if poster.podium.is_empty() {
        pen.result(poster, &medals)?;
    } else {
        pen.podium(steps)?;
        pen.rows(rest)?;
    }
    let width = SIZE - 4.0 * MARGIN;
    pen.text(&poster.course, (MIDDLE, 905.0 + extra), 54.0, width, MINT)?;
    pen.text(&poster.about, (MIDDLE, 958.0 + extra), 36.0, width, LILAC)?;
    pen.text(site::NAME, (MIDDLE, 1054.0 + extra), 40.0, width, GOLD)?;

    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            let _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    let kind = FilePropertyBag::new();
    kind.set_type("image/png");
    let parts = Array::of1(&JsFuture::from(encoded).await?);
    let name = format!("{}.png", brand::file_stem());
    File::new_with_blob_sequence_and_options(&parts, &name, &kind)
}

async fn loaded(file: &str) -> Result<HtmlImageElement, JsValue> {
    let image = pictures::image(file);
    JsFuture::from(image.decode()).await.map(|_| image)
}

struct Pen(CanvasRenderingContext2d);

impl Pen {
    fn result(&self, poster: &Poster, medals: &HtmlImageElement) -> Result<(), JsValue> {
        const MEDAL: f64 = 150.0;
        let width = SIZE - 4.0 * MARGIN;
        self.text(&poster.name, (MIDDLE, 680.0), 64.0, width, PAPER)?;
        self.text(
            &poster.score.to_string(),
            (MIDDLE, 835.0),
            170.0,
            width,
            GOLD,
        )?;
        let left = MIDDLE - MEDAL * poster.medals.len() as f64 / 2.0;
        for (&medal, place) in poster.medals.iter().zip(0..) {
            let (cell, x) = (
                f64::from(medal as u8 + 1) * MEDAL_CELL,
                left + f64::from(place) * MEDAL,
            );
            self.0
                .draw_image_with_html_image_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    medals,
                    cell,
                    0.0,
                    MEDAL_CELL,
                    MEDAL_CELL,
                    x,
                    CARD_TOP - 80.0,
                    MEDAL,
                    MEDAL,
                )?;
        }
        Ok(())
    }

    /// The winner stands in the middle of three.
    fn podium(&self, steps: &[(Place, String)]) -> Result<(), JsValue> {
        const WIDTH: f64 = 290.0;
        const FLOOR: f64 = 830.0;
        let columns: &[f64] = match steps.len() {
            2 => &[-0.5, 0.5],
            _ => &[0.0, -1.0, 1.0],
        };
        for ((place, name), column) in steps.iter().zip(columns) {
            let rank = (place.number - 1).min(STEP_COLOURS.len() - 1);
            let (x, height) = (MIDDLE + column * WIDTH, 185.0 - 42.0 * rank as f64);
            let top = FLOOR - height;
            self.slab(
                x - WIDTH / 2.0 + 10.0,
                top,
                WIDTH - 20.0,
                height,
                STEP_COLOURS[rank],
            )?;
            self.text(
                &place.score.to_string(),
                (x, top + height / 2.0 + 27.0),
                76.0,
                WIDTH - 50.0,
                NIGHT,
            )?;
            self.text(name, (x, top - 22.0), 46.0, WIDTH - 20.0, PAPER)?;
        }
        Ok(())
    }

    /// Behind a cast, where a game's card would bring a raccoon too many.
    async fn fairground(&self) -> Result<(), JsValue> {
        let art = loaded("art/fairground.svg").await?;
        self.0.set_fill_style_str(VIOLET);
        self.0.fill_rect(0.0, 0.0, SIZE, ART_HEIGHT);
        self.0
            .draw_image_with_html_image_element_and_dw_and_dh(&art, -360.0, 45.0, 1800.0, 630.0)
    }

    /// Raccoons on top of the card, each over its step, and a fourth off to the side.
    async fn cast(&self, cast: &[Art]) -> Result<(), JsValue> {
        let places: &[(f64, f64)] = match cast.len() {
            2 => &[(-165.0, 470.0), (185.0, 340.0)],
            _ => &[
                (0.0, 470.0),
                (-300.0, 340.0),
                (270.0, 300.0),
                (430.0, 200.0),
            ],
        };
        for (art, &(offset, size)) in cast.iter().zip(places).rev() {
            let sheet = loaded(&pictures::locate(&art.sheet.address(0)).await).await?;
            let cell = f64::from(art.sheet.layout().cell_width);
            let (x, y) = (MIDDLE + offset - size / 2.0, CARD_TOP - size * 7.0 / 8.0);
            self.0
                .draw_image_with_html_image_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    &sheet,
                    f64::from(art.cell) * cell,
                    0.0,
                    cell,
                    cell,
                    x,
                    y,
                    size,
                    size,
                )?;
        }
        Ok(())
    }

    /// The gold one, over the game's art.
    fn trophy(&self, cups: &HtmlImageElement) -> Result<(), JsValue> {
        const CUP: f64 = 480.0;
        self.0
            .draw_image_with_html_image_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                cups,
                0.0,
                0.0,
                MEDAL_CELL,
                MEDAL_CELL,
                MIDDLE - CUP / 2.0,
                CARD_TOP - CUP + 20.0,
                CUP,
                CUP,
            )
    }

    /// Those below the podium.
    fn rows(&self, rows: &[(Place, String)]) -> Result<(), JsValue> {
        for ((place, name), index) in rows.iter().zip(0..) {
            let y = 898.0 + ROW_HEIGHT * f64::from(index);
            self.text(&ordinal(place.number), (200.0, y), 40.0, 120.0, LILAC)?;
            self.text(name, (MIDDLE, y), 42.0, 480.0, PAPER)?;
            self.text(
                &place.score.to_string(),
                (SIZE - 200.0, y),
                42.0,
                170.0,
                GOLD,
            )?;
        }
        Ok(())
    }

    /// A rounded shape with a sticker's outline.
    fn slab(&self, x: f64, y: f64, width: f64, height: f64, colour: &str) -> Result<(), JsValue> {
        const RADIUS: f64 = 36.0;
        let corners = [
            (x + width, y),
            (x + width, y + height),
            (x, y + height),
            (x, y),
        ];
        self.0.begin_path();
        self.0.move_to(x + RADIUS, y);
        for (index, (x, y)) in corners.into_iter().enumerate() {
            let (next_x, next_y) = corners[(index + 1) % corners.len()];
            self.0.arc_to(x, y, next_x, next_y, RADIUS)?;
        }
        self.0.close_path();
        self.0.set_fill_style_str(colour);
        self.0.fill();
        self.0.set_stroke_style_str(PAPER);
        self.0.set_line_width(7.0);
        self.0.stroke();
        Ok(())
    }

    /// Centred on `x`, and smaller than `size` if it would be wider than `width`.
    fn text(
        &self,
        text: &str,
        (x, y): (f64, f64),
        size: f64,
        width: f64,
        colour: &str,
    ) -> Result<(), JsValue> {
        let set_size = |size: f64| {
            self.0
                .set_font(&format!("600 {size:.0}px Fredoka, system-ui, sans-serif"))
        };
        set_size(size);
        set_size(size * (width / self.0.measure_text(text)?.width()).min(1.0));
        self.0.set_text_align("center");
        self.0.set_fill_style_str(colour);
        self.0.fill_text(text, x, y)
    }
}

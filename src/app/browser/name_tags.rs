//! Ghosts' name tags as bitmaps, drawn again only when a name or a standing changes.

use std::cmp::Ordering;

use ringtail_arcade::friends::isolated;
use ringtail_arcade::scene::NameTag;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::atlas;
use super::dom::create;

const FONT: &str = "600 13px Fredoka, system-ui, sans-serif";
const HEIGHT: f64 = NameTag::HEIGHT as f64;
const TEXT_LEFT: f64 = 20.0;
const NIGHT: &str = "#1b1740";
const PAPER: &str = "#fff4e0";

/// The colour and the outline of each standing's mark, around the middle of the tag's left end.
/// As in the HUD, it tells how the player is doing: a ghost that is ahead has the arrow down.
fn mark(standing: Ordering) -> (&'static str, &'static [(f64, f64)]) {
    match standing {
        Ordering::Greater => ("#ff7a6b", &[(0.0, 5.0), (5.0, -4.0), (-5.0, -4.0)]),
        Ordering::Equal => (
            "#cfc0f0",
            &[(-4.0, -2.0), (4.0, -2.0), (4.0, 2.0), (-4.0, 2.0)],
        ),
        Ordering::Less => ("#5ee6b0", &[(0.0, -5.0), (5.0, 4.0), (-5.0, 4.0)]),
    }
}

struct Drawn {
    canvas: HtmlCanvasElement,
    size: [f64; 2],
    shows: Option<(String, Ordering)>,
}

pub struct NameTags {
    /// The canvas's pixels to one of a tag's.
    scale: f64,
    drawn: Vec<Drawn>,
}

impl NameTags {
    pub fn new(scale: f64) -> Self {
        Self {
            scale,
            drawn: Vec::new(),
        }
    }

    /// The picture of the tag of ghost number `index`, and its size.
    pub fn bitmap(&mut self, index: usize, tag: &NameTag) -> (&HtmlCanvasElement, [f64; 2]) {
        while self.drawn.len() <= index {
            self.drawn.push(Drawn {
                canvas: create("canvas"),
                size: [0.0; 2],
                shows: None,
            });
        }
        let drawn = &mut self.drawn[index];
        let is_current = |it: &(String, Ordering)| it.0 == tag.name && it.1 == tag.against_player;
        if !drawn.shows.as_ref().is_some_and(is_current) {
            drawn.size = draw(&drawn.canvas, tag, self.scale);
            drawn.shows = Some((tag.name.clone(), tag.against_player));
        }
        (&drawn.canvas, drawn.size)
    }
}

/// Returns the size that it gave `canvas`.
fn draw(canvas: &HtmlCanvasElement, tag: &NameTag, scale: f64) -> [f64; 2] {
    let (context, text) = (atlas::context(canvas), isolated(&tag.name));
    context.set_font(FONT);
    let natural_width = context.measure_text(&text).map_or(0.0, |it| it.width());
    let text_width = natural_width.min(tag.text_room().into());
    let width = text_width + f64::from(NameTag::TRIM);
    let size = [width, HEIGHT].map(|side| (side * scale).ceil());
    canvas.set_width(size[0] as u32);
    canvas.set_height(size[1] as u32);
    let _ = context.set_transform(scale, 0.0, 0.0, scale, 0.0, HEIGHT / 2.0 * scale);

    let (colour, outline) = mark(tag.against_player);
    pill(&context, width, HEIGHT, colour);
    pill(&context, width, HEIGHT - 3.0, NIGHT);
    context.begin_path();
    for (x, y) in outline {
        context.line_to(HEIGHT / 2.0 + 1.5 + x, *y);
    }
    context.set_fill_style_str(colour);
    context.fill();
    context.set_font(FONT);
    context.set_fill_style_str(PAPER);
    let _ = context.fill_text_with_max_width(&text, TEXT_LEFT, 4.5, text_width);
    size
}

fn pill(context: &CanvasRenderingContext2d, width: f64, thickness: f64, colour: &str) {
    context.begin_path();
    context.move_to(HEIGHT / 2.0, 0.0);
    context.line_to(width - HEIGHT / 2.0, 0.0);
    context.set_line_cap("round");
    context.set_line_width(thickness);
    context.set_stroke_style_str(colour);
    context.stroke();
}

//! Draws what comes at the raccoon.

use std::f32::consts::PI;

use super::STAGING;
use crate::engine::units::to_pixels;
use crate::games::raccoon::tuning::*;
use crate::games::raccoon::{Kind, Thing};
use crate::scene::{Art, DrawList, Layout, Notable, Sheet, Sketch, Sprite, View, WIDTH, art, wave};

pub(super) const ENEMIES: Sheet = Sheet(&Layout::new("art/enemies.svg", (96, 96), (4, 7), 20));

impl Art {
    pub const HORNET: Art = art(ENEMIES, 0, 4);
    pub const PUFFER: Art = art(ENEMIES, 4, 4);
    pub const HAWK_HOVER: Art = art(ENEMIES, 8, 2);
    pub const HAWK_DIVE: Art = art(ENEMIES, 10, 2);
    pub const THORN_CLOUD: Art = art(ENEMIES, 12, 4);
    pub const BAT: Art = art(ENEMIES, 16, 4);
    /// Repeats downwards every 88 px.
    pub const GATE_BAR: Art = art(ENEMIES, 20, 1);
    /// Points up.
    pub const GATE_TIP: Art = art(ENEMIES, 21, 1);
    pub const ICICLE: Art = art(ENEMIES, 22, 2);
    /// The halves of a ring to fly through: behind the raccoon, and in front of it.
    pub const HOOP_BACK: Art = art(ENEMIES, 24, 1);
    pub const HOOP_FRONT: Art = art(ENEMIES, 25, 1);
}

/// Things fade in and out at the ends of the course, which a wide screen shows in mid-air. They
/// are unseen outside these places, and whole [`FADE_PIXELS`] inside them.
const COURSE_ENDS: (f32, f32) = (0.0, WIDTH + 24.0);
const FADE_PIXELS: f32 = 72.0;
const DIVE_LINE_DOTS: u8 = 16;

/// Large enough for the raccoon to be seen to fit.
const HOOP_SCALE: f32 = 1.5;
/// A threaded ring swells and fades while this much course passes.
const HOOP_BURST_RUN: f32 = 130.0;
/// From the edge of a gate's gap to the middle of the tip's picture.
const GATE_TIP_SETBACK: f32 = 36.0;
const GATE_BAR_LENGTH: f32 = 88.0;
const STREAK_SPACING: (f32, f32) = (60.0, 150.0);
const STREAK_PIXELS_PER_SECOND: f32 = 380.0;
/// Only as far as the icicle sweeps: a line from the ceiling would cross out the safe way above it.
const ICICLE_DOTS: u8 = 2;
const ICICLE_DOT_SPACING: f32 = 28.0;

/// How much shows of something at `x`.
pub(super) fn presence(x: f32) -> f32 {
    let inside = (x - COURSE_ENDS.0).min(COURSE_ENDS.1 - x);
    (inside / FADE_PIXELS).clamp(0.0, 1.0)
}

/// How much shows of something at `y`. A tall screen shows the canvas's top and bottom in mid-air.
pub(super) fn presence_at_height(y: f32) -> f32 {
    let reach = STAGING.framing.reach;
    ((y - reach.top).min(reach.bottom - y) / FADE_PIXELS - 0.2).clamp(0.0, 1.0)
}

pub(super) fn draw(thing: &Thing, x: f32, y: f32, view: &View, sketch: &mut Sketch) {
    let (art, frames_per_second) = match thing.kind {
        Kind::Ring => return draw_ring(thing, x, y, sketch),
        Kind::Updraft | Kind::Gust => {
            return draw_column(thing, x, view, presence, &mut sketch.set);
        }
        Kind::Gate => return draw_gate(thing, x, y, sketch),
        Kind::Icicle => return draw_icicle(thing, x, y, view, sketch),
        Kind::Magpie => return,
        Kind::Star => (Art::STAR, 1.5),
        Kind::Mushroom => (Art::MUSHROOM, 0.0),
        Kind::Hornet => (Art::HORNET, 20.0),
        Kind::Puffer => (Art::PUFFER, 5.0),
        Kind::Thorn => (Art::THORN_CLOUD, 4.0),
        Kind::Bat => (Art::BAT, 12.0),
        Kind::Hawk if thing.is_perched() => (Art::HAWK_HOVER, 6.0),
        Kind::Hawk => (Art::HAWK_DIVE, 12.0),
    };
    let frame = view.frame(frames_per_second) + thing.phase as u32;
    let mut sprite = Sprite::new(art.frame(frame), x, y).faded(presence(x));
    if !thing.kind.is_enemy() && !view.calm {
        // The rocking ripples along a trail.
        sprite = sprite.rotated(0.16 * wave(view.seconds * 0.4 + x / 700.0));
    }
    if let Some(percent) = thing.warning_percent() {
        draw_warning(thing, sprite, percent as f32 / 100.0, &mut sketch.things);
    }
    sketch.things.push(sprite);
    if thing.kind.is_enemy() {
        sketch.notables.push(danger(art, x, y));
    }
}

fn danger(art: Art, x: f32, y: f32) -> Notable {
    Notable {
        marker: Art::DANGER_MARKER,
        portrait: Some(art.frame(0)),
        x,
        y,
        comes_from_left: false,
    }
}

/// A badge beside the hawk, and dots that run out along the line of its dive.
fn draw_warning(hawk: &Thing, perch: Sprite, progress: f32, list: &mut DrawList) {
    let crossing = hawk.crossing();
    let run = to_pixels(crossing.x) - perch.x;
    let drop = to_pixels(crossing.y) - perch.y;
    let on_line =
        |along: f32| Sprite::new(Art::WARNING, perch.x + run * along, perch.y + drop * along);
    for dot in 3..=DIVE_LINE_DOTS + 2 {
        let along = f32::from(dot) / f32::from(DIVE_LINE_DOTS);
        let shown = (progress * 8.0 - along * 2.0).clamp(0.0, 1.0);
        list.push(on_line(along).scaled(0.24, 0.24).faded(0.75 * shown));
    }
    let size = (progress * 10.0).min(0.8 + 0.3 * progress);
    list.push(on_line(0.11).scaled(size, size));
}

fn draw_ring(ring: &Thing, x: f32, y: f32, sketch: &mut Sketch) {
    let passed = to_pixels(ring.crossing().x) - x;
    let burst = f32::from(ring.is_threaded) * (passed / HOOP_BURST_RUN).clamp(0.0, 1.0);
    let size = HOOP_SCALE * (1.0 + 0.4 * burst);
    let half = |art| {
        Sprite::new(art, x, y)
            .scaled(size, size)
            .faded(presence(x) * (1.0 - burst))
    };
    sketch.things.push(half(Art::HOOP_BACK));
    sketch.front.push(half(Art::HOOP_FRONT));
}

/// Lanes of streaks that run with the wind, from `left` across its width. `shown` fades a lane.
pub(super) fn draw_column(
    column: &Thing,
    left: f32,
    view: &View,
    shown: fn(f32) -> f32,
    list: &mut DrawList,
) {
    let (art, direction) = match column.kind {
        Kind::Updraft => (Art::UPDRAFT, -1.0),
        _ => (Art::GUST, 1.0),
    };
    let (width, (across, down)) = (column.size as f32, STREAK_SPACING);
    let reach = STAGING.framing.reach;
    let (lanes, rows) = ((width / across).round(), (reach.height() / down).ceil());
    let flow = f32::from(!view.calm) * direction * STREAK_PIXELS_PER_SECOND * view.seconds;
    for lane in 0..lanes as u32 {
        let x = left + (lane as f32 + 0.5) * width / lanes;
        // No lane is in step with those near it.
        let stagger = (lane as f32 * 0.382).fract();
        for row in (0..rows as u32).filter(|_| shown(x) > 0.0) {
            let y = reach.top + ((row as f32 + stagger) * down + flow).rem_euclid(rows * down);
            let opacity = 0.7 * shown(x) * presence_at_height(y);
            list.push(Sprite::new(art.frame(lane + row), x, y).faded(opacity));
        }
    }
}

fn draw_gate(gate: &Thing, x: f32, gap_y: f32, sketch: &mut Sketch) {
    for (side, rotation) in [(-1.0, PI), (1.0, 0.0)] {
        let tip_y = gap_y + side * (gate.size as f32 / 2.0 + GATE_TIP_SETBACK);
        let part = |art, y| Sprite::new(art, x, y).faded(presence(x) * presence_at_height(y));
        let bars = (1..).map(|bar| tip_y + side * GATE_BAR_LENGTH * bar as f32);
        let reach = STAGING.framing.reach;
        let is_short_of_edge = |&y: &f32| {
            if side < 0.0 {
                y > reach.top
            } else {
                y < reach.bottom
            }
        };
        sketch.things.extend(
            bars.take_while(is_short_of_edge)
                .map(|y| part(Art::GATE_BAR, y)),
        );
        sketch
            .things
            .push(part(Art::GATE_TIP, tip_y).rotated(rotation));
        if presence_at_height(tip_y) == 1.0 {
            sketch.notables.push(danger(Art::GATE_TIP, x, tip_y));
        }
    }
}

/// From its first shiver, a badge marks where it will meet the raccoon.
fn draw_icicle(icicle: &Thing, x: f32, y: f32, view: &View, sketch: &mut Sketch) {
    let warned = to_pixels(ICICLE_SHIVERS_AT - icicle.ahead());
    let progress = warned / to_pixels(ICICLE_SHIVERS_AT - ICICLE_DROPS_AT);
    let mark_y = to_pixels(icicle.crossing().y);
    if icicle.is_loose() && progress > 0.0 && y < mark_y {
        let shown = (progress * 6.0).min(1.0);
        let mark = |y, size| {
            Sprite::new(Art::WARNING, x, y)
                .scaled(size, size)
                .faded(shown)
        };
        let dots = (1..=ICICLE_DOTS).map(|dot| mark_y - ICICLE_DOT_SPACING * f32::from(dot));
        let below_it = dots.take_while(|&dot_y| dot_y > y + ICICLE_DOT_SPACING);
        sketch
            .set
            .extend(below_it.map(|y| mark(y, 0.24).faded(0.75)));
        sketch.set.push(mark(mark_y, 0.7));
    }
    let shiver = f32::from(icicle.is_shivering() && !view.calm) * wave(view.seconds * 9.0);
    let sprite = Sprite::new(Art::ICICLE.frame(view.frame(3.0)), x, y);
    sketch.things.push(
        sprite
            .rotated(0.12 * shiver)
            .faded(presence(x) * presence_at_height(y)),
    );
    sketch.notables.push(danger(Art::ICICLE, x, y));
}

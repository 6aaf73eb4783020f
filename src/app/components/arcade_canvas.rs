use leptos::prelude::*;
use leptos::{ev, html};
use leptos_use_resize_observer::use_resize_observer;
use ringtail_arcade::games::Decor;
use ringtail_arcade::scene::{Rect, Shot, Viewport};

use super::WarmUp;
use super::backdrop::{Backdrop, BackdropHandle};
use crate::app::browser::canvas::Painter;
use crate::app::browser::css::{number, px};
use crate::app::context::{use_art, use_store};
use crate::app::hooks::{StageHandle, set_if_changed, use_effect, use_interval, use_pixel_ratio};

/// A slow device needs a few frames to make up for each picture.
const PREPARE_EVERY_MS: u32 = 60;

/// Covers its parent with whatever `stage` is given, at any shape. It knows no game's rules.
#[component]
pub fn ArcadeCanvas(decor: Decor, look: u8, stage: StageHandle) -> impl IntoView {
    let game = decor.game;
    let (root, play_area) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let canvas = NodeRef::<html::Canvas>::new();
    let (viewport, settings) = (use_viewport(root, play_area), use_store().settings);
    let shot = Memo::new(move |_| {
        Some(Shot::new(
            game.staging(),
            viewport.get()?,
            // In a party nobody may run out of view. Flyers all keep to one column.
            settings.read().whole_stage || decor.seats != 0 && !game.is_tap_only(),
        ))
    });
    let pixel_ratio = use_pixel_ratio();

    let sheets = decor.sheets().into_iter().map(|sheet| sheet.address(look));
    let first_scenery = game.staging().scenery_files(decor.backdrops()[0]);
    let art = use_art(sheets.chain(first_scenery).collect());
    let backdrop = BackdropHandle::new(decor);
    let painter = StoredValue::new_local(None::<Painter>);

    // Between frames, and so that play does not meet a picture that has yet to be rasterised.
    let is_preparing = RwSignal::new(false);
    let (has_prepared, set_has_prepared) = signal(false);
    let prepare = move || {
        if !painter
            .write_value()
            .as_mut()
            .is_some_and(Painter::prepare_next)
        {
            is_preparing.set(false);
            set_has_prepared.set(true);
        }
    };
    // A party has a raccoon to prepare for each seat, in the same countdown.
    let every_ms = PREPARE_EVERY_MS / decor.seats.count_ones().max(1);
    use_interval(move || is_preparing.get(), every_ms, prepare);

    // A browser that is short of memory may blank every canvas, the bitmaps among them.
    let restored = Trigger::new();
    let start_afresh = move |_: ev::Event| {
        painter.set_value(None);
        restored.notify();
    };

    use_effect(move || {
        restored.track();
        let (Some(canvas), Some(shot)) = (canvas.get(), shot.get()) else {
            return;
        };
        if art.are_ready.get() {
            painter
                .write_value()
                .get_or_insert_with(|| Painter::new(canvas, decor, art.elements.get_value()))
                .fit(shot, pixel_ratio.get());
            set_if_changed(is_preparing, &true);
        }
        stage.set_shot(shot);
    });
    stage.paint_with(move |stage| {
        if let Some(Some(painter)) = painter.try_write_value().as_deref_mut() {
            let shift_of = |layer: &_| stage.shift_of(layer);
            backdrop.show(stage.scenery().name, shift_of, pixel_ratio.get_untracked());
            backdrop.keep_to(stage.quality());
            painter.paint(stage);
        }
    });

    let canvas_box = move || {
        let area = shot.get().map(|shot| shot.canvas()).unwrap_or_default();
        let [left, top, width, height] = [area.left, area.top, area.width(), area.height()].map(px);
        format!("left:{left};top:{top};width:{width};height:{height}")
    };
    let scale = move || shot.get().map(|shot| number(shot.scale()));
    view! {
        <div class="stage" node_ref=root data-testid="stage" data-scale=scale>
            <div class="play-area" node_ref=play_area></div>
            <Backdrop handle=backdrop shot is_time_to_spare=has_prepared />
            <canvas
                node_ref=canvas
                on:contextrestored=start_afresh
                style=canvas_box
                role="img"
                aria-label=format!("{} playfield", game.title())
            ></canvas>
            <WarmUp stage is_loaded=art.are_ready />
        </div>
    }
}

/// The stage's size, and the part of it that the style sheets leave for play.
fn use_viewport(root: NodeRef<html::Div>, play_area: NodeRef<html::Div>) -> Memo<Option<Viewport>> {
    let resized = Trigger::new();
    use_resize_observer(root, move |_, _| resized.notify());
    use_resize_observer(play_area, move |_, _| resized.notify());
    let measured = RwSignal::new(None);
    use_effect(move || {
        resized.track();
        let (Some(root), Some(area)) = (root.get(), play_area.get()) else {
            return;
        };
        let (left, top) = (area.offset_left() as f32, area.offset_top() as f32);
        let (width, height) = (area.offset_width() as f32, area.offset_height() as f32);
        measured.set(Some(Viewport {
            width: root.offset_width() as f32,
            height: root.offset_height() as f32,
            play_area: Rect::new(left, top, left + width, top + height),
        }));
    });
    Memo::new(move |_| measured.get())
}

//! The part of the course that is being edited, and the fingers, mouse and keys on it.

use leptos::ev::{KeyboardEvent, PointerEvent, WheelEvent};
use leptos::prelude::*;
use leptos::{ev, html};
use leptos_use_resize_observer::use_resize_observer;
use ringtail_arcade::games::{Decor, GameKind, editable};
use ringtail_arcade::maker::{Command, Editor, Key, Pointer};
use ringtail_arcade::scene::Shot;

use super::Maker;
use super::painter::Painter;
use crate::app::browser::dom;
use crate::app::components::For;
use crate::app::components::backdrop::{Backdrop, BackdropHandle};
use crate::app::context::{use_art, use_calm, use_store};
use crate::app::hooks::{use_effect, use_pixel_ratio};

const KEYS: &str = "Arrows move the cursor. Enter places a thing, picks one up or puts it down. \
    Shift with arrows paints a row. Delete erases. Comma and full stop go from thing to thing. \
    Brackets, Page Up, Page Down, Home and End go along the course. Plus and minus zoom.";
/// What a wheel that counts in lines scrolls for each, in CSS pixels.
const WHEEL_LINE: f64 = 30.0;
/// A wheel that scrolls this far zooms by a factor of e.
const WHEEL_ZOOM: f64 = 250.0;

#[component]
pub fn Stage(maker: Maker, game: GameKind, root: NodeRef<html::Div>) -> impl IntoView {
    let canvas = NodeRef::<html::Canvas>::new();
    let measure = move || {
        if let Some(root) = root.try_get_untracked().flatten() {
            let (width, height) = (root.offset_width(), root.offset_height());
            if width > 0 && height > 0 {
                maker.send(Command::Resize(width as f32, height as f32));
            }
        }
    };
    use_resize_observer(root, move |_, _| measure());
    // A course of another game brings a stage of its own, and this one waits to go.
    let is_current = move || maker.design.read().game() == game;
    let shot =
        Memo::new(move |_| is_current().then(|| maker.with(|editor| editor.window().shot())));

    let look = use_store().outfit.get_untracked().look;
    let land = maker.part(|view| view.design.land);
    let sheets = Editor::sheets(game);
    let art = use_art(sheets.iter().map(|sheet| sheet.address(look)).collect());
    let pixel_ratio = use_pixel_ratio();
    let painter = StoredValue::new_local(None::<Painter>);
    // A browser that is short of memory may blank every canvas, the bitmaps among them.
    let restored = Trigger::new();
    let start_afresh = move |_: ev::Event| {
        painter.set_value(None);
        restored.notify();
    };
    use_effect(move || {
        restored.track();
        let Some(canvas) = canvas.get() else { return };
        let window = maker.with(|editor| editor.window());
        if art.are_ready.get() && is_current() {
            painter
                .write_value()
                .get_or_insert_with(|| Painter::new(canvas, &sheets, art.elements.get_value()))
                .paint(
                    &maker.with(|editor| editor.draw()),
                    window,
                    pixel_ratio.get(),
                );
        }
    });

    let send = move |command: fn(Pointer) -> Command, event: PointerEvent| {
        if let Some(root) = root.get_untracked() {
            let area = root.get_bounding_client_rect();
            maker.send(command(Pointer {
                id: event.pointer_id(),
                x: (f64::from(event.client_x()) - area.left()) as f32,
                y: (f64::from(event.client_y()) - area.top()) as f32,
                ms: event.time_stamp(),
                is_mouse: event.pointer_type() == "mouse",
            }));
        }
    };
    let press = move |event: PointerEvent| {
        if let Some(root) = root.get_untracked().filter(|_| event.button() == 0) {
            let _ = root.set_pointer_capture(event.pointer_id());
            send(Command::Down, event);
        }
    };
    let roll = move |event: WheelEvent| {
        event.prevent_default();
        // A pinch on a trackpad comes with Ctrl.
        maker.send(match event.ctrl_key() || event.meta_key() {
            true => Command::Zoom(zoom_of(&event)),
            false => Command::ScrollBy(distance_of(&event) as f32),
        });
    };
    let type_key = move |event: KeyboardEvent| {
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
        let command = Command::for_stage_key(&event.key(), &event.code(), event.shift_key());
        if let Some(command) = command.filter(|_| is_plain) {
            event.prevent_default();
            if !(event.repeat() && command == Command::Key(Key::Act)) {
                maker.send(command);
            }
        }
    };
    let take_focus = move |_| {
        let is_by_key = |root: web_sys::HtmlDivElement| root.matches(":focus-visible") == Ok(true);
        if root.get_untracked().is_some_and(is_by_key) {
            maker.send(Command::Focus);
        }
    };
    let cursor = maker.part(|view| view.cursor.clone().unwrap_or_default());

    view! {
        <div
            class="stage"
            node_ref=root
            data-testid="stage"
            data-scale=move || shot.get().map(|shot| shot.scale())
            role="application"
            tabindex="0"
            aria-label="Course"
            aria-describedby="stage-keys"
            aria-busy=move || (!art.are_ready.get()).to_string()
            on:pointerdown=press
            on:pointermove=move |event| send(Command::Move, event)
            on:pointerup=move |event| send(Command::Up, event)
            on:pointercancel=move |_| maker.send(Command::Cancel)
            on:pointerleave=move |_| maker.send(Command::Leave)
            on:touchmove=dom::prevent_fling
            on:contextmenu=|event| event.prevent_default()
            on:wheel=roll
            on:keydown=type_key
            on:focus=take_focus
            on:blur=move |_| maker.send(Command::Blur)
        >
            <For each=move || [land.get()] key=|land| land.slug() let:land>
                <Scenery maker decor=Decor::new(editable(game).outline().scenery, Some(land)) shot />
            </For>
            <canvas node_ref=canvas on:contextrestored=start_afresh aria-hidden="true"></canvas>
        </div>
        <p id="stage-keys" class="keys">{KEYS}</p>
        <p class="unseen" role="status" prop:textContent=cursor></p>
    }
}

#[component]
fn Scenery(maker: Maker, decor: Decor, shot: Memo<Option<Shot>>) -> impl IntoView {
    let handle = BackdropHandle::new(decor);
    let (pixel_ratio, is_calm) = (use_pixel_ratio(), use_calm());
    // Made first, so that its layers are there when the effect first moves them.
    let backdrop = view! { <Backdrop handle shot is_time_to_spare=signal(true).0 /> };
    use_effect(move || {
        let window = maker.with(|editor| editor.window());
        let shift_of = |layer: &_| window.shift_of(layer, is_calm.get());
        handle.show(decor.backdrops()[0], shift_of, pixel_ratio.get());
    });
    backdrop
}

/// In CSS pixels.
fn distance_of(event: &WheelEvent) -> f64 {
    let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
    (event.delta_x() + event.delta_y()) * if is_in_pixels { 1.0 } else { WHEEL_LINE }
}

/// The factor to zoom in by.
pub fn zoom_of(event: &WheelEvent) -> f32 {
    (-distance_of(event) / WHEEL_ZOOM).exp() as f32
}

use leptos::ev::{PointerEvent, WheelEvent};
use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::engine::course::Design;
use ringtail_arcade::maker::Command;

use super::Maker;
use super::stage::zoom_of;
use crate::app::browser::dom;
use crate::app::components::{Button, CourseStrip};

/// The steps of the slider that keys, gamepads and screen readers scroll by.
const STEPS: f32 = 50.0;

/// The whole course, with a frame round the part on the stage. A press on it goes there.
#[component]
pub fn Overview(maker: Maker) -> impl IntoView {
    let root = NodeRef::<html::Div>::new();
    let follow = move |event: PointerEvent| {
        let root = root.get_untracked();
        if let Some(root) = root.filter(|root| root.has_pointer_capture(event.pointer_id())) {
            let area = root.get_bounding_client_rect();
            let share = (f64::from(event.client_x()) - area.left()) / area.width();
            maker.send(Command::CentreOn(share as f32));
        }
    };
    let press = move |event: PointerEvent| {
        if let Some(root) = root.get_untracked() {
            let _ = root.set_pointer_capture(event.pointer_id());
            follow(event);
        }
    };
    let window = maker.part(|view| view.window);
    let step = maker.part(|view| (view.progress * STEPS).round().to_string());
    let clock = maker.part(|view| match view.is_arena {
        true => format!("{:.1} s", view.seconds),
        false => String::new(),
    });
    let place = maker.part(|view| {
        format!(
            "{:.1} of {} seconds",
            view.seconds,
            view.design.whole_seconds()
        )
    });
    let is_whole = maker.part(|view| view.is_whole);
    let zoom = move |event: WheelEvent| {
        event.prevent_default();
        maker.send(Command::Zoom(zoom_of(&event)));
    };
    let scroll_to = move |step: f64| maker.send(Command::ScrollTo(step as f32 / STEPS));
    view! {
        <div class="timeline">
            <div
                class="overview"
                node_ref=root
                on:pointerdown=press
                on:pointermove=follow
                on:touchmove=dom::prevent_fling
                on:wheel=zoom
            >
                <CourseStrip design=Signal::derive(move || Design::clone(&maker.design.read())) />
                <i
                    style=("--from", move || window.get().0.to_string())
                    style=("--to", move || window.get().1.to_string())
                    data-clock=clock
                ></i>
                <input
                    type="range"
                    max=STEPS
                    aria-label="Place in the course"
                    aria-valuetext=place
                    prop:value=step
                    on:input:target=move |event| scroll_to(event.target().value_as_number())
                />
            </div>
            <Button
                class="round zoom"
                class:whole=is_whole
                label=move || if is_whole.get() { "Zoom in" } else { "Zoom out" }
                on_press=move || maker.send(Command::ToggleZoom)
            />
        </div>
    }
}

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;
use ringtail_arcade::games::reflex::Face;
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::play::{Readout, Ring};

use crate::app::browser::css::number;
use crate::app::components::beat;
use crate::app::context::use_input;

/// Floating points take turns in this many places, so that quick hits are all seen.
const FLOATERS: u32 = 4;

/// Reflex's one button. It only sends presses; the rules judge them.
#[component]
pub(super) fn CircleButton(readout: Signal<Readout>) -> impl IntoView {
    let input = use_input();
    let ring = Memo::new(move |_| readout.read().ring);
    let face = Memo::new(move |_| ring.get().map_or(Face::Green, |ring| ring.face));
    let press = move |event: PointerEvent| {
        if event.button() == 0 {
            input.tap(Action::Act);
        }
    };
    // Switch and voice control click without a pointer. Keys are handled as intents.
    let click = move |event: MouseEvent| {
        if event.detail() == 0 {
            input.tap(Action::Act);
        }
    };
    let words = move || match face.get() {
        Face::Win => Some("hit to win"),
        Face::Lose => Some("hit to lose"),
        Face::Green | Face::Grey | Face::Red => None,
    };
    let kind = move || face.get().slug();
    view! {
        <div class="circle-button">
            <TimeRing ring />
            <button
                type="button"
                tabindex="-1"
                data-testid="target"
                data-kind=kind
                aria-label=move || words().unwrap_or_else(kind)
                on:pointerdown=press
                on:click=click
                on:keydown=|event| if event.repeat() { event.prevent_default() }
            >
                <span class="face" data-face=kind data-beat=move || beat(ring.get().map_or(0, |ring| ring.turn + 1))>
                </span>
                <b prop:textContent=move || words().unwrap_or_default()></b>
            </button>
            <div class="floaters" aria-hidden="true">
                {(0..FLOATERS).map(|place| view! { <Floater readout place /> }).collect_view()}
            </div>
        </div>
    }
}

/// The time until the face changes. It is a CSS animation, so no frame of play writes to it.
#[component]
fn TimeRing(ring: Memo<Option<Ring>>) -> impl IntoView {
    let ms = move |pick: fn(Ring) -> f64| move || number(ring.get().map_or(0.0, pick)) + "ms";
    view! {
        <div
            class="ring"
            class:still=move || ring.get().is_none_or(|ring| ring.pace.is_none())
            data-lap=move || beat(ring.get().map_or(0, |ring| ring.starts))
            style=("--duration", ms(|ring| ring.duration_ms))
            style=("--elapsed", ms(|ring| ring.elapsed_ms))
        >
            <i></i>
            <i></i>
        </div>
    }
}

#[component]
fn Floater(readout: Signal<Readout>, place: u32) -> impl IntoView {
    // How many times this place has been used, and the points that it last showed.
    let shown = Memo::new(
        move |last: Option<&(u32, i32)>| match readout.read().last_points {
            (count, points) if count % FLOATERS == place && count > 0 => {
                (count / FLOATERS + 1, points)
            }
            _ => last.copied().unwrap_or_default(),
        },
    );
    let points = move || match shown.get().1 {
        0 => String::new(),
        points @ 1.. => format!("+{points}"),
        points => format!("−{}", -points),
    };
    view! { <i data-points=points data-beat=move || beat(shown.get().0)></i> }
}

use leptos::either::EitherOf3;
use leptos::ev::{self, PointerEvent};
use leptos::prelude::*;
use ringtail_arcade::games::{Surface, describe};
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::play::Screen;
use web_sys::Element;

use crate::app::browser::dom;
use crate::app::context::{Intent, use_input, use_store};
use crate::app::hooks::{RunHandle, use_listener};

/// What a finger plays a canvas with.
#[component]
pub fn TouchControls(run: RunHandle, surface: Surface) -> impl IntoView {
    match surface {
        Surface::Button => EitherOf3::A(()),
        Surface::CanvasWithPads => EitherOf3::B(view! { <ThumbPads run /> }),
        Surface::CanvasToTap => EitherOf3::C(view! { <TapAnywhere run /> }),
    }
}

#[component]
fn TapAnywhere(run: RunHandle) -> impl IntoView {
    let input = use_input();
    use_listener(window(), ev::pointerdown, move |event| {
        let is_on_game = event.button() == 0 && !dom::is_within(&event, "a, button");
        if is_on_game && run.screen() == Screen::Playing {
            input.tap(Action::Act);
        }
    });
}

#[component]
fn ThumbPads(run: RunHandle) -> impl IntoView {
    let (settings, input) = (use_store().settings, use_input());
    let send = Callback::new(move |intent| _ = input.send(intent));
    let game = run.view.read_untracked().track.game();
    let presses = describe(game).controls.iter().flat_map(|hint| hint.presses);
    view! {
        <div class="touch-controls" class:mirrored=move || settings.read().left_handed aria-hidden="true">
            {presses.map(|&(action, icon)| view! { <Pad action icon send /> }).collect_view()}
        </div>
    }
}

/// Down for as long as a finger is on it, however the finger came or goes.
#[component]
pub fn Pad(action: Action, icon: &'static str, send: Callback<Intent>) -> impl IntoView {
    let fingers = RwSignal::new(Vec::<u32>::new());
    let press = move |event: PointerEvent| {
        let source = Intent::pointer(&event);
        if event.buttons() == 1 && !fingers.read().contains(&source) {
            fingers.write().push(source);
            send.run(Intent::Press { source, action });
        }
    };
    let release = move |event: PointerEvent| {
        let source = Intent::pointer(&event);
        fingers.write().retain(|&other| other != source);
        send.run(Intent::Release { source });
    };
    let touch = move |event: PointerEvent| {
        // A touch is captured by where it began. Freed, it can slide from one pad to the next.
        let _ = event_target::<Element>(&event).release_pointer_capture(event.pointer_id());
        press(event);
    };
    // A pad that goes from under a finger never hears that finger leave.
    on_cleanup(move || {
        fingers
            .get_untracked()
            .into_iter()
            .for_each(|source| _ = send.try_run(Intent::Release { source }))
    });
    view! {
        <div
            class="pad"
            data-testid=format!("pad-{icon}")
            data-icon=icon
            data-state=move || if fingers.read().is_empty() { "up" } else { "down" }
            on:pointerdown=touch
            on:pointerenter=press
            on:pointerup=release
            on:pointerleave=release
            on:pointercancel=release
        ></div>
    }
}

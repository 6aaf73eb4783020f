use leptos::prelude::*;
use ringtail_arcade::game::{GameKind, Phase};
use ringtail_arcade::keymap::Action;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use crate::browser::dom;
use crate::hooks::{Intent, RunHandle, use_arcade, use_listener};

/// Thumb pads for Coin Rush, and tap-anywhere for Raccoon.
#[component]
pub fn TouchControls(run: RunHandle) -> impl IntoView {
    let intents = use_arcade().intents;
    let window = dom::window();
    let is_playing = move || run.phase.get_untracked() == Phase::Playing;
    // On the document, to come before the window's listener, which lets go of everything for a menu.
    use_listener(&dom::document(), "contextmenu", move |event: &Event| {
        if is_playing() {
            event.prevent_default();
        }
    });
    // Browsers make no click of a second finger, and the first may be on a pad.
    use_listener(&window, "pointerup", move |event: &PointerEvent| {
        if !event.is_primary() && dom::is_within(event, ".pause") {
            run.pause();
        }
    });
    match run.game {
        GameKind::Reflex => ().into_any(),
        GameKind::CoinRush => view! {
            <div class="touch-controls" aria-hidden="true">
                <Pad action=Action::Left icon="left" />
                <Pad action=Action::Right icon="right" />
                <Pad action=Action::Act icon="up" />
            </div>
        }
        .into_any(),
        GameKind::Raccoon => {
            use_listener(&window, "pointerdown", move |event: &PointerEvent| {
                if is_playing() && event.button() == 0 && !dom::is_within(event, "a, button") {
                    intents.tap(Action::Act);
                }
            });
            view! { <p class="tap-hint" data-icon="tap" aria-hidden="true">"Tap anywhere to fly"</p> }.into_any()
        }
    }
}

/// Down for as long as a finger is on it, however the finger came or goes.
#[component]
fn Pad(action: Action, icon: &'static str) -> impl IntoView {
    let intents = use_arcade().intents;
    let fingers = RwSignal::new(Vec::<u32>::new());
    let press = move |event: PointerEvent| {
        let source = Intent::pointer(&event);
        if event.buttons() == 1 && !fingers.read().contains(&source) {
            fingers.write().push(source);
            intents.send(Intent::Press { source, action });
        }
    };
    let release = move |event: PointerEvent| {
        let source = Intent::pointer(&event);
        fingers.write().retain(|&other| other != source);
        intents.send(Intent::Release { source });
    };
    let touch = move |event: PointerEvent| {
        // A touch is captured by where it began. Freed, it can slide from one pad to the next.
        if let Some(pad) = event.target() {
            let _ = pad
                .unchecked_ref::<Element>()
                .release_pointer_capture(event.pointer_id());
        }
        press(event);
    };
    let state = TextProp::from(move || {
        if fingers.read().is_empty() {
            "up"
        } else {
            "down"
        }
    });
    view! {
        <div
            class="pad"
            data-testid=["pad-", icon].concat()
            data-icon=icon
            data-state=state
            on:pointerdown=touch
            on:pointerenter=press
            on:pointerup=release
            on:pointerleave=release
            on:pointercancel=release
        ></div>
    }
    .into_any()
}

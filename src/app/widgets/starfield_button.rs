use std::time::Duration;

use gloo_timers::callback::Timeout;
use leptos::html;
use leptos::prelude::*;

use super::{HoldCue, HoldKey, HoldOptions, use_hold_to_activate};

const FLASH_MS: u32 = 500;

/// A console key: click it, hold it, or hold its letter from anywhere on the page.
///
/// `examples/widgets/app.rs` shows it in use.
#[component]
pub fn StarfieldButton(
    letter: char,
    #[prop(into)] on_activate: Callback<()>,
    #[prop(default = Duration::from_secs(1))] hold_duration: Duration,
    /// Holds the button in place of its letter's key, for remapped keys and gamepads.
    #[prop(optional, into)]
    key_down: Option<Signal<bool>>,
    /// Shown in place of the letter. It may be empty, where there is no key to hold.
    #[prop(optional, into)]
    key_label: MaybeProp<String>,
    /// The key's `data-icon`, for a style sheet to draw where its label is empty.
    #[prop(optional)]
    icon: Option<&'static str>,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// For sound.
    #[prop(optional, into)]
    on_cue: Option<Callback<HoldCue>>,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
    /// What the button does, in a word or two.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (is_confirmed, set_is_confirmed) = signal(false);
    let options = HoldOptions {
        key: key_down.map_or(HoldKey::Letter(letter), HoldKey::Signal),
        duration: hold_duration,
        disabled,
        on_cue,
    };
    let activate = Callback::new(move |()| {
        set_is_confirmed.set(true);
        on_activate.run(());
    });
    let hold = use_hold_to_activate(options, activate);
    // The effect keeps the timeout that it returns, and drops it when it runs again or is disposed.
    Effect::new(move |_| {
        let fade = move || set_is_confirmed.set(false);
        is_confirmed.get().then(|| Timeout::new(FLASH_MS, fade))
    });

    let name = children.is_none().then(|| letter.to_string());
    let progress = move || {
        let share = if is_confirmed.get() {
            1.0
        } else {
            hold.progress()
        };
        // As whole thousandths, since writing a float is 8 kB of code.
        match (share * 1000.0).round() as u32 {
            0 => "0".into(),
            count => format!("{}.{:03}", count / 1000, count % 1000),
        }
    };
    view! {
        <button
            type="button"
            class="starfield"
            node_ref=node_ref
            class:confirmed=is_confirmed
            style=("--progress", progress)
            aria-label=name
            on:pointerdown=move |event| hold.pointer_down(event)
            on:pointerup=move |_| hold.pointer_up()
            on:pointerleave=move |_| hold.pointer_up()
            on:click=move |event| hold.click(event)
            // A long press would otherwise open a phone's menu.
            on:contextmenu=|event| event.prevent_default()
        >
            <span class="starfield-label">{children.map(|children| children())}</span>
            <span
                class="starfield-key"
                aria-hidden="true"
                data-icon=icon
                data-key=move || key_label.get().unwrap_or_else(|| letter.to_string())
            ></span>
        </button>
    }
}

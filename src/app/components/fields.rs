//! Labelled form controls.

use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::engine::{MAX_NAME_CHARS, clean_name};

use crate::app::browser::focus;
use crate::app::context::use_store;

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="field switch">
            <span>{label}</span>
            <input
                type="checkbox"
                prop:checked=on
                on:change:target=move |event| on_change.run(event.target().checked())
            />
        </label>
    }
}

#[component]
pub fn Slider(
    label: &'static str,
    max: u32,
    #[prop(into)] value: Signal<u32>,
    /// The value in words, beside the slider and for screen readers.
    #[prop(into)]
    text: TextProp,
    #[prop(into)] on_slide: Callback<u32>,
) -> impl IntoView {
    let value = Memo::new(move |_| value.get().to_string());
    let text = Memo::new(move |_| text.get().to_string());
    view! {
        <label class="field slider">
            <span>{label}</span>
            <input
                type="range"
                max=max
                aria-valuetext=text
                prop:value=value
                on:input:target=move |event| on_slide.run(event.target().value_as_number() as u32)
            />
            <span aria-hidden="true" translate="no" prop:textContent=text></span>
        </label>
    }
}

/// The name that goes into the player's links.
#[component]
pub fn NameField(#[prop(optional)] node_ref: NodeRef<html::Input>) -> impl IntoView {
    let store = use_store();

    // Cleaning trims, and showing that while the player types would eat each space.
    let (typed, set_typed) = signal(None::<String>);
    let shown = Memo::new(move |_| {
        typed
            .get()
            .unwrap_or_else(|| store.settings.read().name.clone())
    });
    let rename = move |text: String| {
        store.change_settings(|settings| settings.name = clean_name(&text));
        set_typed.set(Some(text));
    };
    let finish_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            if let Some(input) = node_ref.get() {
                let _ = input.blur();
            }
            focus::move_to(focus::SCREEN);
        }
    };
    let is_cut = move || shown.read().trim().chars().count() > MAX_NAME_CHARS;
    let limit = move || match is_cut() {
        true => format!("Only the first {MAX_NAME_CHARS} characters are kept"),
        false => format!("Up to {MAX_NAME_CHARS} characters"),
    };
    view! {
        <div class="field text name">
            <label for="name">"Your name"</label>
            <input
                id="name"
                type="text"
                dir="auto"
                autocomplete="nickname"
                enterkeyhint="done"
                placeholder="Optional"
                aria-describedby="name-limit"
                node_ref=node_ref
                prop:value=shown
                on:input:target=move |event| rename(event.target().value())
                on:keydown=finish_on_enter
                on:blur=move |_| _ = set_typed.try_set(None)
            />
            <small id="name-limit" class:exceeded=is_cut prop:textContent=limit></small>
        </div>
    }
}

//! Labelled form controls.

use leptos::prelude::*;
use ringtail_arcade::replay::{MAX_NAME_CHARS, clean_name};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::live;
use crate::browser::dom;
use crate::hooks::{use_arcade, use_effect};

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="field switch">
            <span>{label}</span>
            <input
                type="checkbox"
                prop:checked=move || on.get()
                on:change=move |event| on_change.run((event_target_checked(&event),))
            />
        </label>
    }
    .into_any()
}

#[component]
pub fn Slider(
    label: &'static str,
    max: i32,
    #[prop(into)] value: Signal<i32>,
    /// The value in words, beside the slider and for screen readers.
    #[prop(into)]
    text: TextProp,
    #[prop(into)] on_slide: Callback<(i32,)>,
) -> impl IntoView {
    let slide = move |event| {
        on_slide.run((event_target::<HtmlInputElement>(&event).value_as_number() as i32,));
    };
    view! {
        <label class="field slider">
            <span>{label}</span>
            <input
                type="range"
                max=max.to_string()
                aria-valuetext=text.clone()
                prop:value=move || value.get().to_string()
                on:input=slide
            />
            <span aria-hidden="true">{live(text.clone())}</span>
        </label>
    }
    .into_any()
}

/// The name that goes into the player's links.
#[component]
pub fn NameField() -> impl IntoView {
    let arcade = use_arcade();
    let rename = move |event| {
        let name = clean_name(&event_target_value(&event));
        arcade.change_settings(&|settings| settings.name = name.clone());
    };
    // Cleaning trims, and writing that back while the player types would eat each space.
    let show_name = move || {
        let name = arcade.settings().name.clone();
        if let Some(input) = dom::find(".name input:not(:focus)") {
            input.unchecked_into::<HtmlInputElement>().set_value(&name);
        }
    };
    use_effect(show_name);
    view! {
        <label class="field text name">
            <span>"Your name"</span>
            <input
                type="text"
                dir="auto"
                autocomplete="nickname"
                placeholder="Optional"
                // The browser counts UTF-16 units, of which a character takes up to two.
                maxlength=(2 * MAX_NAME_CHARS).to_string()
                on:input=rename
                on:blur=move |_| show_name()
            />
        </label>
    }
    .into_any()
}

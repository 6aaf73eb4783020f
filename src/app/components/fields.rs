//! Labelled form controls.

use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::engine::{MAX_NAME_CHARS, fit_name};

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
    let rename = move |text: String| store.change_settings(|it| it.name = fit_name(&text));
    let finish = move || {
        if let Some(input) = node_ref.get() {
            let _ = input.blur();
        }
        focus::move_to(focus::SCREEN);
    };
    view! {
        <ShortTextField
            class:name=true
            id="name"
            label="Your name"
            autocomplete="nickname"
            placeholder="Optional"
            hint=format!("Up to {MAX_NAME_CHARS} characters")
            kept=Signal::derive(move || store.settings.read().name.clone())
            on_type=rename
            on_enter=finish
            node_ref
        />
    }
}

/// A name or a title, which is kept as it is typed.
#[component]
pub fn ShortTextField(
    id: &'static str,
    label: &'static str,
    #[prop(default = "off")] autocomplete: &'static str,
    #[prop(optional)] placeholder: Option<&'static str>,
    /// Shown until the text is too long.
    #[prop(optional)]
    hint: String,
    kept: Signal<String>,
    #[prop(into)] on_type: Callback<(String,)>,
    #[prop(into)] on_enter: Callback<()>,
    #[prop(optional)] node_ref: NodeRef<html::Input>,
) -> impl IntoView {
    // What is kept is trimmed, and showing that while the player types would eat each space.
    let (typed, set_typed) = signal(None::<String>);
    let shown = Memo::new(move |_| typed.get().unwrap_or_else(|| kept.get()));
    let keep = move |text: String| {
        set_typed.set(Some(text.clone()));
        on_type.run((text,));
    };
    let finish_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            on_enter.run(());
        }
    };
    let is_cut = move || shown.read().trim().chars().count() > MAX_NAME_CHARS;
    let limit = move || match is_cut() {
        true => format!("Only the first {MAX_NAME_CHARS} characters are kept"),
        false => hint.clone(),
    };
    view! {
        <div class="field text">
            <label for=id>{label}</label>
            <input
                id=id
                type="text"
                dir="auto"
                autocomplete=autocomplete
                enterkeyhint="done"
                placeholder=placeholder
                aria-describedby=format!("{id}-limit")
                node_ref=node_ref
                prop:value=shown
                on:input:target=move |event| keep(event.target().value())
                on:keydown=finish_on_enter
                on:blur=move |_| _ = set_typed.try_set(None)
            />
            <small id=format!("{id}-limit") prop:textContent=limit></small>
        </div>
    }
}

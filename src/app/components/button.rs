use leptos::html;
use leptos::prelude::*;
use leptos_router::components::A;
use ringtail_arcade::sound::Sound;

use crate::app::context::use_audio;

/// `icon` names a glyph in `style/icons.css`. With the class `round`, the label is heard but not seen.
#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    #[prop(into, optional)] icon: TextProp,
    #[prop(optional)] class: &'static str,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    let audio = use_audio();
    let label = Memo::new(move |_| label.get().to_string());
    let press = move |_| {
        audio.play(Sound::Select);
        on_press.run(());
    };
    view! {
        <button type="button" class=format!("button {class}") data-icon=icon node_ref=node_ref on:click=press>
            <span prop:textContent=label></span>
        </button>
    }
}

/// A link that looks like a [`Button`].
#[component]
pub fn Link(
    #[prop(into)] label: String,
    href: String,
    icon: &'static str,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <A href attr:class=format!("button {class}") attr:data-icon=icon>
            <span>{label}</span>
        </A>
    }
}

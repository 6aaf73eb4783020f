use leptos::prelude::*;
use ringtail_arcade::sound::Effect as Sound;

use super::live;
use crate::hooks::use_arcade;

/// `icon` names a glyph in `style/icons.css`. With the class `round`, the label is heard but not seen.
#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    #[prop(into, optional)] icon: TextProp,
    #[prop(optional)] class: &'static str,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let arcade = use_arcade();
    let press = move |_| {
        arcade.play(Sound::Select);
        on_press.run(());
    };
    view! {
        <button type="button" class=["button ", class].concat() data-icon=icon on:click=press>
            <span>{live(label)}</span>
        </button>
    }
    .into_any()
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
        <a class=["button ", class].concat() href=href data-icon=icon>
            <span>{label}</span>
        </a>
    }
    .into_any()
}

use leptos::prelude::*;
use ringtail_arcade::sound::Effect as Sound;

use crate::hooks::use_arcade;

/// A group of radio buttons. Options are told apart by their place in the list.
#[component]
pub fn Choice(
    /// Also the group's name, so it must be unique on its page.
    legend: &'static str,
    /// What each option's label holds.
    options: Vec<AnyView>,
    #[prop(into)] selected: Signal<usize>,
    #[prop(into)] on_pick: Callback<(usize,)>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let arcade = use_arcade();
    let radio = |(index, label): (usize, AnyView)| {
        let pick = move |_| {
            arcade.play(Sound::Select);
            on_pick.run((index,));
        };
        view! {
            <label>
                <input type="radio" name=legend prop:checked=move || selected.get() == index on:change=pick />
                {label}
            </label>
        }
        .into_any()
    };
    view! {
        <fieldset class=["choice ", class].concat()>
            <legend>{legend}</legend>
            <div>{Vec::from_iter(options.into_iter().enumerate().map(radio))}</div>
        </fieldset>
    }
    .into_any()
}

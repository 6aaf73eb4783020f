use leptos::prelude::*;
use ringtail_arcade::sound::Sound;

use crate::app::context::use_audio;

/// A group of radio buttons, one for each of `options`.
#[component]
pub fn Choice<T, Label, View>(
    /// Also the group's name, so it must be unique on its page.
    legend: &'static str,
    options: Vec<T>,
    label: Label,
    #[prop(into)] selected: Signal<T>,
    on_pick: impl Fn(T) + Copy + Send + 'static,
    #[prop(optional)] class: &'static str,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
    Label: Fn(T) -> View + 'static,
    View: IntoView + 'static,
{
    let audio = use_audio();
    let radio = |option: T| {
        let pick = move |_| {
            audio.play(Sound::Select);
            on_pick(option);
        };
        view! {
            <label>
                <input type="radio" name=legend prop:checked=move || selected.get() == option on:change=pick />
                {label(option)}
            </label>
        }
    };
    view! {
        <fieldset class=format!("choice {class}")>
            <legend>{legend}</legend>
            <div>{options.into_iter().map(radio).collect_view()}</div>
        </fieldset>
    }
}

use leptos::prelude::*;
use ringtail_arcade::games::{GameKind, Hint, describe};
use ringtail_arcade::input::keymap::Action;

use super::For;
use crate::app::context::{Device, use_input};

const PAUSE: Hint = Hint {
    presses: &[(Action::Pause, "pause")],
    text: "Pause",
};

/// What to press on the device last used, and what that does.
#[component]
pub fn Prompt(hint: Hint) -> impl IntoView {
    let input = use_input();
    // Each cap is an icon, or a key's name.
    let caps = move || -> Vec<(&str, String)> {
        let presses = || hint.presses.iter();
        if input.device.get() == Device::Touch {
            return presses().map(|&(_, icon)| (icon, icon.into())).collect();
        }
        // First keys, then second keys: ← → A D.
        let nth =
            |n| presses().filter_map(move |&(action, _)| input.prompts(action).into_iter().nth(n));
        (0..2).flat_map(nth).map(|name| ("", name)).collect()
    };
    view! {
        <p class="prompt">
            <For each=caps key=Clone::clone let((icon, name))>
                <kbd data-icon=icon translate="no"><span>{name}</span></kbd>
            </For>
            <span>{hint.text}</span>
        </p>
    }
}

/// Every control of `game`.
#[component]
pub fn Controls(game: GameKind) -> impl IntoView {
    let hints = describe(game).controls.iter().copied().chain([PAUSE]);
    view! { <div class="controls">{hints.map(|hint| view! { <Prompt hint /> }).collect_view()}</div> }
}

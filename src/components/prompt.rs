use leptos::prelude::*;
use ringtail_arcade::game::GameKind;
use ringtail_arcade::keymap::Action;

use crate::hooks::{Device, use_arcade};

/// What to press for `actions` on the device last used, and what that does.
#[component]
pub fn Prompt(actions: &'static [Action], text: &'static str) -> impl IntoView {
    let arcade = use_arcade();
    let caps = move |&action| match arcade.device.get() {
        Device::Touch => {
            let (icon, label) = match action {
                Action::Left => ("left", "Left"),
                Action::Right => ("right", "Right"),
                Action::Pause => ("pause", "Pause"),
                _ => ("tap", "Tap"),
            };
            vec![key_cap(icon, label.into())]
        }
        _ => Vec::from_iter(
            arcade
                .prompts(action)
                .into_iter()
                .map(|label| key_cap("", label)),
        ),
    };
    view! {
        <p class="prompt">
            {move || Vec::from_iter(actions.iter().flat_map(caps))}
            {text}
        </p>
    }
    .into_any()
}

fn key_cap(icon: &'static str, label: String) -> AnyView {
    view! { <kbd data-icon=icon><span>{label}</span></kbd> }.into_any()
}

/// Every control of `game`.
#[component]
pub fn Controls(game: GameKind) -> impl IntoView {
    let moving = (game == GameKind::CoinRush)
        .then(|| view! { <Prompt actions=&[Action::Left, Action::Right] text="Run" /> });
    view! {
        <div class="controls">
            {moving}
            <Prompt actions=&[Action::Act] text=["Hit", "Jump", "Flap"][game as usize] />
            <Prompt actions=&[Action::Pause] text="Pause" />
        </div>
    }
    .into_any()
}

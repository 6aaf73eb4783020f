use leptos::prelude::*;
use ringtail_arcade::game::GameKind;
use ringtail_arcade::keymap::Action;

use super::anew;
use crate::hooks::{Device, use_arcade};

/// What to press for `actions` on the device last used, and what that does.
#[component]
pub fn Prompt(
    actions: &'static [Action],
    /// What stands for each action on a touch screen.
    icons: &'static [&'static str],
    text: &'static str,
) -> impl IntoView {
    let arcade = use_arcade();
    let caps = move || {
        if arcade.device.get() == Device::Touch {
            return Vec::from_iter(icons.iter().map(|&icon| key_cap(icon, icon.into())));
        }
        // First keys, then second keys: ← → A D.
        let nth = |n| {
            actions
                .iter()
                .filter_map(move |&action| arcade.prompts(action).into_iter().nth(n))
        };
        Vec::from_iter((0..2).flat_map(nth).map(|label| key_cap("", label)))
    };
    view! { <p class="prompt">{anew(move || caps().into_any())} {text}</p> }.into_any()
}

fn key_cap(icon: &'static str, label: String) -> AnyView {
    view! { <kbd data-icon=icon><span>{label}</span></kbd> }.into_any()
}

/// Every control of `game`.
#[component]
pub fn Controls(game: GameKind) -> impl IntoView {
    let moving = (game == GameKind::CoinRush)
        .then(|| view! { <Prompt actions=&[Action::Left, Action::Right] icons=&["left", "right"] text="Run" /> });
    view! {
        <div class="controls">
            {moving}
            <Prompt actions=&[Action::Act] icons=if game.is_tap_only() { &["tap"] } else { &["up"] } text=["Hit", "Jump", "Flap"][game as usize] />
            <Prompt actions=&[Action::Pause] icons=&["pause"] text="Pause" />
        </div>
    }
    .into_any()
}

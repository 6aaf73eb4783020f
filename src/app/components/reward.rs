//! What medals earn: its picture, the news of it, and the choice of what to wear.

use leptos::either::Either;
use leptos::prelude::*;
use ringtail_arcade::progress::trail::{Reward, WAKES};
use ringtail_arcade::scene::{Art, LOOKS};

use super::{Button, Choice, Picture};
use crate::app::context::use_store;

#[component]
pub fn RewardPicture(reward: Reward) -> impl IntoView {
    match reward {
        Reward::Look(look) => Either::Left(view! { <Picture art=Art::IDLE look /> }),
        Reward::Wake(wake) => Either::Right(Art::wake(wake).map(|art| view! { <Picture art /> })),
    }
}

#[component]
pub fn NewReward(reward: Reward) -> impl IntoView {
    let store = use_store();
    let is_worn = move || store.outfit.get().has(reward);
    view! {
        <div class="new-reward">
            <RewardPicture reward />
            <p><span class="unseen">"Unlocked "</span>{reward.title()}</p>
            <Button
                icon=move || if is_worn() { "check" } else { "" }
                label=move || if is_worn() { "Wearing it" } else { "Wear it" }
                on_press=move || store.change_settings(|settings| reward.wear(settings))
            />
        </div>
    }
}

#[component]
fn Locked(reward: Reward) -> impl IntoView {
    view! {
        <li>
            <RewardPicture reward />
            <span class="unseen">{format!("{}, locked. Trail medals needed: ", reward.title())}</span>
            <span class="price"><span class="medal" data-medal="Gold"></span> {reward.price()}</span>
        </li>
    }
}

/// All that is free or has been earned, and what earns the rest.
#[component]
pub fn LookChoice() -> impl IntoView {
    let store = use_store();
    let medals = Memo::new(move |_| store.progress.read().medals());
    let choice = move |legend, kind: fn(u8) -> Reward, count: usize| {
        let all = (0..count as u8).map(kind);
        let options = Vec::from_iter(all.filter(|reward| reward.price() <= medals.get()));
        let first = options[0];
        let worn = options.clone();
        let selected = Signal::derive(move || {
            let mut worn = worn.iter().copied();
            worn.find(|&reward| store.outfit.get().has(reward))
                .unwrap_or(first)
        });
        let locked = (0..count as u8)
            .map(kind)
            .filter(|it| it.price() > medals.get());
        let locked = Vec::from_iter(locked.map(|reward| view! { <Locked reward /> }));
        view! {
            <div>
                <Choice
                    class="looks"
                    legend
                    options
                    label=|reward: Reward| view! { <RewardPicture reward /> {reward.name()} }
                    selected
                    on_pick=move |reward: Reward| store.change_settings(|settings| reward.wear(settings))
                />
                {(!locked.is_empty()).then(|| view! { <ul class="locked-looks">{locked}</ul> })}
            </div>
        }
    };
    move || {
        [
            choice("Look", Reward::Look, LOOKS.len()),
            choice("Flight trail", Reward::Wake, WAKES.len()),
        ]
    }
}

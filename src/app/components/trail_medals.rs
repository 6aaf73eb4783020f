//! The Trail's medals, shown so that they can be counted by eye.

use leptos::prelude::*;
use ringtail_arcade::games::Medal;

use super::{RewardPicture, Value};
use crate::app::context::use_store;

/// Every medal up to the `best`, since each of them counts.
#[component]
pub fn MedalRow(best: Medal) -> impl IntoView {
    let held = Medal::ALL.into_iter().filter(|&medal| medal <= best);
    view! {
        <span class="medal-row" role="img" aria-label=format!("{} medal", best.title())>
            {held.map(|medal| view! { <span class="medal" data-medal=medal.title()></span> }).collect_view()}
        </span>
    }
}

/// How many medals the player holds, with an empty place for each that the next reward still needs.
#[component]
pub fn MedalCount() -> impl IntoView {
    let progress = use_store().progress;
    let held = Memo::new(move |_| progress.read().medals());
    let next = move || {
        let unlock = progress.read().next_unlock()?;
        let missing = unlock.medals - held.get();
        let places = (0..missing)
            .map(|_| view! { <span class="medal"></span> })
            .collect_view();
        let label = format!("{missing} more for the {}", unlock.reward.title());
        Some(view! {
            <div class="next-reward" role="img" aria-label=label.clone() title=label>
                <span class="medal-row">{places}</span>
                <span data-icon="right"></span>
                <RewardPicture reward=unlock.reward />
            </div>
        })
    };
    view! {
        <div class="medal-count">
            <span class="medal" data-medal="Gold"></span>
            <Value id="medals" label="Medals" value=Signal::derive(move || held.get() as i32) />
            {next}
        </div>
    }
}

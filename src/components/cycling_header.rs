use leptos::prelude::*;

use super::{Button, anew, beat};
use crate::hooks::use_cycle;

const PERIOD_MS: u32 = 2400;

const AUDIENCES: [&str; 5] = [
    "developers",
    "nerds",
    "training your twitch reflex",
    "hand-eye coordination",
    "you",
];

/// A heading whose ending cycles through `endings`, which may be any views.
#[component]
pub fn CyclingHeader(beginning: &'static str, endings: Vec<ViewFn>) -> impl IntoView {
    let running = RwSignal::new(true);
    let cycle = use_cycle(endings, PERIOD_MS, running.into());
    let beat = TextProp::from(move || beat(cycle.read().turns() as i32));
    view! {
        <div class="cycling-header">
            <h1 tabindex="-1">
                {beginning} " " <span data-beat=beat>{anew(move || cycle.read().current().run())}</span>
            </h1>
            <Button
                class="round quiet"
                icon=move || if running.get() { "pause" } else { "play" }
                label=move || if running.get() { "Headline: pause" } else { "Headline: play" }
                on_press=move || running.set(!running.get())
            />
        </div>
    }
    .into_any()
}

/// The arcade's own cycling header.
#[component]
pub fn Headline() -> impl IntoView {
    let endings = AUDIENCES
        .map(|audience| ViewFn::from(move || audience))
        .into();
    view! { <CyclingHeader beginning="The best game for" endings /> }
}

use leptos::prelude::*;
use ringtail_arcade::engine::Speed;
use ringtail_arcade::progress::daily::{LEGS, Leg, Legs};

use super::{MedalBadge, Text};

/// The Daily's three games, each with its medal and score once played.
#[component]
pub fn DailyLegs(#[prop(into)] legs: Signal<Legs>) -> impl IntoView {
    let item = |(index, mode)| {
        let leg = move || -> Option<Leg> { legs.read()[index] };
        let result = move || match leg() {
            None => "–".into(),
            Some(Leg {
                score,
                speed: Speed::Normal,
            }) => score.to_string(),
            Some(Leg { score, speed }) => format!("{score} at {}%", speed.percent()),
        };
        view! {
            <li>
                <MedalBadge mode score=Signal::derive(move || leg().map(|leg| leg.score)) />
                <p class="hint">{mode.game().title()}</p>
                <Text text=result />
            </li>
        }
    };
    view! { <ol class="daily-legs">{LEGS.into_iter().enumerate().map(item).collect_view()}</ol> }
}

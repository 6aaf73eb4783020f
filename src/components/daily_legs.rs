use leptos::prelude::*;
use ringtail_arcade::daily::{LEGS, Leg, Legs};
use ringtail_arcade::game::{Mode, Speed};

use super::{MedalBadge, Text};

/// The Daily's three games, each with its medal and score once played.
#[component]
pub fn DailyLegs(legs: Legs) -> impl IntoView {
    let item = |(mode, leg): (Mode, Option<Leg>)| {
        let result = match leg {
            None => "–".into(),
            Some(Leg {
                score,
                speed: Speed::Normal,
            }) => score.to_string(),
            Some(Leg { score, speed }) => format!("{score} at {}%", speed.percent()),
        };
        view! {
            <li>
                <MedalBadge mode score=leg.map(|leg| leg.score) />
                <Text class="hint" text=mode.game().title() />
                <Text text=result />
            </li>
        }
        .into_any()
    };
    view! { <ol class="daily-legs">{Vec::from_iter(LEGS.into_iter().zip(legs).map(item))}</ol> }
        .into_any()
}

use leptos::prelude::*;
use ringtail_arcade::engine::Speed;
use ringtail_arcade::games::{Mode, daily};
use ringtail_arcade::progress::daily::Day;

use super::{For, MedalBadge, Text};

/// A Daily's games, each with its medal and score once played.
#[component]
pub fn DailyLegs(#[prop(into)] day: Signal<Day>) -> impl IntoView {
    let legs = move || daily::legs(day.read().date).iter().copied().enumerate();
    let item = move |(index, mode): (usize, Mode)| {
        let leg = Memo::new(move |_| day.read().leg(index));
        let result = move || match leg.get() {
            None => "–".into(),
            Some(leg) if leg.speed == Speed::Normal => leg.score.to_string(),
            Some(leg) => format!("{} at {}%", leg.score, leg.speed.percent()),
        };
        view! {
            <li>
                <MedalBadge medal=Signal::derive(move || mode.medal(leg.get()?.score)) />
                <p class="hint">{mode.game().title()}</p>
                <Text text=result />
            </li>
        }
    };
    view! { <ol class="daily-legs"><For each=legs key=|(index, mode)| (*index, mode.key()) children=item /></ol> }
}

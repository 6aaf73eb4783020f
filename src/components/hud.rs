use leptos::prelude::*;
use ringtail_arcade::game::GameKind;
use ringtail_arcade::game::coin_rush::COINS_PER_BONUS;
use ringtail_arcade::scene::Art;

use super::{Picture, Text, Value, When};
use crate::hooks::Readout;

const URGENT_SECONDS: i32 = 5;
const LEVEL_NAMES: [&str; 3] = ["Sunset Hills", "Lantern Town", "Aurora Peaks"];

/// A canvas game's counters, other than the score.
#[component]
pub fn Hud(game: GameKind, readout: Readout) -> impl IntoView {
    if game == GameKind::CoinRush {
        coin_rush(readout)
    } else {
        raccoon(readout)
    }
}

fn coin_rush(readout: Readout) -> AnyView {
    let pace = TextProp::from(move || {
        if readout.seconds.get() <= URGENT_SECONDS {
            "urgent"
        } else {
            ""
        }
    });
    let bonus =
        Signal::derive(move || readout.score.get() % COINS_PER_BONUS * 100 / COINS_PER_BONUS);
    let power = |art: Art, label: &'static str, left: RwSignal<i32>| {
        view! {
            <When is=Signal::derive(move || { left.get() > 0 })>
                <Meter label percent=left.into()><Picture art /></Meter>
            </When>
        }
    };
    view! {
        <div class="counters" data-pace=pace>
            {power(Art::STAR, "Star time left", readout.star)}
            {power(Art::MUSHROOM, "Growth time left", readout.growth)}
            <Meter label="Coins towards 5 more seconds" percent=bonus>"+5 s"</Meter>
            <Value class="time" id="time" label="Time" value=readout.seconds />
        </div>
    }
    .into_any()
}

fn raccoon(readout: Readout) -> AnyView {
    let lives = TextProp::from(move || readout.lives.get().to_string());
    let banner = move |level: i32| {
        let is_here = move || readout.level.get() == level && !readout.awaits_first_press.get();
        view! {
            <When is=Signal::derive(is_here)>
                <div class="banner" aria-hidden="true">
                    <Text text=format!("Level {level}") />
                    <Text text=LEVEL_NAMES[level as usize - 1] />
                </div>
            </When>
        }
        .into_any()
    };
    view! {
        <div class="counters" data-lives=lives>
            <Value id="time" label="Time" value=readout.seconds />
            <Value id="level" label="Level" value=readout.level />
            <Value class="lives" id="lives" label="Lives" value=readout.lives />
        </div>
        {Vec::from_iter((1..=3).map(banner))}
    }
    .into_any()
}

#[component]
fn Meter(label: &'static str, percent: Signal<i32>, children: Children) -> impl IntoView {
    let now = TextProp::from(move || percent.get().to_string());
    view! {
        <div class="meter" role="meter" aria-label=label aria-valuenow=now style=("--percent", move || percent.get().to_string())>
            {children()}
        </div>
    }
    .into_any()
}

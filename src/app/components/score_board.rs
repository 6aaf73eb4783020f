use leptos::prelude::*;
use ringtail_arcade::engine::Speed;
use ringtail_arcade::friends::Place;
use ringtail_arcade::play::{Readout, RunView};

use super::{Show, Text, Value};

/// The score, and for a live `run` also the best score and the speed.
#[component]
pub fn ScoreBoard(
    #[prop(into)] readout: Signal<Readout>,
    run: Option<Signal<RunView>>,
) -> impl IntoView {
    let best_and_speed = |run: Signal<RunView>| {
        view! {
            <Value class="best" id="best" label="Best" value=Signal::derive(move || run.read().best.unwrap_or(0)) />
            <Text class="tag" text=move || speed_tag(run.read().track.speed) />
        }
    };
    view! {
        <div class="score-board">
            <Value class="score" id="score" label="Score" value=Signal::derive(move || readout.read().status.score) />
            {run.map(best_and_speed)}
        </div>
    }
}

/// Empty at normal speed.
pub fn speed_tag(speed: Speed) -> String {
    match speed {
        Speed::Normal => String::new(),
        speed => format!("{}% speed", speed.percent()),
    }
}

/// The player's place in a race, if there is one. It is brief to see, and in words for screen readers.
#[component]
pub fn RacePlace(#[prop(into)] readout: Signal<Readout>) -> impl IntoView {
    let place = Memo::new(move |_| readout.read().place);
    let say = move |how: fn(Place) -> String| move || place.get().map(how).unwrap_or_default();
    let trend = move || match place.get().map_or(0, Place::lead) {
        1.. => "ahead",
        0 => "ghost",
        _ => "behind",
    };
    view! {
        <Show when=move || place.read().is_some()>
            <div class="race" data-icon=trend data-brief=say(Place::brief)>
                <Value
                    id="rival-score"
                    label="Rival"
                    value=Signal::derive(move || place.get().and_then(|it| it.to_beat).unwrap_or(0))
                />
                <Text class="lead" text=say(Place::words) />
            </div>
        </Show>
    }
}

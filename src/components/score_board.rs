use leptos::prelude::*;
use ringtail_arcade::game::{Phase, Speed};

use super::{Text, Value, When};
use crate::hooks::{RunHandle, use_arcade};

/// The score, and for a live `run` also the best score, the speed and the state of any race.
#[component]
pub fn ScoreBoard(score: RwSignal<i32>, run: Option<RunHandle>) -> impl IntoView {
    // Game Over takes over both numbers.
    let is_shown = Signal::derive(move || run.is_none_or(|run| run.phase.get() != Phase::Over));
    view! {
        <When is=is_shown>
            <div class="score-board">
                <Value class="score" id="score" label="Score" value=score />
                {run.map(|run| standing(score, run))}
            </div>
        </When>
    }
    .into_any()
}

fn standing(score: RwSignal<i32>, run: RunHandle) -> AnyView {
    let arcade = use_arcade();
    let best = Signal::derive(move || {
        let setup = run.setup.get();
        arcade
            .save()
            .best(setup.mode, setup.speed)
            .map_or(0, |best| best.score)
    });
    let speed = move || match run.setup.get().speed {
        Speed::Normal => String::new(),
        speed => format!("{}% speed", speed.percent()),
    };
    let lead = move || match score.get() - run.rival_score.get() {
        0 => "neck and neck".to_owned(),
        lead @ 1.. => format!("ahead by {lead}"),
        lead => format!("behind by {}", -lead),
    };
    view! {
        <Value class="best" id="best" label="Best" value=best />
        <Text class="tag" text=speed />
        <When is=Signal::derive(move || run.course.read().rival.is_some())>
            <div class="race" data-icon="ghost">
                <Value id="rival-score" label="Rival" value=run.rival_score />
                <Text class="lead" text=lead />
            </div>
        </When>
    }
    .into_any()
}

//! Game Over, and the ways on from it.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::play::{Command, Outcome};

use super::review::Reviewed;
use crate::app::components::{Button, For, GameOver, GapChart, HoldButton};
use crate::app::hooks::RunHandle;

const PLAY_AGAIN_HOLD: Duration = Duration::from_millis(500);

#[component]
pub(super) fn Results(
    run: RunHandle,
    reviewed: Reviewed,
    ways_out: Option<ViewFn>,
) -> impl IntoView {
    let result =
        move |outcome| view! { <OneResult run outcome reviewed ways_out=ways_out.clone() /> };
    view! {
        <For each=move || run.view.read().outcome.clone() key=|outcome| Arc::as_ptr(outcome).addr() children=result />
    }
}

#[component]
fn OneResult(
    run: RunHandle,
    outcome: Arc<Outcome>,
    reviewed: Reviewed,
    ways_out: Option<ViewFn>,
) -> impl IntoView {
    let (leads_on, usual_speed) = run
        .view
        .with_untracked(|view| (view.leads_on, view.usual_speed));
    let (is_on_course, is_failure) = (outcome.journey.is_some(), outcome.is_failure());
    let send = move |command: Command| move || run.send(command.clone());
    let (label, icon, command) = match (is_on_course, leads_on) {
        (true, _) => ("Play again", "again", Command::Again),
        (false, true) => ("Next", "right", Command::Onward),
        (false, false) => ("Play again", "again", Command::Onward),
    };
    let next = (is_on_course && leads_on).then(|| {
        view! { <Button class="primary large next" icon="right" label="Next" on_press=send(Command::Onward) /> }
    });

    let kept = StoredValue::new(outcome.clone());
    let gap = (!outcome.ghosts.is_empty())
        .then(|| reviewed.of(&outcome).gap.clone())
        .flatten();
    // The graph is the way to the replay, where there is one.
    let offers_watch = gap.is_none() && !is_failure;
    let gap = gap.map(|gap| view! { <GapChart gap on_press=move || reviewed.open(run, true) /> });
    let practise = move || {
        let outcome = kept.get_value();
        run.send(Command::Practise(
            reviewed.of(&outcome).moment_to_practise(&outcome),
        ));
    };
    let practise = move || view! { <Button icon="undo" label="Practise" on_press=practise /> };
    let help = outcome.effort.is_some_and(|it| it.offers_help && outcome.can_practise).then(|| {
        let slower = outcome.slower_speed().map(|speed| {
            view! { <Button icon="speed" label="Slower" on_press=send(Command::AgainAt(speed)) /> }
        });
        view! { <div class="help" data-testid="help"><p>"A tricky one?"</p> {practise()} {slower}</div> }
    });
    let has_lost = outcome
        .race
        .as_ref()
        .is_some_and(|race| race.result.is_lt());
    let offers_practice =
        outcome.can_practise && help.is_none() && (outcome.has_fallen || is_failure || has_lost);
    let lesser = move || {
        let menu = (!leads_on && ways_out.is_none())
            .then(|| view! { <Button icon="left" label="Menu" on_press=send(Command::Menu) /> });
        let watch = offers_watch
            .then(|| view! { <Button icon="watch" label="Watch" on_press=move || reviewed.open(run, false) /> });
        let speed_up = usual_speed.map(|speed| {
            let label = format!("Back to {}%", speed.percent());
            view! { <Button icon="speed" label on_press=send(Command::AgainAt(speed)) /> }
        });
        (
            offers_practice.then(practise),
            watch,
            speed_up,
            menu,
            ways_out.as_ref().map(ViewFn::run),
        )
    };
    view! {
        <GameOver outcome gap=gap.into_any() lesser>
            {next}
            <HoldButton label icon action=Action::Restart hold_duration=PLAY_AGAIN_HOLD on_activate=send(command) />
            {help}
        </GameOver>
    }
}

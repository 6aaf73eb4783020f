use std::time::Duration;

use leptos::prelude::*;
use ringtail_arcade::game::{GameKind, Phase};
use ringtail_arcade::keymap::Action;

use super::{
    Board, Button, GameOver, Headline, Instructions, Panel, Prompt, ReadyPanel, StarfieldButton,
    Text, TouchControls, When, anew,
};
use crate::hooks::{RunHandle, use_focus};

const PLAY_AGAIN_HOLD: Duration = Duration::from_millis(500);

/// One game from Start to Game Over.
#[component]
pub fn GameScreen(
    run: RunHandle,
    /// The page's own part of the ready panel.
    #[prop(optional, into)]
    intro: ViewFn,
    /// Given in the Daily, where a run leads on to the next and cannot be played again.
    #[prop(optional)]
    on_next: Option<Callback<()>>,
) -> impl IntoView {
    let (game, intro) = (run.game, StoredValue::new(intro));
    let during = move |phase| Signal::derive(move || run.phase.get() == phase);
    let is_counting = Signal::derive(move || run.countdown.get() > 0);
    let is_paused = Signal::derive(move || run.phase.get() == Phase::Paused && !is_counting.get());
    let is_live = Signal::derive(move || run.phase.get() == Phase::Playing || is_counting.get());
    let awaits_flap =
        move || run.phase.get() == Phase::Playing && run.screen.readout.awaits_first_press.get();
    // Focus leaves the buttons during play, so that Space cannot press one again.
    use_focus(is_live, ".board");

    let heading = match game {
        GameKind::Reflex => view! { <Headline /> }.into_any(),
        _ => view! { <h1 class="unseen">{game.title()}</h1> }.into_any(),
    };
    let phase = TextProp::from(move || run.phase.get().slug());
    let input = TextProp::from(move || match (is_live.get(), run.is_settling.get()) {
        (true, _) => "game",
        (false, true) => "guarded",
        (false, false) => "menu",
    });
    view! {
        <main class="game" data-game=game.slug() data-phase=phase>
            {heading}
            <div class="arena" data-input=input>
                <Board mode=Signal::derive(move || run.setup.get().mode) screen=run.screen run />
                <TouchControls run />
                <When is=is_live>
                    <Button class="round pause" icon="pause" label="Pause" on_press=move || run.pause() />
                </When>
                <When is=Signal::derive(awaits_flap)>
                    <div class="first-flap"><Prompt actions=&[Action::Act] icons=&["tap"] text="to fly" /></div>
                </When>
                <When is=is_counting>
                    <Text class="countdown" text=move || run.countdown.get().to_string() />
                </When>
                <Panel open=during(Phase::Ready) class="ready" label="Ready" focus=".ready .starfield">
                    <ReadyPanel run>{untrack(|| intro.read_value().run())}</ReadyPanel>
                    {(game != GameKind::Reflex).then(|| demo_switch(run))}
                </Panel>
                <Panel open=is_paused class="paused" label="Paused" focus=".paused .primary">
                    {pause_menu(run, on_next.is_none())}
                </Panel>
                <Panel open=during(Phase::Over) class="over" label="Game Over" focus=".over .panel">
                    {anew(move || game_over(run, on_next))}
                </Panel>
            </div>
        </main>
    }
    .into_any()
}

fn demo_switch(run: RunHandle) -> AnyView {
    let running = run.is_demo_running;
    view! {
        <Button
            class="quiet demo"
            icon=move || if running.get() { "pause" } else { "play" }
            label=move || if running.get() { "Bot demo: pause" } else { "Bot demo: play" }
            on_press=move || running.set(!running.get())
        />
    }
    .into_any()
}

fn pause_menu(run: RunHandle, can_restart: bool) -> AnyView {
    let restart = can_restart.then(|| {
        view! { <StarfieldButton label="Restart" icon="again" action=Action::Restart on_activate=move || run.restart() /> }
    });
    view! {
        <h2>"Paused"</h2>
        <Button class="primary large" icon="play" label="Resume" on_press=move || run.resume() />
        {restart}
        <StarfieldButton label="End run" icon="race" action=Action::EndRun on_activate=move || run.end() />
        <Instructions game=run.game />
    }
    .into_any()
}

fn game_over(run: RunHandle, on_next: Option<Callback<()>>) -> AnyView {
    let Some(outcome) = run.outcome.get() else {
        return ().into_any();
    };
    let (label, icon, on_activate) = match on_next {
        Some(on_next) => ("Next", "right", on_next),
        None => (
            "Play again",
            "again",
            Callback::new(move |()| run.restart()),
        ),
    };
    untrack(|| {
        let onward = view! { <StarfieldButton label icon action=Action::Restart hold_duration=PLAY_AGAIN_HOLD on_activate /> };
        let menu = on_next
            .is_none()
            .then(|| view! { <Button icon="left" label="Menu" on_press=move || run.reset() /> });
        view! { <GameOver outcome onward=onward.into_any()>{menu}</GameOver> }.into_any()
    })
}

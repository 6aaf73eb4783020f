use leptos::either::Either;
use leptos::ev;
use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::games::{Surface, describe};
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::play::{Command, Screen};

use super::Board;
use super::canvas::TouchControls;
use super::practice::{PracticeBar, PracticeChoices};
use super::ready_panel::ReadyPanel;
use super::results::Results;
use super::review::{ReviewControls, Reviewed};
use crate::app::browser::dom;
use crate::app::components::{
    Button, For, Headline, HoldButton, Instructions, Panel, Prompt, Show, Text,
};
use crate::app::hooks::{RunHandle, use_back_step, use_focus, use_listener};
use crate::app::lazy::lazy_view;

/// One game from Start to Game Over.
#[component]
pub fn GameScreen(
    run: RunHandle,
    /// The page's own part of the ready panel.
    #[prop(optional, into)]
    intro: ViewFn,
    /// One small button for the pause menu and Game Over, which then does not lead back to the ready panel.
    #[prop(optional, into)]
    ways_out: Option<ViewFn>,
    /// Without Game Over, it is for the page to go on when the run has ended.
    #[prop(default = true)]
    has_results: bool,
) -> impl IntoView {
    let mode = Memo::new(move |_| run.view.read().track.mode());
    let game = run.view.read_untracked().track.game();
    let is_live = move || run.screen().is_live();
    let is_waiting = move || run.view.read().is_waiting_for_art;
    let (board, start, resume) = (NodeRef::new(), NodeRef::new(), NodeRef::new());
    // Focus leaves the buttons during play, so that Space cannot press one again.
    use_focus(Signal::derive(is_live), board);
    use_fingers_in_play(run);

    let heading = match describe(game).surface {
        Surface::Button => Either::Left(view! { <Headline /> }),
        _ => Either::Right(view! { <h1 class="unseen">{game.title()}</h1> }),
    };
    let surface = match describe(game).surface {
        Surface::Button => "button",
        Surface::CanvasWithPads => "pads",
        Surface::CanvasToTap => "tap",
    };
    let input = move || match run.screen() {
        Screen::Countdown(_) | Screen::Playing | Screen::Rewinding => "game",
        Screen::Reviewing => "replay",
        Screen::Settling => "guarded",
        Screen::Ready | Screen::Paused | Screen::Over => "menu",
    };
    // Menus scroll, and a finger that slips a little on Pause must still click it.
    let prevent_fling = move |event: ev::TouchEvent| {
        if matches!(untrack(input), "game" | "guarded")
            && !dom::is_within(&event, ".pause, .practice-bar")
        {
            dom::prevent_fling(event);
        }
    };
    let count = move || match run.screen() {
        Screen::Countdown(count) => Some(count),
        _ => None,
    };
    let (intro, ways_out) = (StoredValue::new(intro), StoredValue::new(ways_out));
    let reviewed = Reviewed::new();
    let results = move || {
        let ways_out = ways_out.get_value();
        lazy_view!(rest, |run: RunHandle,
                          reviewed: Reviewed,
                          ways_out: Option<ViewFn>| {
            view! { <Results run reviewed ways_out /> }
        })
    };
    let review = move || {
        lazy_view!(
            rest,
            |run: RunHandle, reviewed: Reviewed| view! { <ReviewControls run reviewed /> }
        )
    };
    let practice_bar = move || {
        lazy_view!(
            rest,
            |run: RunHandle, board: NodeRef<html::Div>| view! { <PracticeBar run board /> }
        )
    };
    let is_reviewing = Memo::new(move |_| run.screen() == Screen::Reviewing);
    let is_practice = Memo::new(move |_| run.view.read().practice.is_some());
    let has_left_result = move || {
        is_reviewing.get()
            || run
                .view
                .read()
                .practice
                .is_some_and(|it| it.is_after_result)
    };
    use_back_step(has_left_result, move || run.send(Command::Back));
    let shows_result = move || has_results && run.screen().shows_result();
    let phase = move || match is_reviewing.get() {
        true => reviewed.phase.get(),
        false => run.screen().phase(),
    };
    let track = run.view.read_untracked().track.clone();
    view! {
        <main
            class="game"
            class:live=is_live
            class:replay=is_reviewing
            data-game=game.slug()
            data-phase=move || phase().slug()
            data-practice=is_practice
        >
            <div
                class="arena"
                class:teaching=move || run.view.read().hint.is_some()
                data-surface=surface
                data-input=input
                on:touchmove=prevent_fling
            >
                {heading}
                <Board track mode readout=run.readout stage=run.stage run=run.view node_ref=board />
                <TouchControls run surface=describe(game).surface />
                <Show when=is_live>
                    <Button class="round pause" icon="pause" label="Pause" on_press=move || run.send(Command::Pause) />
                </Show>
                <Show when=move || is_practice.get() && is_live()>{practice_bar()}</Show>
                <Show when=move || run.screen() == Screen::Rewinding>
                    <div class="rewinding" data-testid="rewinding"></div>
                </Show>
                <For each=move || run.view.read().hint key=|hint| hint.text let:hint>
                    <div class="lesson"><Prompt hint /></div>
                </For>
                <For each=count key=|count| *count let:count>
                    <p class="countdown">{count}</p>
                </For>
                <Show when=move || count().is_some()>
                    <Text class="countdown-note" text=move || run.view.read().challenge.clone() />
                </Show>
                <Panel open=move || run.screen() == Screen::Ready class="ready" label="Ready" focus=start>
                    <ReadyPanel run start>{intro.read_value().run()}</ReadyPanel>
                </Panel>
                <Panel
                    open=move || run.screen() == Screen::Paused && !is_waiting()
                    class="paused"
                    label="Paused"
                    focus=resume
                >
                    <PauseMenu run resume ways_out=ways_out.get_value() />
                </Panel>
                <Panel open=move || shows_result() && !is_practice.get() class="over" label="Game Over">
                    {results()}
                </Panel>
                <Panel open=move || shows_result() && is_practice.get() class="over practised" label="End of practice">
                    <h2>"Ready for real?"</h2>
                    {practice_choices(run, "primary large", ways_out.get_value())}
                </Panel>
                <Show when=is_waiting>
                    <p class="waiting" role="status">"Waiting for the pictures to load…"</p>
                </Show>
            </div>
            <Show when=move || is_reviewing.get()>{review()}</Show>
        </main>
    }
}

fn practice_choices(run: RunHandle, class: &'static str, ways_out: Option<ViewFn>) -> AnyView {
    lazy_view!(rest, |run: RunHandle,
                      class: &'static str,
                      ways_out: Option<ViewFn>| {
        view! { <PracticeChoices run class ways_out /> }
    })
}

/// What fingers need on any surface while the game is live.
fn use_fingers_in_play(run: RunHandle) {
    // On the document, to come before the window's listener, which lets go of everything for a menu.
    use_listener(document(), ev::contextmenu, move |event| {
        if run.screen().is_live() {
            event.prevent_default();
        }
    });
    // Browsers make no click of a second finger, and the first may be on a pad.
    use_listener(window(), ev::pointerup, move |event| {
        if !event.is_primary() && dom::is_within(&event, ".pause") {
            run.send(Command::Pause);
        }
    });
}

#[component]
fn PauseMenu(
    run: RunHandle,
    resume: NodeRef<html::Button>,
    ways_out: Option<ViewFn>,
) -> impl IntoView {
    let so_far = move || {
        let best = run.view.read().best.map(|best| format!(" · Best {best}"));
        format!(
            "Score {}{}",
            run.readout.read().status.score,
            best.unwrap_or_default()
        )
    };
    // A fading panel does not follow the run that it has resumed.
    let so_far = Memo::new(move |last: Option<&String>| match last {
        Some(last) if run.screen() != Screen::Paused => last.clone(),
        _ => so_far(),
    });
    let is_practice = Memo::new(move |last: Option<&bool>| match last {
        Some(&last) if run.screen() != Screen::Paused => last,
        _ => run.view.read().practice.is_some(),
    });
    let ways_out = StoredValue::new(ways_out);
    let practice = move || practice_choices(run, "large", ways_out.get_value());
    view! {
        <h2>"Paused"</h2>
        <Text class="so-far" text=move || so_far.get() />
        <Button
            class="primary large"
            icon="play"
            label="Resume"
            node_ref=resume
            on_press=move || run.send(Command::Resume)
        />
        <Show when=move || !is_practice.get() fallback=practice>
            <Show when=move || run.view.read().can_restart>
                <HoldButton
                    label="Restart"
                    icon="again"
                    action=Action::Restart
                    on_activate=move || run.send(Command::Restart)
                />
            </Show>
            <HoldButton label="End run" icon="race" action=Action::EndRun on_activate=move || run.send(Command::End) />
            <div class="tools">
                <Instructions track=Signal::derive(move || run.view.read().track.clone()) />
                {ways_out.get_value().map(|ways| ways.run())}
            </div>
        </Show>
    }
}

//! A run's result, and the ways on from it.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use ringtail_arcade::friends::{Shareable, Topic};
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::play::{Command, Outcome, Situation, Suggestion, Way, Ways};
use ringtail_arcade::progress::trail::Progress;

use super::last_result::use_remembered;
use super::review::Reviewed;
use crate::app::browser::device;
use crate::app::components::{
    BoardLink, Button, For, GameOver, GapChart, HoldButton, NewReward, ReactionFigures,
    ShareButton, ShareLink, SharedElsewhere, SuggestionCard, TransferOffer,
};
use crate::app::context::use_store;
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
    use_remembered(outcome.clone());
    let (progress, now) = (
        use_store().progress.get_untracked(),
        run.view.get_untracked(),
    );
    let (is_shared_here, code) = (
        use_context::<SharedElsewhere>().is_none(),
        outcome.run.recording().encode(),
    );
    let situation = Situation {
        leads_on: now.leads_on,
        can_restart: now.can_restart,
        has_menu: now.has_menu,
        has_exit: ways_out.is_some(),
        has_graph: !outcome.ghosts.is_empty() && reviewed.of(&outcome).gap.is_some(),
        can_share: is_shared_here && code.is_ok(),
        can_skip: outcome.stop.is_some_and(|stop| progress.can_skip(stop)),
        usual_speed: now.usual_speed,
    };
    let note = match code {
        Err(reason) if is_shared_here => Some(reason.to_string()),
        _ => outcome.stop.and_then(|stop| progress.why_no_skip(stop)),
    };

    let Ways {
        large,
        small,
        folded,
    } = Ways::after(&outcome, situation);
    let button = |way: Way| {
        let (outcome, ways_out, is_large) = (outcome.clone(), ways_out.clone(), way == large);
        view! { <WayOn way is_large run outcome reviewed ways_out /> }
    };
    let is_unfolded = RwSignal::new(false);
    let more = (!folded.is_empty()).then(|| {
        view! {
            <Button
                class="more"
                icon="more"
                label="More"
                attr:aria-expanded=move || is_unfolded.get().to_string()
                on_press=move || is_unfolded.set(!is_unfolded.get())
            />
        }
    });
    let is_help = outcome.offers_help();
    let link = situation
        .can_share
        .then(|| view! { <ShareLink shareable=Signal::stored(Some(shareable(&outcome))) /> });
    view! {
        <GameOver outcome=outcome.clone() />
        <div class="onward">
            {button(large)}
            <div class="ways-on" class:help=is_help data-testid=is_help.then_some("help")>
                {small.into_iter().map(button).collect_view()}
                {more}
            </div>
            {note.map(|note| view! { <p class="hint">{note}</p> })}
            {link}
            <TransferOffer />
        </div>
        <div class="ways-on folded" hidden=move || !is_unfolded.get()>
            {folded.into_iter().map(button).collect_view()}
        </div>
    }
}

fn shareable(outcome: &Outcome) -> Shareable {
    let finishers = outcome.race.iter().flat_map(|race| race.finishers.clone());
    Shareable::Own(outcome.run.clone(), finishers.collect())
}

#[component]
fn WayOn(
    way: Way,
    is_large: bool,
    run: RunHandle,
    outcome: Arc<Outcome>,
    reviewed: Reviewed,
    ways_out: Option<ViewFn>,
) -> impl IntoView {
    let (store, class) = (use_store(), if is_large { "primary large" } else { "" });
    let send = move |command: Command| move || run.send(command.clone());
    let button = |icon: &'static str, label: &str, on_press: Callback<()>| {
        view! { <Button class icon label=label.to_owned() on_press /> }.into_any()
    };
    match way {
        Way::GoOn if outcome.has_won_showdown() => {
            button("map", "Next", send(Command::Onward).into())
        }
        Way::GoOn => button("play", "Next", send(Command::Onward).into()),
        Way::Again => view! {
            <HoldButton
                label="Play again"
                icon="again"
                action=Action::Restart
                hold_duration=PLAY_AGAIN_HOLD
                on_activate=send(Command::Again)
            />
        }
        .into_any(),
        Way::Share => {
            let label = if is_large { "Share reply" } else { "Share" };
            view! { <ShareButton class label shareable=Signal::stored(Some(shareable(&outcome))) /> }.into_any()
        }
        Way::Wear => outcome
            .reward()
            .map(|reward| view! { <NewReward reward /> })
            .into_any(),
        Way::Invitation => {
            let suggestion = Suggestion::fresh(&store.untracked(), device::today());
            view! { <SuggestionCard suggestion=Signal::stored(suggestion) /> }.into_any()
        }
        Way::Watch => button("watch", "Watch", (move || reviewed.open(run, false)).into()),
        Way::Graph => {
            let gap = reviewed.of(&outcome).gap.clone();
            gap.map(|gap| view! { <GapChart gap on_press=move || reviewed.open(run, true) /> })
                .into_any()
        }
        Way::Practise => {
            let practise = move || {
                run.send(Command::Practise(
                    reviewed.of(&outcome).moment_to_practise(&outcome),
                ))
            };
            button("undo", "Practise", practise.into())
        }
        Way::Slower(speed) => button("speed", "Slower", send(Command::AgainAt(speed)).into()),
        Way::UsualSpeed(speed) => button(
            "speed",
            &format!("Back to {}%", speed.percent()),
            send(Command::AgainAt(speed)).into(),
        ),
        Way::Skip => {
            let skip = move || {
                store.change(|store| outcome.stop.map(|stop| Progress::skip(store, stop)));
                run.send(Command::Skip);
            };
            button("skip", "Skip", skip.into())
        }
        Way::Exit => ways_out.map(|ways| ways.run()).into_any(),
        Way::Menu => button("left", "Menu", send(Command::Menu).into()),
        Way::Board => {
            view! { <BoardLink class topic=Topic::Track(outcome.run.track().id()) /> }.into_any()
        }
        Way::Reactions => outcome
            .reactions
            .clone()
            .map(|reactions| view! { <ReactionFigures reactions /> })
            .into_any(),
    }
}

use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::games::{Phase, Setup};
use ringtail_arcade::link::Recording;
use ringtail_arcade::play::ViewerCommand;
use ringtail_arcade::progress::daily::{self, LEGS, Step};
use ringtail_arcade::route::Route;

use super::claim::{Challenge, Claim, Opened};
use crate::app::browser::{device, paths};
use crate::app::components::{Button, CopyButton, Link, PageTitle, Panel, ShareButton, Transport};
use crate::app::context::use_save;
use crate::app::hooks::{ViewerHandle, use_focus};
use crate::app::lazy::lazy_view;
use crate::app::play::{Board, use_replay};

/// The replay's viewer, once its code has come.
type LateViewer = RwSignal<Option<ViewerHandle>>;

/// A verified run: first its challenge, then the replay.
#[component]
pub(super) fn Watch(opened: Opened, plays_at_once: bool, on_race: Callback<()>) -> impl IntoView {
    let (replay, checksum) = (opened.run.replay.clone(), opened.verified.checksum);
    let game = replay.track.game();
    let (viewer, is_asked_for) = (LateViewer::new(None), RwSignal::new(plays_at_once));
    let phase = Memo::new(move |_| viewer.get().map_or(Phase::Ready, |it| it.view.read().phase));
    let is_challenge_open = move || phase.get() == Phase::Ready && !is_asked_for.get();
    let race = NodeRef::<html::Button>::new();
    let opened = StoredValue::new(opened);
    let board = lazy_view!(
        play,
        |replay: Recording, viewer: LateViewer, is_asked_for: RwSignal<bool>| {
            view! { <ReplayBoard replay late=viewer is_asked_for /> }
        }
    );
    let has_begun = Memo::new(move |_| phase.get() != Phase::Ready);
    let controls = move || {
        let (viewer, opened) = (
            viewer.get().filter(|_| has_begun.get())?,
            opened.get_value(),
        );
        Some(lazy_view!(
            play,
            |viewer: ViewerHandle, opened: Opened, on_race: Callback<()>| {
                view! { <Controls viewer opened on_race /> }
            }
        ))
    };
    view! {
        <PageTitle title=Route::Replay.title() />
        <main class="game replay" data-game=game.slug() data-phase=move || phase.get().slug() data-checksum=checksum>
            <h1 class="unseen">"Replay"</h1>
            <div class="arena">
                {board}
                <Panel open=is_challenge_open class="ready challenge" label="Challenge" focus=race>
                    <Challenge
                        opened=opened.get_value()
                        dare="Can you beat it?"
                        race
                        on_race
                        on_watch=move || is_asked_for.set(true)
                    />
                </Panel>
            </div>
            {controls}
        </main>
    }
}

/// Hands its viewer to `late`, and plays when it `is_asked_for`, which may be before it exists.
#[component]
fn ReplayBoard(replay: Recording, late: LateViewer, is_asked_for: RwSignal<bool>) -> impl IntoView {
    let (track, mode) = (replay.track.clone(), replay.setup().mode);
    let viewer = use_replay(replay);
    late.set(Some(viewer));
    Effect::new(move || {
        if is_asked_for.get() {
            untrack(|| viewer.send(ViewerCommand::Play));
            is_asked_for.set(false);
        }
    });
    view! { <Board track mode readout=viewer.readout stage=viewer.stage /> }
}

#[component]
fn Controls(viewer: ViewerHandle, opened: Opened, on_race: Callback<()>) -> impl IntoView {
    let (setup, ticks) = (opened.run.replay.setup(), opened.run.replay.tape.ticks());
    let (parcel, toggle) = (opened.parcel(), NodeRef::new());
    use_focus(true, toggle);
    let onward = match opened.is_own && is_of_open_daily(setup) {
        true => view! {
            <Link class="primary" icon="calendar" label="Back to the Daily" href=paths::path(Route::Daily) />
        }.into_any(),
        false => view! { <Button class="primary" icon="race" label="Race" on_press=on_race /> }.into_any(),
    };
    view! {
        <div class="transport">
            <Claim opened />
            <Transport viewer ticks speed=setup.speed toggle />
            <div class="row lesser">
                <ShareButton class="round quiet" parcel />
                <CopyButton class="round quiet" parcel />
            </div>
            {onward}
        </div>
    }
}

/// Whether it is a leg of the Daily that the player is on.
fn is_of_open_daily(setup: Setup) -> bool {
    let date = Step::first(&use_save().data.read_untracked(), device::today(), None).date;
    (0..LEGS.len()).any(|leg| (LEGS[leg], daily::seed(date, leg)) == (setup.mode, setup.seed))
}

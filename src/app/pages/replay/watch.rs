use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::games::{Phase, Recording, VerifiedRun};
use ringtail_arcade::games::{Track, daily};
use ringtail_arcade::play::ViewerCommand;
use ringtail_arcade::progress::daily::Step;
use ringtail_arcade::route::Route;

use super::claim::{Challenge, Claim, use_shareable};
use super::race::Race;
use crate::app::browser::{device, paths, pictures};
use crate::app::components::{Button, Link, PageTitle, Panel, ShareButton, Transport};
use crate::app::context::use_store;
use crate::app::hooks::{ViewerHandle, use_back_step, use_effect};
use crate::app::lazy::lazy_view;
use crate::app::play::{Board, use_replay};

/// The replay's viewer, once its code has come.
type LateViewer = RwSignal<Option<ViewerHandle>>;

/// A verified run: first its challenge, then the replay, and perhaps practice from a point of that.
#[component]
pub(super) fn Watch(
    run: VerifiedRun,
    plays_at_once: bool,
    on_race: Callback<()>,
    on_watch: Callback<()>,
) -> impl IntoView {
    // The tick that is being practised, and the last that was.
    let (practice, left_at) = (RwSignal::new(None), StoredValue::new(None));
    move || {
        let (tick, run) = (practice.get(), run.clone());
        untrack(|| {
            match tick {
            Some(tick) => {
                left_at.set_value(Some(tick));
                lazy_view!(
                    rest,
                    |run: VerifiedRun, tick: u32, practice: RwSignal<Option<u32>>| {
                        use_back_step(|| true, move || practice.set(None));
                        view! { <Race runs=vec![run] is_informed=true practice=tick /> }
                    }
                )
            }
            None => {
                view! { <Replay run plays_at_once from=left_at.get_value() on_race on_watch practice /> }
                    .into_any()
            }
        }
        })
    }
}

#[component]
fn Replay(
    run: VerifiedRun,
    plays_at_once: bool,
    /// It opens paused at this tick.
    from: Option<u32>,
    on_race: Callback<()>,
    on_watch: Callback<()>,
    practice: RwSignal<Option<u32>>,
) -> impl IntoView {
    let (replay, checksum) = (run.recording().clone(), run.checksum());
    let game = replay.track.game();
    let (viewer, is_asked_for) = (
        LateViewer::new(None),
        RwSignal::new(plays_at_once && from.is_none()),
    );
    let phase = Memo::new(move |_| viewer.get().map_or(Phase::Ready, |it| it.view.read().phase));
    let is_challenge_open =
        move || phase.get() == Phase::Ready && !is_asked_for.get() && from.is_none();
    // The board will ask for these, but only once its code has come.
    game.opening_files()
        .iter()
        .for_each(|file| _ = pictures::image(file));
    let race = NodeRef::<html::Button>::new();
    let run = StoredValue::new(run);
    let board = lazy_view!(play, |replay: Recording,
                                  viewer: LateViewer,
                                  is_asked_for: RwSignal<bool>,
                                  from: Option<u32>| {
        view! { <ReplayBoard replay late=viewer is_asked_for from /> }
    });
    let has_begun = Memo::new(move |_| phase.get() != Phase::Ready);
    let controls = move || {
        let (viewer, run) = (viewer.get().filter(|_| has_begun.get())?, run.get_value());
        Some(lazy_view!(
            rest,
            |viewer: ViewerHandle,
             run: VerifiedRun,
             on_race: Callback<()>,
             practice: RwSignal<Option<u32>>| {
                view! { <Controls viewer run on_race practice /> }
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
                        run=run.get_value()
                        dare="Can you beat it?"
                        race
                        on_race
                        on_watch
                    />
                </Panel>
            </div>
            {controls}
        </main>
    }
}

/// Hands its viewer to `late`, and plays when it `is_asked_for`, which may be before it exists.
#[component]
fn ReplayBoard(
    replay: Recording,
    late: LateViewer,
    is_asked_for: RwSignal<bool>,
    from: Option<u32>,
) -> impl IntoView {
    let (track, mode) = (replay.track.clone(), replay.track.mode());
    let viewer = use_replay(replay);
    if let Some(tick) = from {
        viewer.send(ViewerCommand::Seek(tick));
    }
    late.set(Some(viewer));
    use_effect(move || {
        if is_asked_for.get() {
            untrack(|| viewer.send(ViewerCommand::Play));
            is_asked_for.set(false);
        }
    });
    view! { <Board track mode readout=viewer.readout stage=viewer.stage /> }
}

#[component]
fn Controls(
    viewer: ViewerHandle,
    run: VerifiedRun,
    on_race: Callback<()>,
    practice: RwSignal<Option<u32>>,
) -> impl IntoView {
    let (speed, ticks) = (run.track().speed, run.recording().tape.ticks());
    let shareable = use_shareable(&run);
    let practise = move || practice.set(Some(viewer.view.get_untracked().tick));
    let onward = match use_store().is_own(&run) && is_of_open_daily(run.track()) {
        true => view! {
            <Link class="primary" icon="calendar" label="Back to the Daily" href=paths::path(Route::Daily) />
        }.into_any(),
        false => view! { <Button class="primary" icon="race" label="Race" on_press=on_race /> }.into_any(),
    };
    view! {
        <Transport viewer ticks speed lead=view! { <Claim run /> }.into_any()>
            <div class="row lesser">
                <ShareButton class="round quiet" shareable />
            </div>
            <Button class="practise" label="Practise" attr:aria-label="Practise from here" on_press=practise />
            {onward}
        </Transport>
    }
}

/// Whether it is a leg of the Daily that the player is on.
fn is_of_open_daily(track: &Track) -> bool {
    let date = Step::first(&use_store().untracked(), device::today(), None).date;
    daily::tracks(date).any(|leg| leg.course == track.course)
}

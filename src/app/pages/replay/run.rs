use leptos::either::EitherOf3;
use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::friends::Topic;
use ringtail_arcade::games::{Phase, VerifiedRun};
use ringtail_arcade::play::Offer;
use ringtail_arcade::progress::daily::try_at_stake;
use ringtail_arcade::route::Route;

use super::FirstStep;
use super::claim::Challenge;
use super::race::Race;
use super::watch::Watch;
use crate::app::browser::device;
use crate::app::components::{For, PageTitle, Panel};
use crate::app::context::use_store;
use crate::app::lazy::lazy_view;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Screen {
    /// The run is on a leg of the Daily that the player has yet to try.
    Guarded,
    Watching {
        plays_at_once: bool,
    },
    Racing {
        is_informed: bool,
    },
}

/// One verified run. A friend's is remembered on its course's board.
#[component]
pub(super) fn RunLink(run: VerifiedRun, first_step: FirstStep) -> impl IntoView {
    let (store, today) = (use_store(), device::today());
    let at_stake = try_at_stake(run.track(), &store.untracked(), today);
    let may_resume = first_step != FirstStep::Watch || at_stake.is_some();
    let is_under_way = || {
        Offer::race(vec![run.clone()], &store.untracked(), today).is_under_way(&store.untracked())
    };
    let first = match at_stake {
        _ if first_step == FirstStep::Race || (may_resume && is_under_way()) => {
            Screen::Racing { is_informed: false }
        }
        Some(_) => Screen::Guarded,
        None => Screen::Watching {
            plays_at_once: first_step == FirstStep::Watch,
        },
    };
    if !store.is_own(&run) {
        store.keep_runs(Topic::Track(run.track().id()), vec![run.clone()]);
    }

    let screen = RwSignal::new(first);
    let on_race = Callback::new(move |()| screen.set(Screen::Racing { is_informed: true }));
    let show = move |now| match now {
        Screen::Guarded => EitherOf3::A(view! { <Guarded run=run.clone() on_race /> }),
        Screen::Watching { plays_at_once } => {
            EitherOf3::B(view! { <Watch run=run.clone() plays_at_once on_race /> })
        }
        Screen::Racing { is_informed } => {
            let runs = vec![run.clone()];
            EitherOf3::C(lazy_view!(
                play,
                |runs: Vec<VerifiedRun>, is_informed: bool| view! { <Race runs is_informed /> }
            ))
        }
    };
    view! { <For each=move || [screen.get()] key=|screen| *screen children=show /> }
}

/// The challenge with no view of the course, which would spoil the player's try.
#[component]
fn Guarded(run: VerifiedRun, on_race: Callback<()>) -> impl IntoView {
    let race = NodeRef::<html::Button>::new();
    let (game, checksum) = (run.track().game(), run.checksum());
    view! {
        <PageTitle title=Route::Replay.title() />
        <main class="game replay" data-game=game.slug() data-phase=Phase::Ready.slug() data-checksum=checksum>
            <h1 class="unseen">"Replay"</h1>
            <div class="arena">
                <Panel open=|| true class="ready challenge" label="Challenge" focus=race>
                    <Challenge run=run.clone() dare="Race it as your Daily try. Watch unlocks after." race on_race />
                </Panel>
            </div>
        </main>
    }
}

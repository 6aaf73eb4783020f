use leptos::html;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use ringtail_arcade::friends::Topic;
use ringtail_arcade::games::{Phase, VerifiedRun};
use ringtail_arcade::play::Offer;
use ringtail_arcade::progress::daily::try_at_stake;
use ringtail_arcade::route::Route;

use super::Step;
use super::claim::Challenge;
use super::race::Race;
use super::watch::Watch;
use crate::app::browser::{device, paths};
use crate::app::components::{PageTitle, Panel, use_go};
use crate::app::context::use_store;
use crate::app::lazy::lazy_view;

/// One verified run. A friend's is remembered on its course's board.
#[component]
pub(super) fn RunLink(
    run: VerifiedRun,
    step: Step,
    /// Whether the link has just been opened.
    is_first: bool,
) -> impl IntoView {
    let (store, today, go) = (use_store(), device::today(), use_go());
    if is_first && !store.is_own(&run) {
        store.keep_runs(Topic::Track(run.track().id()), vec![run.clone()]);
    }
    let is_at_stake = try_at_stake(run.track(), &store.untracked(), today).is_some();
    let may_resume = is_first && (step != Step::Watch || is_at_stake);
    let is_under_way = || {
        Offer::race(vec![run.clone()], &store.untracked(), today).is_under_way(&store.untracked())
    };
    let code = use_location().hash;
    let to = |option: &'static str| {
        Callback::new(move |()| go.run(paths::path(Route::Replay) + option + &code.get_untracked()))
    };
    let (on_race, on_watch) = (to("?race"), to("?watch"));

    if step == Step::Race || (may_resume && is_under_way()) {
        let (runs, is_informed) = (vec![run], !is_first);
        lazy_view!(
            play,
            |runs: Vec<VerifiedRun>, is_informed: bool| view! { <Race runs is_informed /> }
        )
    } else if is_at_stake {
        view! { <Guarded run on_race /> }.into_any()
    } else {
        view! { <Watch run plays_at_once=step == Step::Watch on_race on_watch /> }.into_any()
    }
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
                    <Challenge run=run.clone() dare="Race it as your Daily try" race on_race />
                </Panel>
            </div>
        </main>
    }
}

use leptos::either::EitherOf3;
use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::engine::Date;
use ringtail_arcade::friends::Topic;
use ringtail_arcade::games::{GameKind, Phase, VerifiedRun};
use ringtail_arcade::play::Offer;
use ringtail_arcade::progress::daily::{give_up_try, try_at_stake};
use ringtail_arcade::route::Route;

use super::FirstStep;
use super::claim::Challenge;
use super::race::Race;
use super::watch::Watch;
use crate::app::browser::device;
use crate::app::components::{Button, For, PageTitle, Panel, Popup, Show};
use crate::app::context::use_store;
use crate::app::lazy::lazy_view;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Screen {
    /// The run is on a leg of the Daily that the player has yet to try.
    Guarded(Date, usize),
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
        Some((date, leg)) => Screen::Guarded(date, leg),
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
        Screen::Guarded(date, leg) => {
            let watch = move || {
                store.change(|store| give_up_try(store, date, leg));
                screen.set(Screen::Watching {
                    plays_at_once: true,
                });
            };
            let warns_at_once = first_step == FirstStep::Watch;
            EitherOf3::A(view! { <Guarded run=run.clone() warns_at_once on_race on_watch=watch /> })
        }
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

/// The challenge with no view of the course, and a warning before any.
#[component]
fn Guarded(
    run: VerifiedRun,
    warns_at_once: bool,
    on_race: Callback<()>,
    #[prop(into)] on_watch: Callback<()>,
) -> impl IntoView {
    let is_warning = RwSignal::new(warns_at_once);
    let race = NodeRef::<html::Button>::new();
    let (game, checksum) = (run.track().game(), run.checksum());
    let has_warned =
        Memo::new(move |before: Option<&bool>| is_warning.get() || before == Some(&true));
    let warning = move || {
        lazy_view!(rest, |is_warning: RwSignal<bool>,
                          game: GameKind,
                          on_race: Callback<()>,
                          on_watch: Callback<()>| {
            view! { <Warning open=is_warning game on_race on_watch /> }
        })
    };
    view! {
        <PageTitle title=Route::Replay.title() />
        <main class="game replay" data-game=game.slug() data-phase=Phase::Ready.slug() data-checksum=checksum>
            <h1 class="unseen">"Replay"</h1>
            <div class="arena">
                <Panel open=|| true class="ready challenge" label="Challenge" focus=race>
                    <Challenge
                        run=run.clone()
                        dare="Racing it is your counted try."
                        race
                        on_race
                        on_watch=move || is_warning.set(true)
                    />
                </Panel>
            </div>
        </main>
        <Show when=move || has_warned.get()>{warning()}</Show>
    }
}

#[component]
fn Warning(
    open: RwSignal<bool>,
    game: GameKind,
    on_race: Callback<()>,
    on_watch: Callback<()>,
) -> impl IntoView {
    let warning = move || {
        format!(
            "Watching shows you the course, \
             so it turns your try into practice: {} will score 0 in this Daily.",
            game.title()
        )
    };
    view! {
        <Popup open title="Watch first?">
            <p>{warning()}</p>
            <div class="row">
                <Button class="primary" icon="race" label="Race it instead" on_press=on_race />
                <Button icon="watch" label="Watch anyway" on_press=on_watch />
            </div>
        </Popup>
    }
}

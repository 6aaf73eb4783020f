//! `/records`: the player's page. `?history=GAME`, `trail` or `daily` has what lies behind each part.

mod history;
mod runs;

use leptos::either::{Either, EitherOf4};
use leptos::prelude::*;
use leptos_router::components::A;
use ringtail_arcade::engine::course::Land;
use ringtail_arcade::friends::Trophy;
use ringtail_arcade::games::GameKind;
use ringtail_arcade::progress::Record;
use ringtail_arcade::progress::daily::Streaks;
use ringtail_arcade::progress::trail::STOPS;
use ringtail_arcade::route::Route;
use ringtail_arcade::scene::Art;

use crate::app::browser::paths;
use crate::app::components::{
    Button, For, Link, LookChoice, MedalBadge, MedalCount, MedalRow, Page, Picture, Popup, Show,
    Text, Trophies, Value,
};
use crate::app::context::{use_held, use_query_map, use_store};
use crate::app::hooks::use_today;
use history::{DailyHistory, GameHistory, TrailHistory};
use runs::RunList;

/// The page of cups has them all.
const TROPHIES_SHOWN: u32 = 6;

#[component]
pub fn RecordsPage() -> impl IntoView {
    let query = use_query_map();
    let topic = move || [query.read().get("history").unwrap_or_default()];
    let page = |topic: String| match GameKind::from_slug(&topic) {
        Some(game) => EitherOf4::A(view! { <GameHistory game /> }),
        None if topic == Route::Trail.slug() => EitherOf4::B(view! { <TrailHistory /> }),
        None if topic == Route::Daily.slug() => EitherOf4::C(view! { <DailyHistory /> }),
        None => EitherOf4::D(view! { <PlayerPage /> }),
    };
    view! { <For each=topic key=String::clone children=page /> }
}

fn history_path(of: Route) -> String {
    format!("{}?history={}", paths::path(Route::Records), of.slug())
}

#[component]
fn PlayerPage() -> impl IntoView {
    let store = use_store();
    use_held(|| vec![Trophy::latest(TROPHIES_SHOWN)]);
    let trophies = Memo::new(move |_| Trophy::list(&store.get(), &Trophy::latest(TROPHIES_SHOWN)));
    view! {
        <Page title=Route::Records.title() class="records player">
            <Portrait />
            <div class="cards">
                <div><TrailMedals /> <Trophies trophies /></div>
                <div>{GameKind::ALL.map(|game| view! { <Bests game /> })}</div>
            </div>
        </Page>
    }
}

#[component]
fn Portrait() -> impl IntoView {
    let (store, today, is_dressing) = (use_store(), use_today(), RwSignal::new(false));
    let name = move || store.settings.read().name.clone();
    let streak = Memo::new(move |_| Streaks::of(&store.get()).current(today.get()) as i32);
    let streak_path = move || match Streaks::of(&store.get()).best() {
        0 => paths::path(Route::Daily),
        _ => history_path(Route::Daily),
    };
    view! {
        <section class="portrait" aria-label="You">
            <Picture art=Art::CHEER />
            <div>
                <Text class="name" attr:translate="no" attr:dir="auto" text=name />
                <A href=streak_path attr:class="days" attr:data-icon="streak">
                    <Value id="streak" label="Daily streak" value=streak />
                </A>
                <Button icon="star" label="Looks" on_press=move || is_dressing.set(true) />
            </div>
        </section>
        <Popup open=is_dressing title="Your raccoon"><LookChoice /></Popup>
    }
}

/// A place for each course, with its medals.
#[component]
fn TrailMedals() -> impl IntoView {
    let progress = use_store().progress;
    let has_runs = Memo::new(move |_| {
        STOPS
            .iter()
            .any(|stop| progress.read().best(stop).is_some())
    });
    let land = move |land| {
        let stops = STOPS.iter().filter(move |stop| stop.land == land);
        let place = move |stop| match progress.read().medal(stop) {
            Some(best) => Either::Left(view! { <MedalRow best /> }),
            None => Either::Right(view! { <MedalBadge medal=None /> }),
        };
        stops.map(place).collect_view()
    };
    view! {
        <section class="card">
            <Heading title="The Trail" route=Route::Trail has_runs />
            <MedalCount />
            <div class="medal-case" aria-hidden="true">{move || Land::ALL.map(land)}</div>
        </section>
    }
}

#[component]
fn Bests(game: GameKind) -> impl IntoView {
    let store = use_store();
    let runs = Memo::new(move |_| Record::bests_in(&store.get(), game));
    let has_runs = Memo::new(move |_| !runs.read().is_empty());
    view! {
        <section class="card bests">
            <Heading title=game.title() route=Route::Game(game) has_runs />
            <Show when=move || has_runs.get()><RunList runs /></Show>
        </section>
    }
}

/// Leads to the history of `route`, and to playing it.
#[component]
fn Heading(title: &'static str, route: Route, has_runs: Memo<bool>) -> impl IntoView {
    view! {
        <header>
            <h2>{title}</h2>
            <Show when=move || has_runs.get()>
                <Link
                    class="quiet"
                    icon="clock"
                    label="History"
                    attr:aria-label=format!("History of {title}")
                    href=history_path(route)
                />
            </Show>
            <Link class="round" icon="play" label=format!("Play {title}") href=paths::path(route) />
        </header>
    }
}

//! `/`. The static shell mirrors this page's markup, for the first paint.

mod paste;

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;
use leptos_router::components::A;
use ringtail_arcade::games::{GameKind, describe};
use ringtail_arcade::play::UnfinishedRun;
use ringtail_arcade::progress::daily::{Day, Streaks, day_in_play};
use ringtail_arcade::progress::{Category, Record};
use ringtail_arcade::route::Route;

use crate::app::browser::{device, paths};
use crate::app::components::{Button, DailyLegs, Headline, Link, MedalBadge, Page, Text, Value};
use crate::app::context::{use_art, use_store};
use crate::app::hooks::use_today;
use crate::app::lazy::lazy_view;

#[component]
pub fn HomePage() -> impl IntoView {
    use_art(GameKind::ALL.map(card_art).into());
    let heading = NodeRef::<html::H1>::new();
    view! {
        <Page heading title="" class="home">
            <Headline node_ref=heading />
            <div class="ways">
                <TrailCard />
                <Link class="make" icon="pencil" label="Make" href=paths::path(Route::Make) />
                {device::is_installed().then(|| view! { <PasteButton /> })}
            </div>
            <div class="game-cards">{GameKind::ALL.map(|game| view! { <GameCard game /> })}</div>
            <DailyCard />
        </Page>
    }
}

/// Links never open in the installed app by themselves.
#[component]
fn PasteButton() -> impl IntoView {
    let open = RwSignal::new(false);
    let has_opened = Memo::new(move |before: Option<&bool>| open.get() || before == Some(&true));
    let dialog = move || {
        lazy_view!(
            rest,
            |open: RwSignal<bool>| view! { <paste::PasteLink open /> }
        )
    };
    view! {
        <Button class="make" icon="copy" label="Paste link" on_press=move || open.set(true) />
        {move || has_opened.get().then(dialog)}
    }
}

fn card_art(game: GameKind) -> String {
    format!("art/card-{}.svg", game.slug())
}

/// Leads a newcomer to the map, and a returning player to their next course.
#[component]
fn TrailCard() -> impl IntoView {
    let progress = use_store().progress;
    let next = move || {
        progress
            .read()
            .current()
            .filter(|_| progress.read().has_begun())
    };
    let href = move || next().map_or_else(|| paths::path(Route::Trail), paths::course_path);
    let status = move || match (next(), progress.read().medals()) {
        (Some(stop), _) => format!("Next: {}", stop.title),
        (None, 0) => "Start here".into(),
        (None, medals) => format!("{medals} medals"),
    };
    view! {
        <A href attr:class="trail-card">
            <h2>"The Trail"</h2>
            <Text text=status />
        </A>
    }
}

#[component]
fn GameCard(game: GameKind) -> impl IntoView {
    let store = use_store().data;
    // Modes and speeds keep separate records; the card shows the highest of them.
    let best = Memo::new(move |_| {
        let bests = Record::bests_in(&store.get(), game).into_iter();
        bests
            .max_by_key(|best| best.score)
            .and_then(|best| match best.category {
                Category::Mode(mode, speed) => Some((mode, speed, best.score)),
                Category::Course(_) => None,
            })
    });
    let paused = Memo::new(move |_| {
        UnfinishedRun::left_in(game, &store.get()).map(|run| format!("Paused at {}", run.score))
    });
    let record = move || match best.get() {
        None => Either::Left(
            view! { <Text class="hint" text=move || paused.get().unwrap_or("No score yet".into()) /> },
        ),
        Some((mode, speed, score)) => Either::Right(view! {
            <MedalBadge medal=mode.medal(score) />
            <Value id="best" label="Best" value=score />
            <Text class="hint" text=move || paused.get().unwrap_or_else(|| mode.variant_at(speed)) />
        }),
    };
    view! {
        <A
            href=paths::path(Route::Game(game))
            attr:class="game-card"
            attr:data-game=game.slug()
            attr:style=format!("--art:url({});--accent:{}", card_art(game), describe(game).accent)
        >
            <h2>{game.title()}</h2>
            <p>{describe(game).pitch}</p>
            <div class="card-best">{record}</div>
        </A>
    }
}

#[component]
fn DailyCard() -> impl IntoView {
    let (store, today) = (use_store().data, use_today());
    let date = Memo::new(move |_| day_in_play(&store.get(), today.get()));
    let status = move || {
        let title = date.get().title();
        match Streaks::of(&store.get()).current(today.get()) {
            _ if date.get() != today.get() => format!("First finish {title}, to keep your streak."),
            0 => format!("{title}: all three games, the same course for everyone."),
            streak => format!("{title}: your streak is {streak}."),
        }
    };
    view! {
        <A href=paths::path(Route::Daily) attr:class="daily-card" attr:data-icon="calendar">
            <div>
                <h2>"Today’s Daily"</h2>
                <Text text=status />
            </div>
            <DailyLegs day=Signal::derive(move || Day::of(&store.get(), date.get())) />
        </A>
    }
}

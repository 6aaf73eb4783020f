//! `/`. The static shell mirrors this page's markup, for the first paint.

mod paste;

use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::games::{GameKind, describe};
use ringtail_arcade::progress::daily::{Day, Streaks, day_in_play};
use ringtail_arcade::progress::{Category, Record};
use ringtail_arcade::route::Route;

use crate::app::browser::{device, paths};
use crate::app::components::{
    DialogButton, Headline, Link, MedalBadge, Page, SuggestionCard, Value, use_suggestion,
};
use crate::app::context::{use_art, use_store};
use crate::app::hooks::use_today;
use crate::app::lazy::lazy_view;

const PLACES: [(Route, &str, &str); 4] = [
    (Route::Party, "gamepad", "Party"),
    (Route::Make, "pencil", "Make"),
    (Route::Friends, "friends", "Friends"),
    (Route::Records, "trophy", "Records"),
];

#[component]
pub fn HomePage() -> impl IntoView {
    use_art(GameKind::ALL.map(card_art).into());
    let (store, today, heading) = (use_store(), use_today(), NodeRef::<html::H1>::new());
    let medals = Signal::derive(move || store.progress.read().medals() as i32);
    let streak = Signal::derive(move || Streaks::of(&store.get()).current(today.get()) as i32);
    let played = move || Day::of(&store.get(), day_in_play(&store.get(), today.get())).played();
    let place =
        |(route, icon, label): (_, _, &str)| view! { <Link icon label href=paths::path(route) /> };
    // Links never open in the installed app by themselves.
    let paste = device::is_installed().then(|| {
        let dialog = Callback::new(|open| {
            lazy_view!(
                rest,
                |open: RwSignal<bool>| view! { <paste::PasteLink open /> }
            )
        });
        view! { <DialogButton icon="copy" label="Paste link" dialog /> }
    });
    view! {
        <Page heading title="" class="home">
            <Headline node_ref=heading />
            <SuggestionCard suggestion=use_suggestion(today) />
            <div class="game-cards">{GameKind::ALL.map(|game| view! { <GameCard game /> })}</div>
            <div class="events">
                <a class="trail-card" data-icon="map" href=paths::path(Route::Trail)>
                    <h2>"The Trail"</h2>
                    <Value id="medals" label="Medals" value=medals />
                </a>
                <a class="daily-card" data-icon="calendar" data-played=played href=paths::path(Route::Daily)>
                    <h2>"Daily"</h2>
                    <Value id="streak" label="Streak" value=streak />
                </a>
            </div>
            <nav class="places" aria-label="Site">{PLACES.map(place)} {paste}</nav>
        </Page>
    }
}

fn card_art(game: GameKind) -> String {
    format!("art/card-{}.svg", game.slug())
}

#[component]
fn GameCard(game: GameKind) -> impl IntoView {
    let store = use_store().data;
    // Modes and speeds keep separate records; the card shows the highest of them.
    let record = move || {
        let best = Record::bests_in(&store.get(), game)
            .into_iter()
            .max_by_key(|best| best.score)?;
        let Category::Mode(mode, _) = best.category else {
            return None;
        };
        Some(
            view! { <MedalBadge medal=mode.medal(best.score) /> <Value id="best" label="Best" value=best.score /> },
        )
    };
    view! {
        <a
            class="game-card"
            data-game=game.slug()
            href=paths::path(Route::Game(game))
            style=format!("--art:url({});--accent:{}", card_art(game), describe(game).accent)
        >
            <h2>{game.title()}</h2>
            <p>{describe(game).pitch}</p>
            <div class="card-best">{record}</div>
        </a>
    }
}

//! What lies behind each part of the player's page.

use leptos::prelude::*;
use ringtail_arcade::games::GameKind;
use ringtail_arcade::progress::trail::STOPS;
use ringtail_arcade::progress::{Category, Record};
use ringtail_arcade::route::Route;

use super::runs::RunList;
use crate::app::browser::paths;
use crate::app::components::{Button, Chart, DailyCalendar, Link, Page, Show};
use crate::app::context::{use_held, use_store};

const SHOWN_AT_FIRST: u32 = 5;
const SHOWN_NEXT: u32 = 50;
/// The chart is of those among this many of the latest runs.
const CHARTED: u32 = 100;

#[component]
pub(super) fn GameHistory(game: GameKind) -> impl IntoView {
    let (store, shown) = (use_store(), RwSignal::new(SHOWN_AT_FIRST));
    let range = move || Record::latest(game, CHARTED.max(shown.get() + 1));
    use_held(move || vec![range()]);
    let all = Memo::new(move |_| Record::list(&store.get(), &range()));
    let runs =
        Memo::new(move |_| Vec::from_iter(all.read().iter().take(shown.get() as usize).cloned()));
    view! {
        <History route=Route::Game(game)>
            <Show when=move || !runs.read().is_empty()>
                <section class="card" aria-label="Your runs">
                    {move || chart(&all.read())}
                    <RunList runs />
                    <Show when=move || { all.read().len() > runs.read().len() }>
                        <Button class="quiet" label="Show more" on_press=move || *shown.write() += SHOWN_NEXT />
                    </Show>
                </section>
            </Show>
        </History>
    }
}

#[component]
pub(super) fn TrailHistory() -> impl IntoView {
    let store = use_store();
    let runs = Memo::new(move |_| {
        let store = store.get();
        let bests = STOPS
            .iter()
            .filter_map(|stop| Record::best(&store, Category::Course(stop.fingerprint)));
        Vec::from_iter(bests.filter(Record::is_cleared))
    });
    view! {
        <History route=Route::Trail>
            <Show when=move || !runs.read().is_empty()>
                <section class="card" aria-label="Your best clears"><RunList runs /></section>
            </Show>
        </History>
    }
}

#[component]
pub(super) fn DailyHistory() -> impl IntoView {
    view! { <History route=Route::Daily><DailyCalendar /></History> }
}

#[component]
fn History(route: Route, children: Children) -> impl IntoView {
    view! {
        <Page title=route.title() class="records history">
            {children()}
            <Link class="primary large" icon="play" label="Play" href=paths::path(route) />
        </Page>
    }
}

/// Scores of different modes do not compare, so the chart follows the one played last.
fn chart(latest_first: &[Record]) -> Option<impl IntoView + use<>> {
    let category @ Category::Mode(mode, speed) = latest_first.first()?.category else {
        return None;
    };
    let charted = latest_first.iter().take(CHARTED as usize).rev();
    let values = Vec::from_iter(
        charted
            .filter(|run| run.category == category)
            .map(|run| run.score),
    );
    let [first, .., last] = values[..] else {
        return None;
    };
    let (title, best) = (mode.title_at(speed), values.iter().max()?);
    let caption = format!("{title}: first {first}, latest {last}, best {best}");
    Some(view! { <Chart caption values /> })
}

//! `/replay#CODE`: a run to watch or race, a board to merge, or a friend's Daily.

mod board;
mod claim;
mod daily;
mod race;
mod run;
mod watch;

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use ringtail_arcade::engine::Date;
use ringtail_arcade::games::Track;
use ringtail_arcade::link::{Link, Signed};
use ringtail_arcade::play::MAX_RIVALS;
use ringtail_arcade::route::Route;

use super::not_found::DeadEnd;
use crate::app::components::Page;
use crate::app::hooks::{Verified, use_verified};
use crate::app::lazy::lazy_view;
use board::BoardLink;
use daily::DailyLink;
use race::Race;
use run::RunLink;

/// What the address says to do at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Wish {
    None,
    Watch,
    Race,
}

/// A run from a link, and what playing it again gave.
type Checked = (Signed, Verified);

#[component]
pub fn ReplayPage() -> impl IntoView {
    let location = use_location();
    let link = move || {
        let asks = |option| location.query.read().get_str(option).is_some();
        let wish = match (asks("watch"), asks("race")) {
            (true, _) => Wish::Watch,
            (_, true) => Wish::Race,
            _ => Wish::None,
        };
        [(location.hash.get(), wish)]
    };
    view! { <For each=link key=Clone::clone children=|(code, wish)| page(code, wish) /> }
}

fn page(code: String, wish: Wish) -> AnyView {
    let refusal =
        |cause: String| view! { <DeadEnd title="This replay will not play" cause /> }.into_any();
    match Link::decode(&code) {
        Ok(Link::Run(run)) => verified(vec![run], move |mut runs| {
            view! { <RunLink code=code.clone() run=runs.remove(0) wish /> }.into_any()
        }),
        Ok(Link::Board(mut runs)) if wish == Wish::Race => {
            runs.truncate(MAX_RIVALS);
            verified(runs, |runs| {
                lazy_view!(play, |runs: Vec<Checked>| view! { <Race runs /> })
            })
        }
        Ok(Link::Board(runs)) => {
            let (track, count) = (runs[0].replay.track.clone(), runs.len());
            lazy_view!(
                rest,
                |code: String, track: Track, count: usize| view! { <BoardLink code track count /> }
            )
        }
        Ok(Link::Daily(date, runs)) => verified(runs, move |runs| {
            let code = code.clone();
            lazy_view!(
                rest,
                |code: String, date: Date, runs: Vec<Checked>| view! { <DailyLink code date runs /> }
            )
        }),
        Err(cause) => refusal(cause.to_string()),
    }
}

/// Shows `then` once every run has been played again.
fn verified(
    runs: Vec<Signed>,
    then: impl Fn(Vec<Checked>) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let results = Vec::from_iter(runs.iter().map(|run| use_verified(run.replay.clone())));
    let all = Memo::new(move |_| {
        results
            .iter()
            .map(|result| result.get())
            .collect::<Option<Vec<_>>>()
    });
    let screen = move || match all.get() {
        Some(results) => untrack(|| then(runs.iter().cloned().zip(results).collect())),
        None => view! {
            <Page title=Route::Replay.title() class="narrow"><p>"Checking the score…"</p></Page>
        }
        .into_any(),
    };
    screen.into_any()
}

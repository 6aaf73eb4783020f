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
use ringtail_arcade::games::VerifiedRun;
use ringtail_arcade::link::{DecodeError, Link};
use ringtail_arcade::play::Offer;
use ringtail_arcade::route::Route;

use super::not_found::DeadEnd;
use crate::app::browser::paths;
use crate::app::components::{For, Page, use_replace};
use crate::app::context::use_held;
use crate::app::hooks::use_verified;
use crate::app::lazy::lazy_view;
use board::SharedBoard;
use daily::DailyLink;
use race::Race;
use run::RunLink;

/// What the address says to show. Each has its own, so that Back returns to the one before.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    Challenge,
    Watch,
    Race,
}

#[component]
pub fn ReplayPage() -> impl IntoView {
    let location = use_location();
    let step = Memo::new(move |_| {
        let asks = |option| location.query.read().get_str(option).is_some();
        match (asks("watch"), asks("race")) {
            (true, _) => Step::Watch,
            (_, true) => Step::Race,
            _ => Step::Challenge,
        }
    });
    let page = move |code: String| match Link::decode(&code) {
        Ok(link) => view! { <OpenedLink link step /> }.into_any(),
        Err(DecodeError::IsCup) => {
            use_replace().run(paths::path(Route::Cups) + &code);
            ().into_any()
        }
        Err(cause) => {
            let cause = cause.to_string();
            lazy_view!(
                play,
                |cause: String| view! { <DeadEnd title="This replay will not play" cause /> }
            )
        }
    };
    view! { <For each=move || [location.hash.get()] key=Clone::clone children=page /> }
}

/// Shows a link once its runs have been played again.
#[component]
fn OpenedLink(link: Link, step: Memo<Step>) -> impl IntoView {
    let ranges = Offer::ranges_to_race(link.runs());
    let (is_held, verified) = (
        use_held(move || ranges.clone()),
        use_verified(link.runs().into()),
    );
    let is_first = StoredValue::new(true);
    let show = move |mut runs: Vec<VerifiedRun>, step| match link {
        Link::Run(_) => {
            let is_first = std::mem::take(&mut *is_first.write_value());
            view! { <RunLink run=runs.remove(0) step is_first /> }.into_any()
        }
        Link::Board(_) if step == Step::Race => {
            lazy_view!(play, |runs: Vec<VerifiedRun>| view! { <Race runs /> })
        }
        Link::Board(_) => lazy_view!(
            rest,
            |runs: Vec<VerifiedRun>| view! { <SharedBoard runs /> }
        ),
        Link::Daily(date, _) => lazy_view!(
            rest,
            |date: Date, runs: Vec<VerifiedRun>| view! { <DailyLink date runs /> }
        ),
    };
    let checking = || {
        view! { <Page title=Route::Replay.title() class="narrow checking"><p>"Checking the score…"</p></Page> }
    };
    move || match verified.get().filter(|_| is_held.get()) {
        Some(runs) => {
            let step = step.get();
            untrack(|| show(runs, step))
        }
        None => checking().into_any(),
    }
}

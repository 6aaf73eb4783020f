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
use ringtail_arcade::play::{MAX_RIVALS, Offer};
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

/// What the address says to do at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum FirstStep {
    Challenge,
    Watch,
    Race,
}

#[component]
pub fn ReplayPage() -> impl IntoView {
    let location = use_location();
    let link = move || {
        let asks = |option| location.query.read().get_str(option).is_some();
        let first_step = match (asks("watch"), asks("race")) {
            (true, _) => FirstStep::Watch,
            (_, true) => FirstStep::Race,
            _ => FirstStep::Challenge,
        };
        [(location.hash.get(), first_step)]
    };
    let page = |(code, first_step): (String, _)| match Link::decode(&code) {
        Ok(link) => view! { <OpenedLink link first_step /> }.into_any(),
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
    view! { <For each=link key=Clone::clone children=page /> }
}

/// Shows a link once its runs have been played again.
#[component]
fn OpenedLink(mut link: Link, first_step: FirstStep) -> impl IntoView {
    if let (Link::Board(runs), FirstStep::Race) = (&mut link, first_step) {
        runs.truncate(MAX_RIVALS);
    }
    let ranges = Offer::ranges_to_race(link.runs());
    let (is_held, verified) = (
        use_held(move || ranges.clone()),
        use_verified(link.runs().into()),
    );
    let show = move |mut runs: Vec<VerifiedRun>| match link {
        Link::Run(_) => view! { <RunLink run=runs.remove(0) first_step /> }.into_any(),
        Link::Board(_) if first_step == FirstStep::Race => {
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
    let checking = || view! { <Page title=Route::Replay.title() class="narrow"><p>"Checking the score…"</p></Page> };
    move || match verified.get().filter(|_| is_held.get()) {
        Some(runs) => untrack(|| show(runs)),
        None => checking().into_any(),
    }
}

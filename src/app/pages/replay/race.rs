use leptos::prelude::*;
use ringtail_arcade::games::VerifiedRun;
use ringtail_arcade::play::{Offer, Stakes};
use ringtail_arcade::route::Route;

use crate::app::browser::{device, paths};
use crate::app::components::{PageTitle, Text, use_go};
use crate::app::context::use_store;
use crate::app::play::{GameScreen, use_game};

/// A race against `runs`. On a Daily's course, it is the player's try if that is still to come.
#[component]
pub(super) fn Race(
    runs: Vec<VerifiedRun>,
    /// Whether the player has been told what is at stake.
    #[prop(optional)]
    is_informed: bool,
    /// It opens with practice of the moment at this tick of the first run.
    #[prop(optional)]
    practice: Option<u32>,
) -> impl IntoView {
    let mut offer = Offer::race(runs, &use_store().untracked(), device::today());
    offer.starts_at_once = is_informed || !offer.leads_on;
    if let Some(tick) = practice {
        offer = offer.practising(tick);
    }
    let go = use_go();
    let run = use_game(
        offer,
        Some(Callback::new(move |()| go.run(paths::path(Route::Daily)))),
    );
    let stakes = move || match run.view.read().stakes {
        Stakes::Counts(..) => "This race is your one try",
        Stakes::Practice | Stakes::None => "",
    };
    view! {
        <PageTitle title="Race" />
        <GameScreen run intro=move || view! { <Text class="verdict" text=stakes /> } />
    }
}

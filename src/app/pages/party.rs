//! `/party`: two to four players on one device. `#CODE,CODE` or `?cup=ID` chooses the courses.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use ringtail_arcade::friends::{Cup, CupId, Round};
use ringtail_arcade::route::Route;

use crate::app::components::{For, PageTitle};
use crate::app::context::{use_held, use_notices, use_query_map, use_store};
use crate::app::hooks::use_rounds;
use crate::app::play::PartyScreen;

#[component]
pub fn PartyPage() -> impl IntoView {
    let (query, hash) = (use_query_map(), use_location().hash);
    let address = move || [(query.read().get("cup"), hash.get())];
    view! {
        <PageTitle title=Route::Party.title() />
        <For each=address key=Clone::clone let((cup, codes))><OnCourses cup codes /></For>
    }
}

#[component]
fn OnCourses(cup: Option<String>, codes: String) -> impl IntoView {
    let (store, notices, linked) = (use_store(), use_notices(), use_rounds(&codes));
    let id = cup.as_deref().and_then(CupId::parse);
    let is_held = use_held(move || Vec::from_iter(id.map(Cup::range)));
    let chosen = move || {
        let mut rounds = linked.get().filter(|_| is_held.get())?;
        if let Some(cup) = id.and_then(|id| Cup::find(&store.untracked(), id)) {
            rounds = Vec::from_iter(
                cup.schedule
                    .rounds()
                    .iter()
                    .filter(|it| !it.is_missing())
                    .cloned(),
            );
        }
        Some(rounds)
    };
    let cause = match cup {
        Some(_) => Some("That cup’s courses are not on this device, so the party is on others."),
        None => (codes.len() > 1)
            .then_some("That link has no course for a party, so the party is on others."),
    };
    let screen = move |chosen: Vec<Round>| {
        if let Some(cause) = cause.filter(|_| chosen.is_empty()) {
            notices.notify(cause);
        }
        view! { <PartyScreen chosen /> }
    };
    view! { <For each=chosen key=|_| () children=screen /> }
}

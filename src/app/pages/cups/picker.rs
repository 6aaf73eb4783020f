//! Choosing one more course.

use leptos::prelude::*;
use ringtail_arcade::friends::Round;
use ringtail_arcade::games::GameKind;
use ringtail_arcade::progress::trail::STOPS;

use crate::app::browser::device;
use crate::app::components::{Choice, For, Show};
use crate::app::context::use_store;

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Trail,
    Seeded,
    Made,
}

/// Offers every course that is not among those `chosen`.
#[component]
pub(super) fn Picker(chosen: Vec<Round>, #[prop(into)] on_pick: Callback<Round>) -> impl IntoView {
    let (store, source) = (use_store(), RwSignal::new(Source::Trail));
    let made =
        LocalResource::new(move || async move { Round::made_ones(&store.untracked()).await });
    let seeded = Vec::from_iter(
        GameKind::ALL
            .into_iter()
            .filter_map(|game| Round::fresh(game, device::random())),
    );
    let rounds = Memo::new(move |_| {
        let mut rounds = match source.get() {
            Source::Trail => STOPS.iter().map(Round::trail).collect(),
            Source::Seeded => seeded.clone(),
            Source::Made => made.get().unwrap_or_default(),
        };
        rounds.retain(|round| chosen.iter().all(|other| other.track != round.track));
        rounds
    });
    let label = |source| match source {
        Source::Trail => "Trail",
        Source::Seeded => "Random",
        Source::Made => "Made",
    };
    let line = move |round: Round| {
        let face = view! { <Face round=round.clone() /> };
        let pick = move |_| on_pick.run(round.clone());
        view! { <li><button type="button" class="line" on:click=pick>{face}</button></li> }
    };
    let options = vec![Source::Trail, Source::Seeded, Source::Made];
    view! {
        <Choice class="chips" legend="From" options label selected=source on_pick=move |picked| source.set(picked) />
        <ul class="lines picker"><For each=move || rounds.get() key=|it| it.track.to_string() children=line /></ul>
        <Show when=move || rounds.read().is_empty()>
            <p class="hint">"Clear a course of your own or a friend’s, and it will be here."</p>
        </Show>
    }
}

/// A course's picture, name and game, for a `.line`.
#[component]
pub(super) fn Face(round: Round) -> impl IntoView {
    let land = round.stop().map(|stop| format!(" · {}", stop.land.title()));
    view! {
        <i style=("--art", format!("url(art/card-{}.svg)", round.game().slug()))></i>
        <span><b><bdi translate="no">{round.title()}</bdi></b> <small>{round.game().title()} {land}</small></span>
    }
}

use leptos::prelude::*;
use ringtail_arcade::friends::{Board, Standing, isolated};
use ringtail_arcade::games::Track;

use crate::app::browser::paths;
use crate::app::components::{Card, For, Link, Show};
use crate::app::context::use_store;

const MOST_SHOWN: usize = 3;

/// Friends' runs on courses that the player has yet to play.
#[component]
pub(super) fn Challenges(boards: Memo<Vec<Board>>) -> impl IntoView {
    let store = use_store();
    let open = Memo::new(move |_| store.league(|league| league.challenges(&boards.read())));
    let line = |(track, row): (Track, Standing)| {
        let art = format!("url(art/card-{}.svg)", track.game().slug());
        let about = format!("{} · {}", track.game().title(), isolated(&track.title()));
        let (claim, href) = (
            format!("{} scored {}", isolated(&row.label.name), row.place.score),
            &row.runs[0].code,
        );
        view! {
            <li class="line" data-testid="challenge">
                <i style=("--art", art)></i>
                <span><b>{claim}</b> <small>{about}</small></span>
                <Link icon="race" label="Race" href=paths::race_path(href) />
            </li>
        }
    };
    let key = |(track, row): &(Track, Standing)| {
        (
            track.id().to_string(),
            row.label.to_string(),
            row.place.score,
        )
    };
    view! {
        <Show when=move || !open.read().is_empty()>
            <Card title="Your turn">
                <ul class="lines"><For each=move || open.get().into_iter().take(MOST_SHOWN) key children=line /></ul>
            </Card>
        </Show>
    }
}

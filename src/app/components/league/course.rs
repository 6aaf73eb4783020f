use leptos::prelude::*;
use ringtail_arcade::friends::{GroupId, Shareable, Standings, Topic, course_title};
use ringtail_arcade::games::Track;
use ringtail_arcade::link::Link;
use ringtail_arcade::play::MAX_RIVALS;

use super::group::{GroupChoice, use_group};
use super::{GroupShare, Tables};
use crate::app::browser::{device, paths};
use crate::app::components::{Button, ShareLink, Show, use_go};
use crate::app::context::{use_league, use_store};

/// One course's board, for the group that is `picked`. `children` end its card.
#[component]
pub fn CourseBoard(
    track: Track,
    #[prop(into)] picked: Signal<Option<GroupId>>,
    #[prop(into)] on_pick: Callback<GroupId>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (store, go, topic) = (use_store(), use_go(), Topic::Track(track.id()));
    let (title, about, game) = (
        course_title(&track, device::today()),
        track.game_title(),
        track.game(),
    );
    let is_loaded = use_league(move || vec![topic]);
    let groups = Memo::new(move |_| store.league(|league| league.groups_on(topic)));
    let group = use_group(groups, picked);
    let tables = Memo::new(move |_| match is_loaded.get() {
        true => store.league(|league| league.tables(topic, &group.read())),
        false => Vec::new(),
    });
    let table = move || tables.read().first().cloned();
    let friends = Signal::derive(move || {
        table()
            .map(|it| Standings::friends(&it.rows))
            .unwrap_or_default()
    });
    let shareable = Signal::derive(move || Some(Shareable::Board(track.clone(), table()?)));
    let race = move || {
        let Some(table) = table() else { return };
        let field = table.field(MAX_RIVALS);
        let field = Vec::from_iter(field.iter().filter_map(|row| row.runs.first()?.recording()));
        // Five very long runs may be more than a link can hold.
        let code = (1..=field.len())
            .rev()
            .find_map(|count| Link::Board(field[..count].into()).encode().ok());
        code.into_iter()
            .for_each(|code| go.run(paths::race_path(&code)));
    };
    let nobody = move || {
        is_loaded
            .get()
            .then(|| view! { <p class="hint">"Nobody is on this board."</p> })
    };
    view! {
        <section class="card league">
            <header style=("--art", format!("url(art/card-{}.svg)", game.slug()))>
                <h2>{title}</h2>
                <p class="hint">{about}</p>
            </header>
            <GroupChoice groups group on_pick />
            <Tables tables />
            <Show when=move || !tables.read().is_empty() fallback=move || nobody>
                <Button class="primary large" icon="race" label="Race the field" on_press=race />
                <GroupShare label="Share board" group friends shareable on_made=on_pick />
                <Show when=move || !group.read().is_loose()><ShareLink shareable /></Show>
            </Show>
            {children.map(|children| children())}
        </section>
    }
}

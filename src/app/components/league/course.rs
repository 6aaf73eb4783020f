use leptos::prelude::*;
use ringtail_arcade::friends::{Shareable, Standings, Topic, board_link, course_title};
use ringtail_arcade::games::Track;
use ringtail_arcade::link::Link;
use ringtail_arcade::play::MAX_RIVALS;

use super::standings::Tables;
use crate::app::browser::{device, paths};
use crate::app::components::{
    Button, CopyButton, PictureButton, ShareButton, Show, Text, use_go, use_message,
};
use crate::app::context::{use_league, use_store};

/// One course's board. `children` end its card.
#[component]
pub fn CourseBoard(track: Track, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (store, topic) = (use_store(), Topic::Track(track.id()));
    let (title, about, game) = (
        course_title(&track, device::today()),
        track.game_title(),
        track.game(),
    );
    let is_loaded = use_league(move || vec![topic]);
    let tables = Memo::new(move |_| match is_loaded.get() {
        true => store.league(|league| league.tables(topic)),
        false => Vec::new(),
    });
    let footer = move |table| view! { <TableActions track=track.clone() table /> }.into_any();
    view! {
        <section class="card league">
            <header style=("--art", format!("url(art/card-{}.svg)", game.slug()))>
                <h2>{title}</h2>
                <p class="hint">{about}</p>
            </header>
            <Tables tables footer />
            <Show when=move || is_loaded.get() && tables.read().is_empty()>
                <p class="hint">"Nobody is on this board."</p>
            </Show>
            {children.map(|children| children())}
        </section>
    }
}

#[component]
fn TableActions(track: Track, table: Standings) -> impl IntoView {
    let (store, go) = (use_store(), use_go());
    let field = Vec::from_iter(
        table
            .field(MAX_RIVALS)
            .iter()
            .filter_map(|row| row.runs.first()?.recording()),
    );
    let race = move || {
        // Five very long runs may be more than a link can hold.
        let code = (1..=field.len())
            .rev()
            .find_map(|count| Link::Board(field[..count].into()).encode().ok());
        code.into_iter()
            .for_each(|code| go.run(paths::race_path(&code)));
    };

    let shareable = Signal::stored(Some(Shareable::Board(track, table.clone())));
    let message = use_message(shareable);
    let sender = Memo::new(move |_| store.sender());
    let holds = Memo::new(move |_| {
        let sender = sender.read();
        match (
            board_link(&table, &sender.replay_page, &sender.player),
            table.rows.len(),
        ) {
            (None, _) => "The best run is too long for a board’s link. Share it by itself.".into(),
            (Some(_), 1) => "The link holds 1 run.".into(),
            (Some((_, runs)), all) if runs == all => format!("The link holds all {all} runs."),
            (Some((_, runs)), all) => format!("The link holds the top {runs} of {all} runs."),
        }
    });
    view! {
        <Button class="primary large" icon="race" label="Race the field" on_press=race />
        <Show when=move || message.read().is_some()>
            <div class="row tight">
                <ShareButton label="Share board" shareable />
                <CopyButton class="round" label="Copy the board’s link" shareable />
                <PictureButton class="round" shareable />
            </div>
            <input hidden readonly data-testid="share-link" value=move || message.get().map(|message| message.link) />
        </Show>
        <Text class="hint centred" text=move || holds.get() />
    }
}

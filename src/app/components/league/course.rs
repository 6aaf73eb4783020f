use leptos::prelude::*;
use ringtail_arcade::friends::{League, Parcel, Table, Topic, board_link, course_title};
use ringtail_arcade::games::Track;
use ringtail_arcade::link::Link;
use ringtail_arcade::play::MAX_RIVALS;

use super::standings::Standings;
use crate::app::browser::{device, paths};
use crate::app::components::{
    Button, CopyButton, PictureButton, ShareButton, Text, use_go, use_letter,
};
use crate::app::context::use_save;

/// One course's board. `children` end its card.
#[component]
pub fn CourseBoard(
    league: Memo<League>,
    track: Track,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let topic = Topic::of(&track);
    let (title, about, game) = (
        course_title(&track, device::today()),
        track.game_title(),
        track.game(),
    );
    let tables = Memo::new(move |_| league.read().tables(topic));
    let footer = move |table| view! { <TableActions track=track.clone() table /> }.into_any();
    view! {
        <section class="card league">
            <header style=("--art", format!("url(art/card-{}.svg)", game.slug()))>
                <h2>{title}</h2>
                <p class="hint">{about}</p>
            </header>
            <Standings league tables topic=Some(topic) footer />
            <Show when=move || tables.read().is_empty()><p class="hint">"Nobody is on this board."</p></Show>
            {children.map(|children| children())}
        </section>
    }
}

#[component]
fn TableActions(track: Track, table: Table) -> impl IntoView {
    let (save, go) = (use_save(), use_go());
    let field = Vec::from_iter(
        table
            .field(MAX_RIVALS)
            .iter()
            .filter_map(|row| row.runs.first()?.signed()),
    );
    let race = move || {
        // Five very long runs may be more than a link can hold.
        let code = (1..=field.len())
            .rev()
            .find_map(|count| Link::Board(field[..count].into()).encode().ok());
        code.into_iter()
            .for_each(|code| go.run(paths::race_path(&code)));
    };
    let parcel = Signal::stored(Some(Parcel::Board {
        track,
        table: table.clone(),
    }));
    let letter = use_letter(parcel);
    let holds = Memo::new(move |_| {
        let sender = save.sender();
        match (
            board_link(&table, &sender.replay_page, &sender.name, sender.tag),
            table.rows.len(),
        ) {
            (None, _) => "The best run is too long for a board’s link. Share it by itself.".into(),
            (Some(_), 1) => "The link holds 1 run.".into(),
            (Some(link), all) if link.runs == all => format!("The link holds all {all} runs."),
            (Some(link), all) => format!("The link holds the top {} of {all} runs.", link.runs),
        }
    });
    view! {
        <Button class="primary large" icon="race" label="Race the field" on_press=race />
        <Show when=move || letter.read().is_some()>
            <div class="row tight">
                <ShareButton label="Share board" parcel />
                <CopyButton class="round" label="Copy the board’s link" parcel />
                <PictureButton class="round" parcel />
            </div>
            <input hidden readonly data-testid="share-link" value=move || letter.get().map(|letter| letter.link) />
        </Show>
        <Text class="hint centred" text=move || holds.get() />
    }
}

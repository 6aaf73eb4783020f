//! Every cup, and the trophies.

use leptos::prelude::*;
use leptos_router::components::A;
use ringtail_arcade::friends::{Cup, Group, Trophy, isolated, ordinal};
use ringtail_arcade::route::Route;

use crate::app::browser::paths;
use crate::app::components::{Button, CupPicture, For, Page, Show, Text, Trophies, use_go};
use crate::app::context::{use_held, use_news, use_store};
use crate::app::hooks::use_today;

const SHOWN_AT_A_TIME: u32 = 12;

#[component]
pub(super) fn CupList() -> impl IntoView {
    let (store, go, shown) = (use_store(), use_go(), RwSignal::new(SHOWN_AT_A_TIME));
    let is_held = use_held(move || {
        vec![
            Group::range(),
            Cup::latest(shown.get()),
            Trophy::latest(shown.get()),
        ]
    });
    let cups = Memo::new(move |_| Cup::list(&store.get(), &Cup::latest(shown.get())));
    let trophies = Memo::new(move |_| Trophy::list(&store.get(), &Trophy::latest(shown.get())));
    let has_more = move || {
        Cup::fill(&store.get(), shown.get()) || trophies.read().len() == shown.get() as usize
    };
    let make = move || go.run(paths::new_cup_path(&[]));
    view! {
        <Page title=Route::Cups.title() class="cups">
            <Show when=move || is_held.get() && cups.read().is_empty()>
                <div class="invitation">
                    <CupPicture />
                    <h2>"Who is the champion of your chat?"</h2>
                    <p class="hint">"Pick a few courses, or a week of Dailies, and send one link."</p>
                </div>
            </Show>
            <Button class="primary large" icon="trophy" label="New cup" on_press=make />
            <Show when=move || !cups.read().is_empty()>
                <section class="card" aria-label="Your cups">
                    <ul class="lines"><For each=move || cups.get() key=Cup::id let:cup><Line cup /></For></ul>
                </section>
            </Show>
            <Trophies trophies />
            <Show when=has_more>
                <Button class="quiet" label="Show more" on_press=move || *shown.write() += SHOWN_AT_A_TIME />
            </Show>
        </Page>
    }
}

#[component]
fn Line(cup: Cup) -> impl IntoView {
    let (store, today, id, name) = (use_store(), use_today(), cup.id(), cup.name);
    let label = name.clone();
    let news = use_news(move || Some((Cup::find(&store.get(), id)?, today.get())));
    let about = move || {
        news.get()
            .map(|it| format!("{} · {}", isolated(it.table.group.name()), it.table.stage()))
    };
    let place = move || {
        Some(ordinal(
            news.get()?
                .table
                .own_row()
                .filter(|it| it.place.field_size > 1)?
                .place
                .number,
        ))
    };
    view! {
        <li data-testid="cup" data-name=label>
            <A href=paths::cup_path(id) attr:class="line">
                <CupPicture />
                <span>
                    <b><bdi translate="no">{name}</bdi></b>
                    <small prop:textContent=move || about().unwrap_or_default()></small>
                </span>
                <Text class="points" text=move || place().unwrap_or_default() />
            </A>
        </li>
    }
}

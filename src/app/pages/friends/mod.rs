//! `/friends`: the paste box, one open board, and the list of the rest.

mod boards;
mod paste;

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_navigate, use_query_map};
use ringtail_arcade::friends::{Board, Report, Topic};
use ringtail_arcade::games::TrackId;
use ringtail_arcade::route::Route;
use ringtail_arcade::scene::Art;

use crate::app::browser::{device, paths};
use crate::app::components::{
    Button, Confirm, CourseBoard, DailyTables, For, Link, Page, Picture, Show, Span,
};
use crate::app::context::{use_held, use_league, use_store};
use boards::BoardList;
use paste::PasteBox;

#[component]
pub fn FriendsPage() -> impl IntoView {
    let (store, query, navigate) = (use_store(), use_query_map(), use_navigate());
    // The address holds the open board, so that Back from a replay returns to it.
    let asked = Memo::new(move |_| query.read().get_str("board").and_then(Topic::parse));
    let (has_latest, has_asked) = (
        use_held(|| vec![Board::latest(1)]),
        use_league(move || Vec::from_iter(asked.get())),
    );
    let is_loaded = move || has_latest.get() && has_asked.get();
    let open = Memo::new(move |before: Option<&Option<Topic>>| {
        let exists = |topic: &Topic| {
            matches!(topic, Topic::Day(_))
                || !store.league(|league| league.tables(*topic)).is_empty()
        };
        let latest = || {
            Some(
                Board::list(&store.get(), &Board::latest(1))
                    .pop()?
                    .topic
                    .as_of(device::today()),
            )
        };
        match asked.get() {
            Some(Topic::Day(_)) => asked.get(),
            _ if is_loaded() => asked.get().filter(exists).or_else(latest),
            _ => before.copied().flatten(),
        }
    });
    let go_to = Callback::new(move |path: String| {
        navigate(
            &path,
            NavigateOptions {
                resolve: false,
                replace: true,
                scroll: false,
                ..Default::default()
            },
        );
    });
    let show = move |topic, is_week| {
        go_to.run(paths::board_path(topic) + if is_week { "&week" } else { "" })
    };
    let show_news = move |report: Report| {
        _ = report
            .topic(device::today())
            .map(|topic| show(topic, report.spans_days()))
    };

    let span = Signal::derive(move || Span {
        last: match open.get() {
            Some(Topic::Day(date)) => date,
            _ => Default::default(),
        },
        is_week: query.read().get_str("week").is_some(),
    });
    let open_track = move || match open.get() {
        Some(Topic::Track(id)) => Some(id),
        _ => None,
    };
    let is_empty = move || is_loaded() && open.get().is_none();
    view! {
        <Page title=Route::Friends.title() class="friends">
            <div class="columns" class:empty=is_empty>
                <Show when=is_empty><Invitation /></Show>
                <PasteBox on_added=show_news />
                // Every day of the Daily is the one card, which keeps focus on its arrows.
                <Show when=move || matches!(open.get(), Some(Topic::Day(_)))>
                    <DailyTables span on_move=move |span: Span| show(Topic::Day(span.last), span.is_week)>
                        <Link class="primary" icon="calendar" label="Today’s Daily" href=paths::path(Route::Daily) />
                    </DailyTables>
                </Show>
                <For each=open_track key=TrackId::to_string let:id>
                    <OpenBoard id on_removed=move || go_to.run(paths::path(Route::Friends)) />
                </For>
                <BoardList open on_pick=move |topic| show(topic, false) />
            </div>
        </Page>
    }
}

#[component]
fn Invitation() -> impl IntoView {
    view! {
        <div class="invitation">
            <div class="row"><Picture art=Art::CHEER /> <Picture art=Art::MAGPIE_FLY /></div>
            <h2>"Your group chat is the leaderboard"</h2>
            <p class="hint">"Share a run, and every link that comes back lands on a board here."</p>
            <Link class="primary large" icon="calendar" label="Play today’s Daily" href=paths::path(Route::Daily) />
        </div>
    }
}

#[component]
fn OpenBoard(id: TrackId, #[prop(into)] on_removed: Callback<()>) -> impl IntoView {
    let (store, is_asking, topic) = (use_store(), RwSignal::new(false), Topic::Track(id));
    use_league(move || vec![topic]);
    use_held(move || vec![Board::range(topic)]);
    let track = Memo::new(move |_| store.league(|league| league.track(id)));
    let remove = move || {
        store.change(|store| Board::remove(store, id));
        on_removed.run(());
    };
    view! {
        <For each=move || track.get() key=|_| () let:track>
            <CourseBoard track>
                <Show when=move || !Board::list(&store.get(), &Board::range(topic)).is_empty()>
                    <Button class="quiet" icon="trash" label="Remove board" on_press=move || is_asking.set(true) />
                </Show>
                <Confirm
                    open=is_asking
                    question="Remove this board?"
                    consequence="Your own records stay. Opening its links again brings it back."
                    no="Keep it"
                    yes="Yes, remove it"
                    on_yes=remove
                />
            </CourseBoard>
        </For>
    }
}

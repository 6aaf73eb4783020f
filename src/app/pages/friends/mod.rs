//! `/friends`: each group's table and the open challenges, or one board; then the ways to catch up.

mod boards;
mod challenges;
mod files;
mod groups;
mod paste;

use leptos::prelude::*;
use ringtail_arcade::friends::{Board, Group, GroupId, Report, Topic};
use ringtail_arcade::games::TrackId;
use ringtail_arcade::route::Route;
use ringtail_arcade::scene::Art;

use crate::app::browser::{device, paths};
use crate::app::components::{
    Button, Confirm, CourseBoard, CupPicture, DailyTables, For, Link, Page, Picture, Show, Span,
    use_go, use_replace,
};
use crate::app::context::{use_cups, use_held, use_league, use_query_map, use_store};
use boards::BoardList;
use challenges::Challenges;
use groups::GroupCard;
use paste::PasteBox;

/// How many boards the challenges and the groups' tables are looked for in.
const RECENT_BOARDS: u32 = 12;

#[component]
pub fn FriendsPage() -> impl IntoView {
    let (query, go, replace) = (use_query_map(), use_go(), use_replace());
    // The address holds the open board, so that Back from a replay returns to it.
    let open = Memo::new(move |_| query.read().get_str("board").and_then(Topic::parse));
    let picked = Memo::new(move |_| query.read().get_str("group").and_then(GroupId::parse));
    let show = move |topic, is_week: bool, group: Option<GroupId>| {
        let group = group.map(|id| format!("&group={id}")).unwrap_or_default();
        let path = paths::board_path(topic) + if is_week { "&week" } else { "" } + &group;
        if open.get_untracked().is_some() {
            replace.run(path)
        } else {
            go.run(path)
        }
    };
    let show_news = move |report: Report| match (report.cup, report.topic(device::today())) {
        (None, Some(topic)) => show(
            topic,
            report.spans_days(),
            report.gathering.map(|it| it.group()),
        ),
        (Some(_), _) => replace.run(paths::path(Route::Friends)),
        (None, None) => {}
    };

    let span = Memo::new(move |last: Option<&Span>| match open.get() {
        Some(Topic::Day(date)) => Span {
            date,
            is_week: query.read().get_str("week").is_some(),
            group: picked.get(),
        },
        _ => last.copied().unwrap_or(Span::day(device::today())),
    });
    let on_move = move |span: Span| show(Topic::Day(span.date), span.is_week, span.group);
    let open_track = move || match open.get() {
        Some(Topic::Track(id)) => Some(id),
        _ => None,
    };
    view! {
        <Page title=Route::Friends.title() class="friends">
            <div class="columns" class:open=move || open.get().is_some()>
                <div class="lead">
                    <Show when=move || open.get().is_some() fallback=Overview>
                        <Link class="quiet back" icon="left" label="Your groups" href=paths::path(Route::Friends) />
                    </Show>
                    // Every day of the Daily is the one card, which keeps focus on its arrows.
                    <Show when=move || matches!(open.get(), Some(Topic::Day(_)))>
                        <DailyTables span on_move has_share=true>
                            <Link class="primary" icon="play" label="Today’s Daily" href=paths::path(Route::Daily) />
                        </DailyTables>
                    </Show>
                    <For each=open_track key=TrackId::to_string let:id>
                        <OpenBoard id picked on_pick=move |group| show(Topic::Track(id), false, Some(group)) />
                    </For>
                </div>
                <div class="aside">
                    <PasteBox on_added=show_news />
                    <BoardList open on_pick=move |topic| show(topic, false, None) />
                </div>
            </div>
        </Page>
    }
}

#[component]
fn Overview() -> impl IntoView {
    let (store, cups, recent) = (use_store(), use_cups(), || Board::latest(RECENT_BOARDS));
    let has_boards = use_held(move || vec![recent()]);
    let boards = Memo::new(move |_| Board::list(&store.get(), &recent()));
    use_league(move || boards.read().iter().map(|board| board.topic).collect());
    let groups = Memo::new(move |_| {
        let is_loaded = cups.read().is_some() && has_boards.get();
        is_loaded
            .then(|| Vec::from_iter(Group::shown(&store.get()).into_iter().map(|group| group.id)))
    });
    let is_empty = move || groups.read().as_ref().is_some_and(Vec::is_empty);
    let new_cup = paths::new_cup_path(&[]);
    view! {
        <For each=move || groups.get().unwrap_or_default() key=|id| *id let:id><GroupCard id cups boards /></For>
        <Challenges boards />
        <Show when=is_empty><Invitation /></Show>
        <div class="row" hidden=move || groups.read().is_none()>
            <Link class:primary=is_empty class:large=is_empty icon="trophy" label="Start a cup" href=new_cup />
            <Show when=move || !is_empty()>
                <Link class="quiet" icon="" label="Cups and trophies" href=paths::path(Route::Cups) />
            </Show>
        </div>
    }
}

#[component]
fn Invitation() -> impl IntoView {
    view! {
        <div class="invitation">
            <div class="row"><Picture art=Art::CHEER /> <CupPicture /> <Picture art=Art::MAGPIE_FLY /></div>
            <h2>"Your group chat is the leaderboard"</h2>
            <p class="hint">"Send one link. Every reply keeps the table up to date."</p>
        </div>
    }
}

#[component]
fn OpenBoard(
    id: TrackId,
    picked: Memo<Option<GroupId>>,
    #[prop(into)] on_pick: Callback<GroupId>,
) -> impl IntoView {
    let (store, is_asking, topic) = (use_store(), RwSignal::new(false), Topic::Track(id));
    let (is_loaded, replace) = (use_league(move || vec![topic]), use_replace());
    use_held(move || vec![Board::range(topic)]);
    let track = Memo::new(move |_| {
        store
            .league(|league| league.track(id))
            .filter(|_| is_loaded.get())
    });
    let remove = move || {
        store.change(|store| Board::remove(store, id));
        replace.run(paths::path(Route::Friends));
    };
    view! {
        <For each=move || track.get() key=|_| () let:track>
            <CourseBoard track picked on_pick>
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

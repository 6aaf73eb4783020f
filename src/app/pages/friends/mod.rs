//! `/friends`: the paste box, one open board, and the list of the rest.

mod boards;
mod paste;

use leptos::either::Either;
use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_navigate, use_query_map};
use ringtail_arcade::friends::{League, Report, Topic};
use ringtail_arcade::games::Track;
use ringtail_arcade::route::Route;
use ringtail_arcade::scene::Art;

use crate::app::browser::paths;
use crate::app::components::{
    Button, Confirm, CourseBoard, DailyTables, Link, Page, Picture, Span,
};
use crate::app::context::{use_league, use_save};
use boards::BoardList;
use paste::PasteBox;

#[component]
pub fn FriendsPage() -> impl IntoView {
    let (league, query, navigate) = (use_league(), use_query_map(), use_navigate());
    let topics = Memo::new(move |_| league.read().friends().topics());
    // The address holds the open board, so that Back from a replay returns to it.
    let open = Memo::new(move |_| {
        let asked = query.read().get_str("board").and_then(Topic::from_key);
        let exists = |topic: &Topic| {
            matches!(topic, Topic::Day(_)) || !league.read().tables(*topic).is_empty()
        };
        asked
            .filter(exists)
            .or_else(|| topics.read().first().copied())
    });
    let show = Callback::new(move |(topic, is_week): (Topic, bool)| {
        let path = paths::board_path(&topic.key()) + if is_week { "&week" } else { "" };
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
    let show_news = move |report: Report| {
        report
            .topic()
            .into_iter()
            .for_each(|topic| show.run((topic, report.spans_days())))
    };

    let span = Signal::derive(move || Span {
        last: match open.get() {
            Some(Topic::Day(date)) => date,
            _ => Default::default(),
        },
        is_week: query.read().get_str("week").is_some(),
    });
    // Every day of the Daily is the one card, which keeps focus on its arrows.
    let card = move || open.get().map(|topic| league.read().track(topic));
    let board = move |course: Option<Track>| match course {
        Some(track) => Either::Left(view! {
            <CourseBoard league track=track.clone()><RemoveBoard league topic=Topic::of(&track) /></CourseBoard>
        }),
        None => Either::Right(view! {
            <DailyTables league span on_move=move |span: Span| show.run((Topic::Day(span.last), span.is_week))>
                <Link class="primary" icon="calendar" label="Today’s Daily" href=paths::path(Route::Daily) />
            </DailyTables>
        }),
    };
    view! {
        <Page title=Route::Friends.title() class="friends">
            <div class="columns" class:empty=move || open.get().is_none()>
                <Show when=move || open.get().is_none()><Invitation /></Show>
                <PasteBox on_added=show_news />
                <For each=card key=|course| course.as_ref().map(|track| Topic::of(track).key()) children=board />
                <BoardList league topics open on_pick=move |topic| show.run((topic, false)) />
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
fn RemoveBoard(league: Memo<League>, topic: Topic) -> impl IntoView {
    let (save, is_asking) = (use_save(), RwSignal::new(false));
    view! {
        <Show when=move || league.read().friends().topics().contains(&topic)>
            <Button class="quiet" icon="trash" label="Remove board" on_press=move || is_asking.set(true) />
        </Show>
        <Confirm
            open=is_asking
            question="Remove this board?"
            consequence="Your own records stay. Opening its links again brings it back."
            no="Keep it"
            yes="Yes, remove it"
            on_yes=move || save.change_friends(|friends| friends.remove_board(topic))
        />
    }
}

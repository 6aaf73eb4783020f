//! `/cups`: the list, a new cup, one cup, one of its rounds, or a post that has come from a chat.

mod cup;
mod list;
mod new;
mod picker;
mod round;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::hooks::use_location;
use ringtail_arcade::engine::Date;
use ringtail_arcade::friends::{CupId, GroupId, Post};

use super::not_found::DeadEnd;
use crate::app::browser::device;
use crate::app::components::{For, Show};
use crate::app::context::use_store;
use cup::CupPage;
use list::CupList;
use new::NewCup;
use round::RoundPage;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Screen {
    List,
    /// With the codes of the courses to start from.
    New(String, Option<GroupId>),
    Cup(CupId, Option<Date>),
    Round(CupId, usize),
    Post(String),
}

#[component]
pub fn CupsPage() -> impl IntoView {
    let location = use_location();
    let screen = move || {
        let (query, code) = (location.query.read(), location.hash.get());
        let round = query
            .get_str("round")
            .and_then(|it| it.parse::<usize>().ok()?.checked_sub(1));
        [match (query.get_str("cup").and_then(CupId::parse), round) {
            _ if query.get_str("new").is_some() => {
                Screen::New(code, query.get_str("group").and_then(GroupId::parse))
            }
            (Some(id), Some(round)) => Screen::Round(id, round),
            (Some(id), None) => Screen::Cup(id, query.get_str("date").and_then(Date::parse)),
            (None, _) if code.len() > 1 => Screen::Post(code),
            (None, _) => Screen::List,
        }]
    };
    let page = |screen| match screen {
        Screen::List => view! { <CupList /> }.into_any(),
        Screen::New(codes, group) => view! { <NewCup codes group /> }.into_any(),
        Screen::Cup(id, date) => view! { <CupPage id date /> }.into_any(),
        Screen::Round(id, round) => view! { <RoundPage id round /> }.into_any(),
        Screen::Post(code) => match Post::decode(&code) {
            Ok(post) => view! { <OpenedPost post /> }.into_any(),
            Err(cause) => {
                view! { <DeadEnd title="This cup will not open" cause=cause.to_string() /> }
                    .into_any()
            }
        },
    };
    view! { <For each=screen key=Clone::clone children=page /> }
}

/// The address keeps its code, so that it still works if a chat's browser hands it to another.
#[component]
fn OpenedPost(post: Post) -> impl IntoView {
    let (store, today, has_joined) = (
        use_store().untracked(),
        device::today(),
        RwSignal::new(false),
    );
    // A post of an earlier season shows how that ended.
    let (id, date) = (post.cup.id(), Some(post.date).filter(|&date| date < today));
    spawn_local(async move {
        post.join(&store, today).await;
        has_joined.try_set(true);
        post.keep_runs(&store).await;
    });
    view! { <Show when=move || has_joined.get()><CupPage id date /></Show> }
}

#[component]
fn NoSuchCup() -> impl IntoView {
    view! { <DeadEnd title="No such cup" cause="This cup is not on this device. Open its link from your chat." /> }
}

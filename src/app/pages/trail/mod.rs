//! `/trail`: the map, `/trail?course=SLUG` for a run, and `/trail?ending`.

mod course;
mod ending;
mod map;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use leptos_router::hooks::use_query_map;

use crate::app::components::For;
use crate::app::context::{use_options, use_store};
use course::CoursePage;
use ending::Ending;
use map::Map;

#[component]
pub fn TrailPage() -> impl IntoView {
    let (progress, query) = (use_store().progress, use_query_map());
    let stop = use_options(|query| query.course());
    let wish = move || {
        let has_ending = || progress.read_untracked().has_reached_ending();
        [(
            stop.get(),
            query.read().get_str("ending").is_some() && has_ending(),
        )]
    };
    let page = |wish| match wish {
        (Some(stop), _) => EitherOf3::A(view! { <CoursePage stop /> }),
        (None, true) => EitherOf3::B(view! { <Ending /> }),
        (None, false) => EitherOf3::C(view! { <Map /> }),
    };
    view! { <For each=wish key=|(stop, is_ending)| (stop.map(|stop| stop.slug), *is_ending) children=page /> }
}

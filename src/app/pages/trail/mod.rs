//! `/trail`: the map, `/trail?course=SLUG` for a run, and `/trail?ending`.

mod course;
mod ending;
mod map;
mod story;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use ringtail_arcade::route::Route;

use crate::app::browser::paths;
use crate::app::components::{For, use_replace};
use crate::app::context::{use_options, use_query_map, use_store};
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
    // A course never stays behind the map in history, where Back would start it again.
    let (is_map_behind, replace) = (StoredValue::new(false), use_replace());
    let to_map = Callback::new(move |()| match window().history() {
        Ok(history) if is_map_behind.try_update_value(std::mem::take) == Some(true) => {
            _ = history.back()
        }
        _ => replace.run(paths::path(Route::Trail)),
    });
    let page = move |(stop, is_ending): (Option<_>, bool)| {
        if stop.is_none() {
            is_map_behind.set_value(!is_ending);
        }
        match (stop, is_ending) {
            (Some(stop), _) => EitherOf3::A(view! { <CoursePage stop to_map /> }),
            (None, true) => EitherOf3::B(view! { <Ending /> }),
            (None, false) => EitherOf3::C(view! { <Map /> }),
        }
    };
    view! { <For each=wish key=|(stop, is_ending)| (stop.map(|stop| stop.slug), *is_ending) children=page /> }
}

//! One of the Trail's courses: fetched, and then played beside its next medal's ghost.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use ringtail_arcade::play::Offer;
use ringtail_arcade::progress::trail::{Progress, Stop};
use ringtail_arcade::route::Route;
use ringtail_arcade::scene::Art;

use crate::app::browser::{files, paths};
use crate::app::components::{Button, For, Link, Page, PageTitle, Picture, Show, use_go};
use crate::app::context::use_store;
use crate::app::play::{GameScreen, use_game};

#[component]
pub(super) fn CoursePage(stop: &'static Stop) -> impl IntoView {
    let offer = LocalResource::new(move || async move {
        let (course, ghosts) = (
            files::fetch(&stop.course_file()),
            files::fetch(&stop.ghosts_file()),
        );
        match (course.await, ghosts.await) {
            (Some(course), Some(ghosts)) => stop
                .read(&course, &ghosts)
                .map(|(track, ghosts)| Offer::trail(track, ghosts)),
            _ => Err("The course did not load. Check your connection.".into()),
        }
    });
    let page = move |loaded: Option<Result<Offer, String>>| match loaded {
        Some(Ok(offer)) => EitherOf3::A(view! { <Run stop offer /> }),
        Some(Err(cause)) => EitherOf3::B(view! {
            <Page title=stop.title class="narrow dead-end">
                <Picture art=Art::PARALYSED />
                <p role="alert">{cause}</p>
                <div class="row">
                    <Button class="primary" icon="again" label="Try again" on_press=move || offer.refetch() />
                    <Link icon="map" label="Map" href=paths::path(Route::Trail) />
                </div>
            </Page>
        }),
        None => EitherOf3::C(view! {
            <Page title=stop.title class="narrow"><progress aria-label="Loading the course"></progress></Page>
        }),
    };
    view! {
        <For
            each=move || [offer.get()]
            key=|offer| offer.as_ref().map(|loaded| loaded.as_ref().err().cloned())
            children=page
        />
    }
}

#[component]
fn Run(stop: &'static Stop, offer: Offer) -> impl IntoView {
    let (store, go) = (use_store(), use_go());
    let go_on = Callback::new(move |()| {
        go.run(match stop.next() {
            Some(next) => paths::course_path(next),
            None => paths::ending_path(),
        })
    });
    let skip = move || {
        store.change(|store| Progress::skip(store, stop));
        go_on.run(());
    };
    let run = use_game(offer, Some(go_on));
    let ways_out = move || {
        view! {
            <Link icon="map" label="Map" href=paths::path(Route::Trail) />
            <Show when=move || store.progress.read().can_skip(stop)>
                <Button icon="skip" label="Skip" on_press=skip />
            </Show>
        }
    };
    view! { <PageTitle title=stop.title /> <GameScreen run ways_out /> }
}

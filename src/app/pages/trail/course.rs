//! One of the Trail's courses: fetched, and then played beside its next medal's ghost.

use leptos::either::EitherOf3;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use ringtail_arcade::play::Offer;
use ringtail_arcade::progress::trail::Stop;
use ringtail_arcade::route::Route;
use ringtail_arcade::scene::Art;

use crate::app::browser::{files, paths};
use crate::app::components::{Button, For, Link, Page, PageTitle, Picture, use_replace};
use crate::app::context::use_store;
use crate::app::play::{GameScreen, use_game};

/// A course can do without its ghosts, so it waits this much longer for them and no more.
const GHOSTS_WAIT_MS: u32 = 2000;

async fn load(stop: &Stop) -> Result<Offer, String> {
    let (course, ghosts) = (
        files::fetch(&stop.course_file()),
        files::fetch(&stop.ghosts_file()),
    );
    let course = course
        .await
        .map_err(|cause| format!("The course did not load. {cause}"))?;
    let ghosts = files::within(GHOSTS_WAIT_MS, ghosts)
        .await
        .unwrap_or_default();
    let (track, ghosts) = stop.read(&course, &ghosts)?;
    Ok(Offer::trail(track, ghosts))
}

/// `to_map` leaves for the map.
#[component]
pub(super) fn CoursePage(stop: &'static Stop, to_map: Callback<()>) -> impl IntoView {
    let offer = LocalResource::new(move || load(stop));
    let page = move |loaded: Option<Result<Offer, String>>| match loaded {
        Some(Ok(offer)) => EitherOf3::A(view! { <Run stop offer to_map /> }),
        Some(Err(cause)) => EitherOf3::B(view! {
            <Page title=stop.title class="narrow dead-end">
                <Picture art=Art::PARALYSED />
                <p role="alert">{cause}</p>
                <div class="row">
                    <Button class="primary" icon="again" label="Try again" on_press=move || offer.refetch() />
                    <MapLink to_map />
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
fn Run(stop: &'static Stop, offer: Offer, to_map: Callback<()>) -> impl IntoView {
    let (progress, replace) = (use_store().progress, use_replace());
    // Each course takes the place of the last, so that Back leads to the map however many were played.
    let go_on = Callback::new(move |()| match progress.get_untracked().after(stop) {
        Some(next) => replace.run(paths::course_path(next)),
        None => to_map.run(()),
    });
    let run = use_game(offer, Some(go_on));
    view! { <PageTitle title=stop.title /> <GameScreen run ways_out=move || view! { <MapLink to_map /> } /> }
}

#[component]
fn MapLink(to_map: Callback<()>) -> impl IntoView {
    let leave = move |event: MouseEvent| {
        event.prevent_default();
        to_map.run(());
    };
    view! { <Link icon="map" label="Map" href=paths::path(Route::Trail) on:click=leave /> }
}

//! Where the player is on the Trail, what they hold, and what comes next.

use leptos::prelude::*;
use ringtail_arcade::engine::course::Land;
use ringtail_arcade::progress::trail::{Access, Progress, STOPS, Stop, Story};
use ringtail_arcade::route::Route;
use ringtail_arcade::scene::Art;

use super::story::StoryScene;
use crate::app::browser::{dom, paths};
use crate::app::components::{
    Button, For, Link, LookChoice, MedalCount, MedalRow, Page, Picture, Popup,
};
use crate::app::context::{use_art, use_store};

#[component]
pub(super) fn Map() -> impl IntoView {
    let store = use_store();
    let progress = store.progress;
    use_art(Land::ALL.map(land_art).into());
    let untold = RwSignal::new(Story::due(
        &progress.read_untracked(),
        &store.settings.read_untracked(),
    ));
    let tell = move |count: usize| {
        let told = Vec::from_iter(untold.get_untracked().into_iter().take(count));
        store.change_settings(|settings| told.iter().for_each(|story| story.mark_told(settings)));
        untold.write().retain(|story| !told.contains(story));
    };
    let (on_end, on_skip) = (
        Callback::new(move |()| tell(1)),
        Callback::new(move |()| tell(usize::MAX)),
    );
    let scene = move || Vec::from_iter(untold.read().first().copied());
    // A player who goes on to a course has skipped the scene.
    let all_due = untold.get_untracked();
    on_cleanup(move || {
        if !all_due.is_empty() {
            store.change_settings(|settings| {
                all_due.iter().for_each(|story| story.mark_told(settings))
            });
        }
    });
    let land = move |land| {
        // The way opens once the story that leads there has been told.
        let is_open = move || {
            progress.read().has_reached(land) && !untold.read().iter().any(|it| it.leads_to(land))
        };
        view! { <LandMap land progress is_open=Signal::derive(is_open) /> }
    };
    // A frame later, once the page is in the document and its heading has taken focus.
    request_animation_frame(|| dom::scroll_to(".stop[aria-current='step']"));
    view! {
        <Page title=Route::Trail.title() class="trail">
            <For each=scene key=|story| *story let:story>
                <StoryScene story on_end on_skip />
            </For>
            <Satchel progress />
            <div class="lands">{Land::ALL.map(land)}</div>
        </Page>
    }
}

fn land_art(land: Land) -> String {
    format!("art/trail/{}.svg", land.slug())
}

/// The medals held, the next reward, and the way on.
#[component]
fn Satchel(progress: Memo<Progress>) -> impl IntoView {
    let is_dressing = RwSignal::new(false);
    let way_on = move || {
        let progress = progress.read();
        let (label, href) = match progress
            .current()
            .filter(|_| !progress.has_reached_ending())
        {
            Some(stop) => (format!("Play {}", stop.title), paths::course_path(stop)),
            None => ("See the ending".into(), paths::ending_path()),
        };
        view! { <Link class="primary large" icon="play" label href /> }
    };
    view! {
        <div class="satchel">
            <MedalCount />
            <Button class="round looks" icon="star" label="Looks" on_press=move || is_dressing.set(true) />
            {way_on}
        </div>
        <Popup open=is_dressing title="Your raccoon"><LookChoice /></Popup>
    }
}

#[component]
fn LandMap(land: Land, progress: Memo<Progress>, is_open: Signal<bool>) -> impl IntoView {
    let stops = STOPS.iter().filter(|stop| stop.land == land);
    view! {
        <section class="land" class:closed=move || !is_open.get() style=("--art", format!("url({})", land_art(land)))>
            <h2>{land.title()}</h2>
            <ol>{stops.map(|stop| view! { <li>{move || marker(stop, &progress.read())}</li> }).collect_view()}</ol>
        </section>
    }
}

fn marker(stop: &'static Stop, progress: &Progress) -> impl IntoView + use<> {
    let (access, is_current) = (progress.access(stop), progress.current() == Some(stop));
    view! {
        <a
            class="stop"
            class:showdown=stop.is_showdown()
            data-testid="course"
            data-state=access.slug()
            data-game=stop.game.slug()
            aria-current=is_current.then_some("step")
            href=(access != Access::Locked).then(|| paths::course_path(stop))
        >
            <i
                data-icon=(access == Access::Locked).then_some("lock")
                style=("--art", format!("url(art/card-{}.svg)", stop.game.slug()))
            ></i>
            <b data-icon=progress.is_skipped(stop).then_some("skip")>{stop.title}</b>
            <span class="unseen">{progress.describe(stop)}</span>
            {progress.medal(stop).map(|best| view! { <MedalRow best /> })}
            {is_current.then(|| view! { <Picture art=Art::IDLE /> })}
        </a>
    }
}

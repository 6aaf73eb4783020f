//! Where the player is on the Trail, what they hold, and what comes next.

use leptos::prelude::*;
use ringtail_arcade::engine::course::Land;
use ringtail_arcade::progress::trail::{Access, Progress, STOPS, Stop};
use ringtail_arcade::route::Route;
use ringtail_arcade::scene::Art;

use crate::app::browser::{dom, paths};
use crate::app::components::{
    Button, Link, LookChoice, MedalBadge, Page, Picture, Popup, RewardPicture, Value,
};
use crate::app::context::{use_art, use_store};

#[component]
pub(super) fn Map() -> impl IntoView {
    let progress = use_store().progress;
    use_art(Land::ALL.map(land_art).into());
    // A frame later, once the page is in the document and its heading has taken focus.
    request_animation_frame(|| dom::scroll_to(".stop[aria-current='step']"));
    view! {
        <Page title=Route::Trail.title() class="trail">
            <Satchel progress />
            <div class="lands">{Land::ALL.map(|land| view! { <LandMap land progress /> })}</div>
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
    let news = move || {
        let progress = progress.read();
        let next_reward = progress.next_unlock().map(|unlock| {
            let text = format!("{} more for the {}", unlock.medals - progress.medals(), unlock.reward.title());
            view! { <div class="next-reward"><RewardPicture reward=unlock.reward /> <p>{text}</p></div> }
        });
        let (label, href) = match progress
            .current()
            .filter(|_| !progress.has_reached_ending())
        {
            Some(stop) => (format!("Play {}", stop.title), paths::course_path(stop)),
            None => ("See the ending".into(), paths::ending_path()),
        };
        view! { {next_reward} <Link class="primary large" icon="play" label href /> }
    };
    view! {
        <div class="satchel">
            <Value id="medals" label="Medals" value=Signal::derive(move || progress.read().medals() as i32) />
            {news}
            <Button class="round looks" icon="star" label="Looks" on_press=move || is_dressing.set(true) />
        </div>
        <Popup open=is_dressing title="Your raccoon"><LookChoice /></Popup>
    }
}

#[component]
fn LandMap(land: Land, progress: Memo<Progress>) -> impl IntoView {
    let stops = STOPS.iter().filter(|stop| stop.land == land);
    view! {
        <section class="land" style=("--art", format!("url({})", land_art(land)))>
            <h2>{land.title()}</h2>
            <ol>{stops.map(|stop| view! { <li>{move || marker(stop, &progress.read())}</li> }).collect_view()}</ol>
        </section>
    }
}

fn marker(stop: &'static Stop, progress: &Progress) -> impl IntoView + use<> {
    let (access, is_current) = (progress.access(stop), progress.current() == Some(stop));
    let medal = progress.medal(stop);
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
            <b>{stop.title}</b>
            <span class="unseen">{progress.describe(stop)}</span>
            {medal.map(|medal| view! { <MedalBadge medal=Some(medal) /> })}
            {is_current.then(|| view! { <Picture art=Art::IDLE /> })}
        </a>
    }
}

//! Who scored what, where.

use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::engine::course::Design;
use ringtail_arcade::friends::{Shareable, Topic, credit, duel, isolated, or_friend};
use ringtail_arcade::games::{Track, VerifiedRun};
use ringtail_arcade::progress::{Record, medal_of};

use crate::app::browser::paths;
use crate::app::components::{
    BoardLink, Button, CourseStrip, MedalBadge, ShareButton, Text, Value, speed_tag, use_go,
    use_panel_open,
};
use crate::app::context::{use_held, use_store};
use crate::app::lazy::lazy_view;

/// The run as the player would pass it on.
pub(super) fn use_shareable(run: &VerifiedRun) -> Signal<Option<Shareable>> {
    Signal::stored(Some(match use_store().is_own(run) {
        true => Shareable::Own(run.clone(), Vec::new()),
        false => Shareable::Theirs(run.clone()),
    }))
}

/// What a link opens on.
#[component]
pub(super) fn Challenge(
    run: VerifiedRun,
    dare: &'static str,
    race: NodeRef<html::Button>,
    on_race: Callback<()>,
    /// Without it, Watch waits.
    #[prop(optional, into)]
    on_watch: Option<Callback<()>>,
) -> impl IntoView {
    let track = run.track().clone();
    let is_unproven = track.design().is_some() && !run.is_cleared();
    let dare = if is_unproven {
        "Not cleared. Can you?"
    } else {
        dare
    };
    let lesser = {
        let run = run.clone();
        lazy_view!(rest, |run: VerifiedRun| view! { <LesserButtons run /> })
    };
    let (store, id, theirs) = (use_store(), track.id(), run.score());
    let is_own = store.is_own(&run);
    use_held(move || vec![Record::best_on(id)]);
    let dare = move || match Record::list(&store.get(), &Record::best_on(id)).pop() {
        Some(own) if !is_own && on_watch.is_some() => duel(own.score, theirs),
        _ => dare.into(),
    };
    view! {
        <CourseCard track />
        <Claim run />
        <Text class="dare" text=dare />
        <Button class="primary large" icon="race" label="Race" node_ref=race on_press=on_race />
        <div class="tools">
            <Button
                icon=if on_watch.is_some() { "watch" } else { "lock" }
                label="Watch"
                attr:disabled=on_watch.is_none()
                on_press=move || on_watch.into_iter().for_each(|watch| watch.run(()))
            />
            {lesser}
        </div>
    }
}

#[component]
fn LesserButtons(run: VerifiedRun) -> impl IntoView {
    let (shareable, track) = (use_shareable(&run), run.track());
    let can_remix = track.design().is_some();
    let remix = run.recording().encode().ok().filter(|_| can_remix).map(|code| {
        let go = use_go();
        view! { <Button icon="remix" label="Remix" on_press=move || go.run(paths::remix_path(&code)) /> }
    });
    view! {
        {remix.is_none().then(|| view! { <ShareButton shareable /> })}
        {remix}
        <BoardLink class="" topic=Topic::Track(track.id()) is_on_its_way=!use_store().is_own(&run) />
    }
}

/// A designed course's title, maker and picture.
#[component]
fn CourseCard(track: Track) -> impl IntoView {
    track.design().map(|design| {
        let maker = credit(&design.maker, design.after.as_deref());
        let design = design.clone();
        let strip = lazy_view!(rest, |design: Design| view! { <CourseStrip design /> });
        view! {
            <div class="course-card">
                <p translate="no"><bdi>{track.title()}</bdi> " " <small>{maker}</small></p>
                <div class="course-picture">{strip}</div>
            </div>
        }
    })
}

#[component]
pub(super) fn Claim(run: VerifiedRun) -> impl IntoView {
    let (track, score, medal, is_own) = (
        run.track(),
        run.score(),
        medal_of(&run),
        use_store().is_own(&run),
    );
    let own_name = use_store().settings.read_untracked().name.clone();
    let name = match run.player().name.as_str() {
        "" if is_own && own_name.is_empty() => "Your run",
        "" if is_own => &own_name,
        name => or_friend(name),
    }
    .to_owned();
    // While a panel fades, the transport's claim already has this id.
    let is_open = use_panel_open();
    view! {
        <div class="claim">
            {medal.is_some().then(|| view! { <MedalBadge medal /> })}
            <h2><bdi translate="no">{name}</bdi></h2>
            <Value id=move || if is_open.get() { "verified-score" } else { "" } label="scored" value=score />
            <p class="hint">{about(track)}</p>
        </div>
    }
}

/// The game, with whatever its player chose: a word for the course, or a speed.
fn about(track: &Track) -> String {
    let word = track.word().map(|_| isolated(&track.title()));
    let mut parts = vec![
        track.game().title().into(),
        word.unwrap_or_default(),
        speed_tag(track.speed),
    ];
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

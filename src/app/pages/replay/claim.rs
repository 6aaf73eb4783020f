//! Who scored what, where.

use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::friends::{Parcel, Topic, course_title, isolated, or_friend};
use ringtail_arcade::games::{GameKind, Track};
use ringtail_arcade::link::Signed;

use crate::app::browser::{device, paths};
use crate::app::components::{
    Button, CopyButton, CourseStrip, Link, NamedMedal, PictureButton, ShareButton, Value, use_go,
    use_panel_open,
};
use crate::app::context::use_save;
use crate::app::hooks::Verified;

/// The run in the page's address.
#[derive(Clone)]
pub(super) struct Opened {
    pub run: Signed,
    pub verified: Verified,
    pub is_own: bool,
}

impl Opened {
    pub fn parcel(&self) -> Signal<Option<Parcel>> {
        let (run, score) = (self.run.clone(), self.verified.score);
        Signal::stored(Some(match self.is_own {
            true => Parcel::own(run.replay, score),
            false => Parcel::Theirs { run, score },
        }))
    }
}

/// What a link opens on.
#[component]
pub(super) fn Challenge(
    opened: Opened,
    dare: &'static str,
    race: NodeRef<html::Button>,
    on_race: Callback<()>,
    #[prop(into)] on_watch: Callback<()>,
) -> impl IntoView {
    let (save, parcel, topic) = (
        use_save().data,
        opened.parcel(),
        Topic::of(&opened.run.replay.track),
    );
    let track = opened.run.replay.track.clone();
    let is_unproven = track.design().is_some() && !opened.verified.is_cleared;
    let dare = if is_unproven {
        "This run does not clear the course. Can you?"
    } else {
        dare
    };
    let can_remix = track.design().is_some() && track.game() == GameKind::Raccoon;
    let remix = opened.run.replay.encode().ok().filter(|_| can_remix).map(|code| {
        let go = use_go();
        view! { <Button class="quiet" icon="remix" label="Remix" on_press=move || go.run(paths::remix_path(&code)) /> }
    });
    view! {
        <CourseCard track />
        <Claim opened />
        <p class="dare">{dare}</p>
        <div class="row">
            <Button class="primary large" icon="race" label="Race" node_ref=race on_press=on_race />
            <Button class="large" icon="watch" label="Watch" on_press=on_watch />
        </div>
        <div class="row lesser">
            <ShareButton class="round quiet" parcel />
            <CopyButton class="round quiet" parcel />
            <PictureButton class="round quiet" parcel />
            {remix}
            <Show when=move || save.read().has_board(topic)>
                <Link class="quiet" icon="friends" label="Board" href=paths::board_path(&topic.key()) />
            </Show>
        </div>
    }
}

/// A designed course's title, maker and picture.
#[component]
fn CourseCard(track: Track) -> impl IntoView {
    track.design().map(|design| {
        let maker = (!design.maker.is_empty()).then(|| format!("by {}", isolated(&design.maker)));
        let picture = (design.game() == GameKind::Raccoon)
            .then(|| view! { <CourseStrip design=design.clone() /> });
        view! {
            <div class="course-card">
                <p translate="no"><bdi>{track.title()}</bdi> " " <small>{maker}</small></p>
                {picture}
            </div>
        }
    })
}

#[component]
pub(super) fn Claim(opened: Opened) -> impl IntoView {
    let (
        track,
        Verified {
            score, is_cleared, ..
        },
    ) = (&opened.run.replay.track, opened.verified);
    let medal = track.medal(score, is_cleared);
    let own_name = use_save().settings.read_untracked().name.clone();
    let name = match opened.run.replay.name.as_str() {
        "" if opened.is_own && own_name.is_empty() => "Your run",
        "" if opened.is_own => &own_name,
        name => or_friend(name),
    }
    .to_owned();
    // While a panel fades, the transport's claim already has this id.
    let is_open = use_panel_open();
    view! {
        <div class="claim">
            {(medal.is_some() || track.design().is_none()).then(|| view! { <NamedMedal name=medal /> })}
            <h2><bdi translate="no">{name}</bdi></h2>
            <Value id=move || if is_open.get() { "verified-score" } else { "" } label="scored" value=score />
            <p class="hint" title="This page played the run again to check its score.">
                {format!("{} · {} · verified", track.game_title(), course_title(track, device::today()))}
            </p>
        </div>
    }
}

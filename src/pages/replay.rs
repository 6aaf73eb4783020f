//! `/replay#CODE`: verify a run, then watch it or race it.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use ringtail_arcade::game::Phase;
use ringtail_arcade::replay::Replay;
use ringtail_arcade::save::Record;

use super::not_found::dead_end;
use crate::components::{
    Board, Button, GameScreen, MedalBadge, Page, PageTitle, Panel, Text, Transport, Value, When,
    anew,
};
use crate::hooks::{
    Course, Rival, Verified, use_arcade, use_focus, use_playback, use_run, use_verified,
};

pub fn replay() -> AnyView {
    match Replay::decode(&use_location().hash.get()) {
        Ok(mut replay) => {
            let is_own =
                |run: &Record| run.replay.as_deref() == use_location().hash.read().get(1..);
            if replay.name.is_empty() && use_arcade().save().history().iter().any(is_own) {
                replay.name = "Your run".into();
            }
            verify(replay)
        }
        Err(cause) => dead_end("This replay will not play", cause.to_string()),
    }
}

fn verify(replay: Replay) -> AnyView {
    let verified = use_verified(replay.clone());
    let is_racing = RwSignal::new(false);
    let screen = move || {
        let Some(Verified { score, checksum }) = verified.get() else {
            return view! { <Page title="Replay" class="narrow"><Text text="Checking the score…" /></Page> }.into_any();
        };
        let rival = Rival {
            replay: replay.clone(),
            score,
        };
        if is_racing.get() {
            untrack(|| race(rival))
        } else {
            untrack(|| watch(rival, checksum, is_racing))
        }
    };
    anew(screen)
}

fn race(rival: Rival) -> AnyView {
    let run = use_run(Course::against(rival));
    view! { <PageTitle title="Race" /> <GameScreen run /> }.into_any()
}

fn watch(rival: Rival, checksum: u32, is_racing: RwSignal<bool>) -> AnyView {
    let (setup, ticks, score) = (rival.replay.setup, rival.replay.tape.ticks(), rival.score);
    let name = StoredValue::new(rival.name().to_owned());
    let player = use_playback(rival.replay);
    if use_location().query.read().get_str("watch").is_some() {
        player.play();
    }
    let is_ready = Signal::derive(move || player.phase.get() == Phase::Ready);
    let has_begun = Signal::derive(move || !is_ready.get());
    use_focus(has_begun, ".transport .toggle");

    let claim = move |id: &'static str| {
        view! {
            <div class="claim">
                <MedalBadge mode=setup.mode score=Some(score) />
                <h2><bdi>{name.get_value()}</bdi></h2>
                <Value id label="scored" value=score />
                <Text class="hint" text=format!("{} · verified", setup.mode.title_at(setup.speed)) />
            </div>
        }
        .into_any()
    };
    let race_button = move |class| view! { <Button class icon="race" label="Race" on_press=move || is_racing.set(true) /> };
    let phase = TextProp::from(move || player.phase.get().slug());
    view! {
        <PageTitle title="Replay" />
        <main class="game replay" data-game=setup.mode.game().slug() data-phase=phase data-checksum=checksum.to_string()>
            <h1 class="unseen">"Replay"</h1>
            <div class="arena">
                <Board mode=setup.mode screen=player.screen />
                <Panel open=is_ready class="ready challenge" label="Challenge" focus=".challenge .primary">
                    {anew(move || claim(if is_ready.get() { "verified-score" } else { "" }))}
                    <Text text="This page played the run again to check its score. Can you beat it on the same course?" />
                    <div class="row">
                        {race_button("primary large")}
                        <Button class="large" icon="watch" label="Watch" on_press=move || player.play() />
                    </div>
                </Panel>
            </div>
            <When is=has_begun>
                <div class="transport">
                    {claim("verified-score")}
                    <Transport player ticks speed=setup.speed />
                    {race_button("primary")}
                </div>
            </When>
        </main>
    }
    .into_any()
}

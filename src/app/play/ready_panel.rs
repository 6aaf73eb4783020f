use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::games::{Surface, describe};
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::play::{Command, OwnGhost};

use crate::app::components::{
    Button, Controls, HoldButton, Instructions, PlayOptions, Show, Text, speed_tag,
};
use crate::app::hooks::RunHandle;

/// What a game shows before it starts. `children` are the page's own part, such as a mode picker.
#[component]
pub fn ReadyPanel(
    run: RunHandle,
    start: NodeRef<html::Button>,
    children: Children,
) -> impl IntoView {
    let mode = Memo::new(move |_| run.view.read().track.nearest_mode());
    let game = mode.get_untracked().game();
    let own_ghost = move || run.view.read().own_ghost;
    let is_demo_on = move || run.view.read().demo == Some(true);
    let best = move || {
        run.view
            .read()
            .best
            .map(|best| format!("Best {best}"))
            .unwrap_or_default()
    };
    view! {
        <div class="title">
            <h2>{game.title()}</h2>
            <Text class="course-name" text=move || run.view.read().track.title() />
            <Text class="best-so-far" text=best />
            <Text class="tag" text=move || speed_tag(run.view.read().track.speed) />
        </div>
        <Text class="pitch" text=move || (describe(game).rules)(mode.get()) />
        <Show when=move || describe(game).surface == Surface::Button>
            <div class="faces" aria-hidden="true">
                <i class="face" data-face="grey"></i>
                <i class="face" data-face="green"></i>
                <i class="face" data-face="red"></i>
            </div>
        </Show>
        {children()}
        <Text class="verdict" text=move || run.view.read().challenge.clone() />
        <Controls game />
        <HoldButton
            label="Start"
            icon="play"
            action=Action::Start
            node_ref=start
            on_activate=move || run.send(Command::Start)
        />
        <div class="tools">
            <Instructions mode />
            <PlayOptions is_race=Signal::derive(move || run.readout.read().place.is_some()) />
            <Show when=move || own_ghost() != OwnGhost::Unavailable>
                <Button
                    icon="ghost"
                    label=move || if own_ghost() == OwnGhost::Racing { "Play alone" } else { "Race your best" }
                    on_press=move || run.send(Command::ToggleOwnGhost)
                />
            </Show>
            <Show when=move || run.view.read().demo.is_some()>
                <Button
                    class="demo"
                    icon=move || if is_demo_on() { "pause" } else { "play" }
                    label=move || if is_demo_on() { "Bot demo: pause" } else { "Bot demo: play" }
                    on_press=move || run.send(Command::ToggleDemo)
                />
            </Show>
        </div>
    }
}

use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::games::{Surface, describe};
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::play::{Command, OwnGhost, RunView, Stakes};

use super::options::Options;
use crate::app::components::{
    Button, Controls, DialogButton, HoldButton, Instructions, Show, Text, speed_tag,
};
use crate::app::hooks::RunHandle;
use crate::app::lazy::lazy_view;

/// What a game shows before it starts. `children` are the page's own part, such as a mode picker.
#[component]
pub fn ReadyPanel(
    run: RunHandle,
    start: NodeRef<html::Button>,
    children: Children,
) -> impl IntoView {
    let (game, stakes) = run
        .view
        .with_untracked(|view| (view.track.game(), view.stakes));
    let title = match stakes {
        Stakes::None => game.title(),
        Stakes::Counts(..) => "Daily",
        Stakes::Practice => "Daily practice",
    };
    let say = move |words: fn(&RunView) -> Option<String>| {
        move || words(&run.view.read()).unwrap_or_default()
    };
    let name = say(|view| view.is_chosen_course.then(|| view.track.title()));
    let best = say(|view| {
        Some(format!(
            "Best {}",
            view.best.filter(|_| view.stakes == Stakes::None)?
        ))
    });
    let rules = say(|view| Some((describe(view.track.game()).rules)(view.track.mode()?).into()));
    // Reflex's rules are in pictures, and their words are only read out.
    let faces = (describe(game).surface == Surface::Button).then(|| {
        view! {
            <div class="faces" aria-hidden="true" data-mode=say(|view| Some(view.track.mode()?.key()))>
                <i class="face" data-face="green"></i>
                <i class="face" data-face="grey"></i>
                <i class="face" data-face="red"></i>
            </div>
        }
    });
    let own_ghost = move || run.view.read().own_ghost;
    let options = Callback::new(move |open| {
        lazy_view!(
            rest,
            |run: RunHandle, open: RwSignal<bool>| view! { <Options run open /> }
        )
    });
    view! {
        <div class="title">
            <h2>{title}</h2>
            <Text class="course-name" text=name />
            <Text class="best-so-far" text=best />
            <Text class="tag" text=say(|view| Some(speed_tag(view.track.speed))) />
        </div>
        {children()}
        {faces}
        <Text class="pitch" text=rules />
        <Text class="verdict" text=say(|view| Some(view.challenge.clone())) />
        <Controls game />
        <HoldButton
            label="Start"
            icon="play"
            action=Action::Start
            node_ref=start
            on_activate=move || run.send(Command::Start)
        />
        <div class="tools">
            <Instructions track=Signal::derive(move || run.view.read().track.clone()) />
            <DialogButton icon="speed" label="Options" dialog=options />
            <Show when=move || own_ghost() != OwnGhost::Unavailable>
                <Button
                    icon="ghost"
                    label=move || if own_ghost() == OwnGhost::Racing { "Play alone" } else { "Race your best" }
                    on_press=move || run.send(Command::ToggleOwnGhost)
                />
            </Show>
        </div>
    }
}

//! What practice adds to a game's screen.

use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::play::Command;

use crate::app::components::Button;
use crate::app::context::{Device, use_input};
use crate::app::hooks::{RunHandle, focus};

/// Says that this is practice, and has its controls at hand. `board` gets focus back after each.
#[component]
pub(super) fn PracticeBar(run: RunHandle, board: NodeRef<html::Div>) -> impl IntoView {
    let input = use_input();
    let speed = Memo::new(move |_| {
        run.view
            .read()
            .practice
            .map_or(100, |it| it.speed.percent())
    });
    let send = move |command: Command| {
        move || {
            run.send(command.clone());
            focus(board);
        }
    };
    let key = move |action| move || input.prompts(action).pop();
    view! {
        <div class="practice-bar" role="group" aria-label="Practice">
            <p>"Practice"</p>
            <Button
                class="round"
                icon="undo"
                label="Practise again"
                attr:data-key=key(Action::Restart)
                on_press=send(Command::Restart)
            />
            <Button
                class="speed"
                icon="speed"
                label=move || format!("{}%", speed.get())
                attr:aria-label=move || format!("Speed {}%", speed.get())
                attr:data-key=key(Action::EndRun)
                on_press=send(Command::ChangeSpeed)
            />
            <Button
                class="primary"
                label="Real try"
                attr:aria-label="Real try"
                attr:data-key=move || (input.device.get() == Device::Keyboard).then_some("Enter")
                on_press=send(Command::RealTry)
            />
        </div>
    }
}

/// The ways on from practice that has stopped. `class` is that of the real try.
#[component]
pub(super) fn PracticeChoices(
    run: RunHandle,
    class: &'static str,
    ways_out: Option<ViewFn>,
) -> impl IntoView {
    let has_result = run
        .view
        .read_untracked()
        .practice
        .is_some_and(|it| it.is_after_result);
    let back = move || view! { <Button icon="left" label="Result" on_press=move || run.send(Command::Back) /> };
    view! {
        <Button class icon="race" label="Real try" on_press=move || run.send(Command::RealTry) />
        <div class="tools">
            <Button icon="undo" label="Practise again" on_press=move || run.send(Command::Restart) />
            {if has_result { Some(back.into()) } else { ways_out }.map(|ways: ViewFn| ways.run())}
        </div>
    }
}

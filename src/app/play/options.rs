use leptos::prelude::*;
use ringtail_arcade::play::Command;

use crate::app::components::{Button, Dialog, FullScreenButton, LookChoice, Show, SpeedChoice};
use crate::app::hooks::RunHandle;

/// What a ready screen keeps behind Options. A race is run at its rival's speed, so it offers none.
#[component]
pub(super) fn Options(run: RunHandle, open: RwSignal<bool>) -> impl IntoView {
    let is_demo_on = move || run.view.read().demo == Some(true);
    view! {
        <Dialog open title="Options">
            <Show when=move || run.readout.read().place.is_none()><SpeedChoice /></Show>
            <LookChoice />
            <div class="row">
                <Show when=move || run.view.read().demo.is_some()>
                    <Button
                        icon=move || if is_demo_on() { "pause" } else { "play" }
                        label=move || if is_demo_on() { "Bot demo: pause" } else { "Bot demo: play" }
                        on_press=move || run.send(Command::ToggleDemo)
                    />
                </Show>
                <FullScreenButton on:click=move |_| open.set(false) />
            </div>
        </Dialog>
    }
}

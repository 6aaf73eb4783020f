use leptos::prelude::*;

use super::Button;
use crate::hooks::use_arcade;

#[component]
pub fn MuteButton() -> impl IntoView {
    let arcade = use_arcade();
    let is_muted = move || arcade.settings().muted;
    view! {
        <Button
            class="round mute"
            icon=move || if is_muted() { "sound-off" } else { "sound-on" }
            label=move || if is_muted() { "Unmute" } else { "Mute" }
            on_press=move || arcade.toggle_mute()
        />
    }
}

use std::time::Duration;

use leptos::prelude::*;
use ringtail_arcade::keymap::Action;
use ringtail_arcade::sound::Effect as Sound;

use super::panel::use_panel_open;
use crate::hooks::{use_arcade, use_hold_to_activate, use_timeout};

const FLASH_MS: u32 = 500;

/// A console key: click it, or hold the key for `action` from anywhere.
#[component]
pub fn StarfieldButton(
    label: &'static str,
    action: Action,
    /// Stands in for the letter on devices without keys.
    icon: &'static str,
    #[prop(default = Duration::from_secs(1))] hold_duration: Duration,
    #[prop(into)] on_activate: Callback<()>,
) -> impl IntoView {
    let arcade = use_arcade();
    let enabled = use_panel_open();
    let confirmed = RwSignal::new(false);
    let activate = Callback::new(move |()| {
        if enabled.get_untracked() {
            confirmed.set(true);
            arcade.play(Sound::Confirm);
            on_activate.run(());
        }
    });
    let held = use_hold_to_activate(action, hold_duration, enabled, activate);
    use_timeout(confirmed.into(), FLASH_MS, move || confirmed.set(false));

    // In thousandths, because formatting a float would cost kilobytes of download.
    let progress = move || {
        let thousandths = if confirmed.get() {
            1000
        } else {
            (held.get() * 1000.0) as u32
        };
        match thousandths {
            0 => "0".into(),
            1..1000 => format!("0.{thousandths:03}"),
            _ => "1".into(),
        }
    };
    let key = TextProp::from(move || arcade.prompts(action).pop().unwrap_or_default());
    view! {
        <button
            type="button"
            class="starfield"
            class:confirmed=confirmed
            style=("--progress", progress)
            on:click=move |_| activate.run(())
        >
            <span class="starfield-label">{label}</span>
            <span class="starfield-key" aria-hidden="true" data-icon=icon data-key=key></span>
        </button>
    }
    .into_any()
}

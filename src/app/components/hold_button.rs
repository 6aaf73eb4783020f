use std::time::Duration;

use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::input::keymap::{Action, Keymap};

use super::use_panel_open;
use crate::app::context::{Intent, use_audio, use_input, use_intents};
use crate::app::hooks::use_effect;
use crate::app::widgets::StarfieldButton;

/// A [`StarfieldButton`] that follows the player's keys and gamepad for `action`, and makes sound.
#[component]
pub fn HoldButton(
    label: &'static str,
    action: Action,
    /// Stands in for the letter on devices without keys.
    icon: &'static str,
    #[prop(default = Duration::from_secs(1))] hold_duration: Duration,
    #[prop(into)] on_activate: Callback<()>,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    let (input, audio, is_offered) = (use_input(), use_audio(), use_panel_open());
    let holder = RwSignal::new(None);
    use_intents(move |intent| {
        match intent {
            Intent::Press {
                source,
                action: pressed,
            } if pressed == action && is_offered.get_untracked() => {
                holder.set(Some(source));
                return true;
            }
            Intent::Release { source } if holder.get_untracked() == Some(source) => {
                holder.set(None)
            }
            Intent::ReleaseAll | Intent::Away => holder.set(None),
            _ => {}
        }
        false
    });
    // A key that stays down must not fill the button again when its panel comes back.
    use_effect(move || {
        if !is_offered.get() {
            holder.set(None);
        }
    });

    let letter = Keymap::default().labels(action).concat().chars().next();
    view! {
        <StarfieldButton
            letter=letter.unwrap_or_default()
            on_activate
            hold_duration
            icon
            node_ref
            key_down=Signal::derive(move || holder.get().is_some())
            key_label=Signal::derive(move || input.prompts(action).pop().unwrap_or_default())
            disabled=Signal::derive(move || !is_offered.get())
            on_cue=Callback::new(move |cue| audio.play_cue(cue))
        >
            {label}
        </StarfieldButton>
    }
}

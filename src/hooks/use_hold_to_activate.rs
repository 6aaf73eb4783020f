//! Hold a key to do something. This knows nothing of how the button looks.

use std::time::Duration;

use leptos::prelude::*;
use ringtail_arcade::game::Hold;
use ringtail_arcade::keymap::Action;

use super::use_time::use_frames;
use super::{Intent, use_arcade, use_effect, use_intents};

/// Calls `on_activate` once when the key for `action` has been down for `hold_duration`, wherever
/// focus is. Returns the hold's progress, from 0 to 1.
pub fn use_hold_to_activate(
    action: Action,
    hold_duration: Duration,
    enabled: Signal<bool>,
    on_activate: Callback<()>,
) -> Signal<f64> {
    let duration_ms = hold_duration.as_secs_f64() * 1000.0;
    let hold = RwSignal::new(Hold::new(duration_ms));
    let holder = StoredValue::new(0);
    let audio = use_arcade().audio;
    let release = move || {
        if hold.read_untracked().is_holding() {
            audio.read_value().stop_hold_tone();
        }
        hold.write().release();
    };

    use_intents(move |intent| {
        match intent {
            Intent::Press {
                source,
                action: pressed,
            } if pressed == action && enabled.get_untracked() => {
                holder.set_value(source);
                hold.write().press();
                audio.read_value().start_hold_tone(duration_ms);
                return true;
            }
            Intent::Release { source } if source == holder.get_value() => release(),
            Intent::ReleaseAll | Intent::Away => release(),
            _ => {}
        }
        false
    });
    use_frames(
        Signal::derive(move || hold.read().is_holding()),
        move |elapsed_ms| {
            if hold.write().advance(elapsed_ms) {
                audio.read_value().stop_hold_tone();
                on_activate.run(());
            }
        },
    );
    use_effect(move || {
        if !enabled.get() && hold.read_untracked().is_holding() {
            release();
        }
    });
    on_cleanup(release);

    Signal::derive(move || hold.read().progress())
}

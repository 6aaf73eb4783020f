//! Reactive behaviour without markup. A hook takes plain arguments, reads no context of the
//! arcade's, and releases what it acquires. The `example` at the foot of a file is compiled with the
//! app, since rustdoc tests nothing in a binary for wasm.

mod use_back_step;
mod use_effect;
mod use_focus;
mod use_frames;
mod use_images;
mod use_listener;
mod use_party;
mod use_pixel_ratio;
mod use_rounds;
mod use_run;
mod use_stage;
mod use_timers;
mod use_today;
mod use_verified;
mod use_viewer;

pub use use_back_step::use_back_step;
pub use use_effect::use_effect;
pub use use_focus::{focus, use_focus};
pub use use_frames::use_frames;
pub use use_images::{Images, use_images};
pub use use_listener::{use_listener, use_listener_with};
pub use use_party::{PartyHandle, use_party};
pub use use_pixel_ratio::use_pixel_ratio;
pub use use_rounds::use_rounds;
pub use use_run::{RunHandle, use_run};
pub use use_stage::{StageHandle, use_stage};
pub use use_timers::{use_interval, use_timeout};
pub use use_today::use_today;
pub use use_verified::use_verified;
pub use use_viewer::{ViewerHandle, use_viewer};

use leptos::prelude::*;

/// `set` wakes every reader even for an equal value, which a frame loop cannot afford. Returns
/// whether the value changed.
pub fn set_if_changed<T>(signal: RwSignal<T>, value: &T) -> bool
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let is_new = *signal.read_untracked() != *value;
    if is_new {
        signal.set(value.clone());
    }
    is_new
}

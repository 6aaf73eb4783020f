//! Reactive behaviour without markup. A hook that acquires something also releases it.

mod use_arcade;
mod use_art;
mod use_cycle;
mod use_effect;
mod use_focus;
mod use_gamepad;
mod use_hold_to_activate;
mod use_intents;
mod use_keyboard;
mod use_listener;
mod use_playback;
mod use_query;
mod use_readout;
mod use_run;
mod use_screen;
mod use_sound;
mod use_time;
mod use_verified;

pub use use_arcade::{Arcade, Device, provide_arcade, say, use_arcade};
pub use use_art::use_art;
pub use use_cycle::use_cycle;
pub use use_effect::{keep_until_cleanup, set_if_changed, use_effect};
pub use use_focus::use_focus;
pub use use_gamepad::use_gamepad;
pub use use_hold_to_activate::use_hold_to_activate;
pub use use_intents::{Intent, use_intents};
pub use use_keyboard::use_keyboard;
pub use use_listener::use_listener;
pub use use_playback::{PlaybackHandle, use_playback};
pub use use_query::use_query;
pub use use_readout::Readout;
pub use use_run::{Course, Outcome, Rival, RunHandle, use_run};
pub use use_screen::Screen;
pub use use_sound::use_music;
pub use use_time::{use_interval, use_timeout, use_today};
pub use use_verified::{Verified, use_verified};

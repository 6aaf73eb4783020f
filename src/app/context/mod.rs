//! What pages share. Each context is small, is provided once by the app, and is asked for only by
//! those who need it.

mod audio;
mod friends;
mod input;
mod motion;
mod notices;
mod query;
mod store;

pub use audio::{provide_audio, use_audio, use_music};
pub use friends::{use_cups, use_league, use_news};
pub use input::{Device, Intent, provide_input, use_input, use_intents};
pub use motion::{provide_motion, use_calm};
pub use notices::{LiveText, provide_notices, use_art, use_notices};
pub use query::{use_options, use_query_map};
pub use store::{OpenedStore, StoreContext, open_store, provide_store, use_held, use_store};

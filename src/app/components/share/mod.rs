//! Passing on a run or a result: by the share sheet, by the clipboard, by hand, or as a picture.

mod button;
mod game_over;
mod picture;
mod sheet;

pub use button::{ShareButton, ShareLink};
pub use game_over::{ShareRun, SharedElsewhere};

use leptos::prelude::*;
use ringtail_arcade::friends::{Message, Shareable};

use crate::app::context::use_store;

/// What `shareable` says as the player's name changes, for a page that shows it.
pub fn use_message(shareable: Signal<Option<Shareable>>) -> Memo<Option<Message>> {
    let store = use_store();
    let sender = Memo::new(move |_| store.sender());
    Memo::new(move |_| shareable.get()?.message(&sender.read()).ok())
}

//! Passing on a run or a result: by the share sheet, by the clipboard, by hand, or as a picture.

mod button;
mod picture;
mod sheet;

pub use button::{ShareButton, ShareLink};

use leptos::prelude::*;
use ringtail_arcade::friends::{Message, Shareable};

use crate::app::context::use_store;

/// As a context, it takes Share off a result: the run goes out with its cup's table.
#[derive(Clone, Copy)]
pub struct SharedElsewhere;

/// What `shareable` says as the player's name changes, for a page that shows it.
pub fn use_message(shareable: Signal<Option<Shareable>>) -> Memo<Option<Message>> {
    let store = use_store();
    let sender = Memo::new(move |_| store.sender());
    Memo::new(move |_| shareable.get()?.message(&sender.read()).ok())
}

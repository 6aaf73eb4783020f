//! Passing on a run or a result: by the share sheet, by the clipboard, by hand, or as a picture.

mod buttons;
mod game_over;
mod picture;

pub use buttons::{CopyButton, ShareButton};
pub use game_over::ShareRun;
pub use picture::PictureButton;

use leptos::prelude::*;
use ringtail_arcade::friends::{Letter, Parcel};

use crate::app::context::use_save;

/// What `parcel` says as the player's name changes, for a page that shows it.
pub fn use_letter(parcel: Signal<Option<Parcel>>) -> Memo<Option<Letter>> {
    let save = use_save();
    Effect::new(move || {
        if !save.settings.read().name.is_empty() {
            save.own_tag();
        }
    });
    Memo::new(move |_| parcel.get()?.letter(&save.sender()).ok())
}

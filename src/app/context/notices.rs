//! Messages to the player.

use leptos::ev;
use leptos::prelude::*;

use crate::app::browser::pictures;
use crate::app::hooks::{Images, use_effect, use_images, use_listener};

/// The text of a live region.
#[derive(Clone, Copy, Default)]
pub struct LiveText(RwSignal<String>);

impl LiveText {
    pub fn get(self) -> String {
        self.0.get()
    }

    /// Screen readers speak only changes, so a repeat is made to differ by a trailing space. A
    /// message whose page has gone is dropped.
    pub fn say(self, text: impl Into<String>) {
        let text = text.into();
        self.0
            .try_update(|last| *last = if *last == text { text + "\u{a0}" } else { text });
    }

    pub fn clear(self) {
        self.0.try_update(String::clear);
    }
}

#[derive(Clone, Copy, Default)]
pub struct Notices {
    /// Messages that stay until dismissed.
    pub list: RwSignal<Vec<String>>,
    /// The latest message for screen readers.
    pub announcement: LiveText,
    /// How many sets of pictures have failed or stalled.
    late_art: RwSignal<u32>,
    art_retries: RwSignal<u32>,
}

pub fn provide_notices() {
    let notices = Notices::default();
    provide_context(notices);
    use_listener(window(), ev::online, move |_| notices.retry_art());
}

pub fn use_notices() -> Notices {
    expect_context()
}

impl Notices {
    pub fn notify(self, notice: impl Into<String>) {
        let notice = notice.into();
        if !self.list.read_untracked().contains(&notice) {
            self.list.write().push(notice);
        }
    }

    pub fn announce(self, text: impl Into<String>) {
        self.announcement.say(text);
    }

    pub fn is_art_late(self) -> bool {
        self.late_art.get() > 0
    }

    pub fn retry_art(self) {
        if self.late_art.get_untracked() > 0 {
            *self.art_retries.write() += 1;
            pictures::reload_styles();
        }
    }
}

/// Loads pictures, and shows a notice for as long as any is late. CSS gives no word of a background
/// that failed, so pictures used there are named here too.
pub fn use_art(files: Vec<String>) -> Images {
    let notices = use_notices();
    let images = use_images(files, notices.art_retries.into());
    use_effect(move || {
        if images.are_late.get() {
            *notices.late_art.write() += 1;
            on_cleanup(move || *notices.late_art.write() -= 1);
        }
    });
    images
}

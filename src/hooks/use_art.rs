//! Loads pictures, and raises the alarm if one fails.

use leptos::prelude::*;
use web_sys::{Event, HtmlImageElement};

use super::{use_arcade, use_listener};
use crate::browser::pictures;

#[derive(Clone, Copy)]
pub struct LoadedArt {
    /// In the order asked for.
    pub images: StoredValue<Vec<HtmlImageElement>, LocalStorage>,
    pub is_ready: Signal<bool>,
}

/// CSS gives no word of a background that failed, so pictures used there are named here too.
pub fn use_art(files: Vec<String>) -> LoadedArt {
    let arcade = use_arcade();
    let awaited = RwSignal::new(files.len() as i32);
    let images = Vec::from_iter(files.iter().map(|file| pictures::image(file)));
    for image in &images {
        use_listener(image, "load", move |_: &Event| *awaited.write() -= 1);
        use_listener(image, "error", move |_: &Event| arcade.art_failed.set(true));
    }
    LoadedArt {
        images: StoredValue::new_local(images),
        is_ready: Signal::derive(move || awaited.get() == 0),
    }
}

use leptos::ev;
use leptos::prelude::*;
use web_sys::HtmlImageElement;

use super::{use_listener, use_timeout};
use crate::app::browser::pictures;

/// Pictures that take longer than this have probably stalled.
const PATIENCE_MS: u32 = 8000;

#[derive(Clone, Copy)]
pub struct Images {
    /// In the order asked for. After a retry, an element's `src` is the address that worked.
    pub elements: StoredValue<Vec<HtmlImageElement>, LocalStorage>,
    pub are_ready: Memo<bool>,
    /// One has failed, or is taking too long.
    pub are_late: Memo<bool>,
}

/// Loads `files`, and asks again for those that are missing whenever `retries` changes.
pub fn use_images(files: Vec<String>, retries: Signal<u32>) -> Images {
    let elements = Vec::from_iter(files.iter().map(|file| pictures::image(file)));
    let loaded = RwSignal::new(Vec::from_iter(elements.iter().map(pictures::has_loaded)));
    let has_waited = RwSignal::new(false);
    for (index, image) in elements.iter().enumerate() {
        use_listener(image.clone(), ev::load, move |_| {
            loaded.write()[index] = true
        });
        use_listener(image.clone(), ev::error, move |_| has_waited.set(true));
    }
    let elements = StoredValue::new_local(elements);
    let are_ready = Memo::new(move |_| !loaded.read().contains(&false));
    use_timeout(
        move || !are_ready.get(),
        PATIENCE_MS,
        move || has_waited.set(true),
    );
    let retries = Memo::new(move |_| retries.get());
    Effect::watch(
        move || retries.get(),
        move |&retry, _, _| {
            for (index, image) in elements.read_value().iter().enumerate() {
                if !loaded.read_untracked()[index] {
                    pictures::load_again(image, &files[index], retry);
                }
            }
        },
        false,
    );
    Images {
        elements,
        are_ready,
        are_late: Memo::new(move |_| has_waited.get() && !are_ready.get()),
    }
}

#[expect(dead_code, reason = "an example")]
fn example(retries: Signal<u32>) -> impl IntoView {
    let images = use_images(vec!["art/items.svg".into()], retries);
    view! { <Show when=move || images.are_ready.get()>"Ready"</Show> }
}

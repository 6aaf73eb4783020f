use leptos::prelude::*;

use crate::app::hooks::{StageHandle, set_if_changed, use_effect};

/// A browser gets no further ahead than this of what it has rasterised.
const FRAMES: u32 = 3;

/// Tells `stage` that it has its art once that `is_loaded` and the browser has drawn it. Sooner,
/// play would begin with a long frame.
#[component]
pub fn WarmUp(stage: StageHandle, is_loaded: Memo<bool>) -> impl IntoView {
    set_if_changed(stage.has_art, &false);
    use_effect(move || stage.is_art_loaded.set(is_loaded.get()));
    let frames_drawn = StoredValue::new(0);
    let count_frame = move |_| {
        *frames_drawn.write_value() += 1;
        set_if_changed(stage.has_art, &(frames_drawn.get_value() >= FRAMES));
    };
    let is_warming_up = move || is_loaded.get() && !stage.has_art.get();
    view! { <i class="warm-up" class:running=is_warming_up on:animationiteration=count_frame></i> }
}

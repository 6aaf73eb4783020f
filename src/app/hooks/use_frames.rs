use std::rc::Rc;

use leptos::prelude::*;

use super::use_effect;
use crate::app::browser::frames::FrameLoop;

/// Calls `on_frame` with each frame's length in milliseconds, while `active`.
///
/// leptos-use's `use_raf_fn` does not fit: it never frees its callback, which here holds a whole
/// run, and it counts no time for the first frame.
pub fn use_frames(
    active: impl Fn() -> bool + Send + Sync + 'static,
    on_frame: impl Fn(f64) + 'static,
) {
    let active = Memo::new(move |_| active());
    let on_frame: Rc<dyn Fn(f64)> = Rc::new(on_frame);
    let frames = StoredValue::new_local(None);
    use_effect(move || frames.set_value(active.get().then(|| FrameLoop::start(on_frame.clone()))));
}

#[expect(dead_code, reason = "an example")]
fn example(is_playing: Signal<bool>, played_ms: RwSignal<f64>) {
    use_frames(
        move || is_playing.get(),
        move |elapsed_ms| *played_ms.write() += elapsed_ms,
    );
}

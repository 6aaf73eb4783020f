use leptos::ev;
use leptos::prelude::*;

use super::{use_effect, use_listener};

/// Makes a screen within a page a step in the browser's history: while it `is_open`, Back calls
/// `on_back` and stays on the page. Such screens may nest.
pub fn use_back_step(
    is_open: impl Fn() -> bool + Send + Sync + 'static,
    on_back: impl Fn() + 'static,
) {
    let is_open = Memo::new(move |_| is_open());
    // An entry's state is the number of such steps up to it. This is that of our own.
    let own_depth = StoredValue::new(None);
    let depth = || {
        let state = window().history().and_then(|history| history.state());
        state.ok().and_then(|state| state.as_f64()).unwrap_or(0.0)
    };
    use_effect(move || {
        let (is_open, Ok(history)) = (is_open.get(), window().history()) else {
            return;
        };
        if is_open {
            let next = depth() + 1.0;
            // A browser may refuse, and Back then leaves the page.
            own_depth.set_value(history.push_state(&next.into(), "").ok().map(|()| next));
        } else if own_depth.write_value().take() == Some(depth()) {
            let _ = history.back();
        }
    });
    use_listener(window(), ev::popstate, move |_| {
        let is_left = own_depth
            .write_value()
            .take_if(|own| depth() < *own)
            .is_some();
        if is_left {
            on_back();
        }
    });
}

#[expect(dead_code, reason = "an example")]
fn example(is_zoomed: RwSignal<bool>) {
    use_back_step(move || is_zoomed.get(), move || is_zoomed.set(false));
}

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::browser::focus;

/// Focuses what `selector` finds each time `active` becomes true.
///
/// ```ignore
/// use_focus(is_paused, ".paused .primary");
/// ```
pub fn use_focus(active: impl Into<Signal<bool>>, selector: &'static str) {
    let active = active.into();
    let active = Memo::new(move |_| active.get());
    Effect::new(move || {
        if active.get() {
            // Queued behind the renders that the same change has set off.
            spawn_local(async move { focus::move_to(selector) });
        }
    });
}

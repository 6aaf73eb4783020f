//! Puts focus in the right place when a screen changes.

use leptos::prelude::*;

use super::use_effect;
use crate::browser::focus;

/// Focuses what `selector` finds each time `active` becomes true.
pub fn use_focus(active: Signal<bool>, selector: &'static str) {
    let active = Memo::new(move |_| active.get());
    use_effect(move || {
        if active.get() {
            // Queued behind the renders that the same change has set off.
            wasm_bindgen_futures::spawn_local(async move { focus::move_to(selector) });
        }
    });
}

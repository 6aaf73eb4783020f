//! Whether to leave out shake, parallax and sliding.

use leptos::prelude::*;
use leptos_use_preferences::use_prefers_reduced_motion;
use ringtail_arcade::settings::Motion;

use super::use_store;
use crate::app::browser::dom;

#[derive(Clone, Copy)]
struct Calm(ReadSignal<bool>);

pub fn provide_motion() {
    let (settings, system_prefers_calm) = (use_store().settings, use_prefers_reduced_motion());
    let (is_calm, set_is_calm) = signal(false);
    provide_context(Calm(is_calm));
    Effect::new(move || {
        let is_calm = match settings.read().motion {
            Motion::System => system_prefers_calm.get(),
            Motion::Reduced => true,
            Motion::Full => false,
        };
        set_is_calm.set(is_calm);
        dom::set_root_attribute("data-motion", if is_calm { "reduced" } else { "full" });
    });
}

pub fn use_calm() -> Signal<bool> {
    expect_context::<Calm>().0.into()
}

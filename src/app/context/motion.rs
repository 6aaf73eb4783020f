//! Whether to leave out shake, parallax and sliding.

use leptos::ev;
use leptos::prelude::*;
use ringtail_arcade::settings::Motion;

use super::use_store;
use crate::app::browser::{device, dom};
use crate::app::hooks::{use_effect, use_listener};

#[derive(Clone, Copy)]
struct Calm(ReadSignal<bool>);

pub fn provide_motion() {
    let (settings, query) = (
        use_store().settings,
        device::media_query("(prefers-reduced-motion: reduce)"),
    );
    let system_prefers_calm = RwSignal::new(query.matches());
    use_listener(query.clone(), ev::change, move |_| {
        system_prefers_calm.set(query.matches())
    });
    let (is_calm, set_is_calm) = signal(false);
    provide_context(Calm(is_calm));
    use_effect(move || {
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

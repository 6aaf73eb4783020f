use leptos::prelude::*;
use ringtail_arcade::engine::course::Design;
use ringtail_arcade::maker::Strip;

/// A picture of a whole course, stretched to any box.
#[component]
pub fn CourseStrip(#[prop(into)] design: Signal<Design>) -> impl IntoView {
    let strip = Memo::new(move |_| Strip::of(&design.read()));
    let paths = move || {
        let layers = strip.get().layers.into_iter();
        layers
            .map(|layer| view! { <path class=layer.class d=layer.path /> })
            .collect_view()
    };
    view! {
        <div
            class="course-strip"
            data-land=move || design.read().land.slug()
            role="img"
            aria-label=move || strip.read().description.clone()
        >
            <svg viewBox=move || strip.read().view_box.clone() preserveAspectRatio="none" aria-hidden="true">
                {paths}
            </svg>
        </div>
    }
}

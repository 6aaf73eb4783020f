use leptos::prelude::*;
use ringtail_arcade::games::{Medal, Mode};

/// The medal that `score` earns in seeded play, or an empty place for one.
#[component]
pub fn MedalBadge(mode: Mode, #[prop(into)] score: MaybeProp<i32>) -> impl IntoView {
    let name = Signal::derive(move || Some(Medal::earned(mode, score.get()?)?.title()));
    view! { <NamedMedal name /> }
}

/// The medal of this name, or an empty place for one.
#[component]
pub fn NamedMedal(#[prop(into)] name: Signal<Option<&'static str>>) -> impl IntoView {
    let name = move || name.get().unwrap_or("No");
    view! { <span class="medal" role="img" data-medal=name aria-label=move || format!("{} medal", name())></span> }
}

use leptos::prelude::*;
use ringtail_arcade::games::Medal;

/// A medal, or an empty place for one.
#[component]
pub fn MedalBadge(#[prop(into)] medal: Signal<Option<Medal>>) -> impl IntoView {
    let name = move || medal.get().map_or("No", Medal::title);
    view! { <span class="medal" role="img" data-medal=name aria-label=move || format!("{} medal", name())></span> }
}

use leptos::prelude::*;
use ringtail_arcade::game::{Medal, Mode};

/// The medal that `score` earns, or an empty place for one.
#[component]
pub fn MedalBadge(mode: Mode, score: Option<i32>) -> impl IntoView {
    let medal = score
        .and_then(|score| Medal::earned(mode, score))
        .map_or("No", Medal::title);
    view! { <span class="medal" role="img" data-medal=medal aria-label=[medal, " medal"].concat()></span> }
        .into_any()
}

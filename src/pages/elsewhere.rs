//! Stands in for a page that only the other binary holds.

use leptos::prelude::*;
use ringtail_arcade::route::Route;

use super::not_found::DeadEnd;
use crate::browser::site;
use crate::components::Page;
use crate::hooks::use_timeout;

/// Loads the route's own HTML page, which starts the right binary. `opened_at` is the path that
/// this document was loaded from.
#[component]
pub fn ElsewherePage(route: Route, opened_at: String) -> impl IntoView {
    let opened_at = StoredValue::new(opened_at);
    let is_missing = RwSignal::new(false);
    // The router puts a link's address in the history only after it has made the page.
    let load = move || is_missing.set(!site::load_page(route, &opened_at.read_value()));
    use_timeout(|| true, 0, load);

    let loading = move || view! { <Page title=route.title() class="narrow"><p class="hint">"Loading…"</p></Page> };
    view! {
        <Show when=move || is_missing.get() fallback=loading>
            <DeadEnd title="Page not found" cause="This page is missing from the site." />
        </Show>
    }
}

//! Stands in for a page that only the other binary holds.

use leptos::prelude::*;
use ringtail_arcade::route::Route;

use super::not_found::DeadEnd;
use crate::browser::{site, slices};
use crate::components::{Button, ExportButton, Page, Status};
use crate::context::{Message, use_save};

/// Loads the route's own HTML page, which starts the right binary. `opened_at` is the path that
/// this document was loaded from.
#[component]
pub fn ElsewherePage(route: Route, opened_at: String) -> impl IntoView {
    let opened_at = StoredValue::new(opened_at);
    let is_missing = RwSignal::new(false);
    let may_load = RwSignal::new(!use_save().data.read_untracked().has_unstored_changes());
    // The router puts a link's address in the history only after it has made the page.
    let next_task = LocalResource::new(slices::breathe);
    Effect::new(move || {
        if next_task.get().is_some() && may_load.get() {
            is_missing.set(!site::load_page(route, &opened_at.read_value()));
        }
    });

    let warning = move || view! { <LossWarning on_accept=move || may_load.set(true) /> };
    let loading = move || {
        view! {
            <Page title=route.title() class="narrow elsewhere">
                <Show when=move || may_load.get() fallback=warning><p class="hint">"Loading…"</p></Show>
            </Page>
        }
    };
    view! {
        <Show when=move || is_missing.get() fallback=loading>
            <DeadEnd title="Page not found" cause="This page is missing from the site." />
        </Show>
    }
}

/// A load empties the page's memory, which is all that holds what storage would not take.
#[component]
fn LossWarning(#[prop(into)] on_accept: Callback<()>) -> impl IntoView {
    let message = Message::default();
    view! {
        <p role="alert">"This browser would not store your latest changes, and opening this page clears them."</p>
        <div class="row">
            <ExportButton message />
            <Button label="Open anyway" on_press=on_accept />
        </div>
        <Status message />
    }
}

//! The Maker, at `/make`. Only the second binary holds it.

use leptos::prelude::*;
use ringtail_arcade::route::Route;

use crate::components::Page;

#[component]
pub fn MakerPage() -> impl IntoView {
    view! {
        <Page title=Route::Make.title() class="maker">
            <p>"Draw a course, clear it and send it."</p>
        </Page>
    }
}

//! What this site is, and who made it.

use leptos::prelude::*;
use ringtail_arcade::route::Route;

use crate::components::Page;

#[component]
pub fn AboutPage() -> impl IntoView {
    view! {
        <Page title=Route::About.title() class="narrow about">
            <p>"Three quick arcade games."</p>
        </Page>
    }
}

//! The Trail, at `/trail`.

use leptos::prelude::*;
use ringtail_arcade::route::Route;

use crate::components::Page;

#[component]
pub fn TrailPage() -> impl IntoView {
    view! {
        <Page title=Route::Trail.title() class="trail">
            <p>"Courses made one by one, in three worlds."</p>
        </Page>
    }
}

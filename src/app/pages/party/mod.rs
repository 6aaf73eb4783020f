//! `/party`: two to four players on one device.

use leptos::prelude::*;
use ringtail_arcade::route::Route;

use crate::app::components::Page;

#[component]
pub fn PartyPage() -> impl IntoView {
    view! {
        <Page title=Route::Party.title() class="party">
            <p>"Two to four players on one device."</p>
        </Page>
    }
}

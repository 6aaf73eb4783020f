use leptos::prelude::*;
use ringtail_arcade::games::Medal;
use ringtail_arcade::progress::trail::STOPS;
use ringtail_arcade::route::Route;
use ringtail_arcade::sound::Music;

use crate::app::browser::paths;
use crate::app::components::{Link, Page};
use crate::app::context::use_store;

#[component]
pub(super) fn Ending() -> impl IntoView {
    let medals = use_store().progress.read_untracked().medals();
    let all = STOPS.len() * Medal::ALL.len();
    view! {
        <Page title="The hoard is home" class="narrow trail-ending" music=Music::ENDING>
            <img
                src="art/trail/ending.svg"
                width="480"
                height="300"
                alt="At dawn on the summit, the raccoon hands the magpie a coin from its hoard."
            />
            <p>"The magpie only ever wanted one shiny thing of its own. There was plenty for two."</p>
            <p class="hint">{format!("You hold {medals} of {all} medals.")}</p>
            <div class="row">
                <Link class="primary large" icon="pencil" label="Make your own course" href=paths::path(Route::Make) />
                <Link icon="map" label="Map" href=paths::path(Route::Trail) />
            </div>
        </Page>
    }
}

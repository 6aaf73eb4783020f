//! The frame around every page, and the routes.

use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::components::Router;
use leptos_router::hooks::use_location;
use leptos_router::location::{BrowserUrl, LocationProvider};

use crate::browser::{dom, site};
use crate::components::{Notices, TopBar, anew};
use crate::hooks::{provide_arcade, use_arcade, use_art, use_effect, use_gamepad, use_keyboard};
use crate::pages;

fn page_for(route: &str) -> fn() -> AnyView {
    match route {
        "" => pages::home,
        "reflex" => pages::reflex,
        "coin-rush" => pages::coin_rush,
        "raccoon" => pages::raccoon,
        "daily" => pages::daily,
        "replay" => pages::replay,
        "records" => pages::records,
        "settings" => pages::settings,
        _ => pages::not_found,
    }
}

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    provide_arcade();
    use_keyboard();
    use_gamepad();
    use_art(vec!["art/icons.svg".into(), "art/medals.svg".into()]);
    // The static shell stands in until now. Both changes land in one frame, so nothing shifts.
    use_effect(|| {
        dom::find("#shell")
            .into_iter()
            .for_each(|shell| shell.remove())
    });
    view! {
        <Router base=site::base_path()>
            <TopBar />
            <CurrentPage />
            <Notices />
        </Router>
    }
}

/// The page for the router's location, begun anew whenever any part of the address changes.
///
/// This stands where `<Routes>` would. Nested and lazy routes, which the arcade has no use for,
/// make that a sixteenth of the download, and it knows nothing of `/index.html`.
#[component]
fn CurrentPage() -> impl IntoView {
    let (arcade, location) = (use_arcade(), use_location());
    let history = expect_context::<BrowserUrl>();
    anew(move || {
        let path = location.pathname.get();
        let _ = (location.search.read(), location.hash.read());
        // The router holds back the address bar until it is told that the page is there.
        history.ready_to_complete();
        arcade.forget_dropped_readers();
        untrack(page_for(site::route_of(&path)))
    })
}

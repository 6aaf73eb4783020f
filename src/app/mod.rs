//! The browser half: the frame around every page, and the routes.

mod browser;
mod components;
mod context;
mod hooks;
mod lazy;
mod pages;
mod play;
mod widgets;

use futures::future::join;
use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::{OptionalParamSegment, StaticSegment, path};
use ringtail_arcade::route::Route as Page;

use browser::{dom, paths};
use components::{NoticeBoard, TopBar};
use context::{
    OpenedStore, open_store, provide_audio, provide_input, provide_motion, provide_notices,
    provide_store, use_art,
};
use hooks::use_effect;
use lazy::lazy_view;
use pages::{
    AboutPage, CupsPage, DailyPage, FriendsPage, GamePage, HomePage, MakerPage, NotFoundPage,
    PartyPage, RecordsPage, ReplayPage, SettingsPage, TrailPage,
};

pub fn start() {
    browser::crash::show_panics();
    // Leptos's own executor exists only once something is mounted.
    wasm_bindgen_futures::spawn_local(async {
        // The static shell stays until the first page can take its place.
        let (store, ()) = join(open_store(), browser::parts::of_first_page()).await;
        mount_to_body(|| view! { <App store /> });
    });
}

#[component]
fn App(store: OpenedStore) -> impl IntoView {
    provide_meta_context();
    provide_notices();
    provide_store(store);
    provide_motion();
    provide_audio();
    provide_input();
    use_art(vec!["art/icons.svg".into(), "art/medals.svg".into()]);
    // The static shell stands in until now. Both changes land in one frame, so nothing shifts.
    use_effect(|| {
        if let Some(shell) = dom::find("#shell") {
            shell.remove();
        }
    });

    let home = || lazy_view!(home, || HomePage());
    view! {
        <Router base=paths::base_path()>
            <TopBar />
            <FlatRoutes fallback=|| lazy_view!(play, || NotFoundPage())>
                <Route path=path!("/") view=home />
                <Route path=path!("/index.html") view=home />
                <Route path=folder(Page::Daily) view=|| lazy_view!(rest, || DailyPage()) />
                <Route path=folder(Page::Replay) view=ReplayPage />
                <Route path=folder(Page::Friends) view=|| lazy_view!(rest, || FriendsPage()) />
                <Route path=folder(Page::Cups) view=|| lazy_view!(rest, || CupsPage()) />
                <Route path=folder(Page::Party) view=|| lazy_view!(rest, || PartyPage()) />
                <Route path=folder(Page::Records) view=|| lazy_view!(rest, || RecordsPage()) />
                <Route path=folder(Page::Settings) view=|| lazy_view!(rest, || SettingsPage()) />
                <Route path=folder(Page::Trail) view=|| lazy_view!(rest, || TrailPage()) />
                <Route path=folder(Page::Make) view=|| lazy_view!(rest, || MakerPage()) />
                <Route path=folder(Page::About) view=|| lazy_view!(rest, || AboutPage()) />
                <Route path=path!("/:game/:file?") view=|| lazy_view!(play, || GamePage()) />
            </FlatRoutes>
            <NoticeBoard />
        </Router>
    }
}

/// Static hosts serve a page as `name`, `name/` or `name/index.html`.
fn folder(page: Page) -> (StaticSegment<&'static str>, OptionalParamSegment) {
    (StaticSegment(page.slug()), OptionalParamSegment("file"))
}

//! The browser half: the frame around every page, and the routes.

mod browser;
mod components;
mod context;
mod hooks;
mod pages;
mod play;
mod widgets;

use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::components::{Route, Router, Routes};
use leptos_router::{OptionalParamSegment, StaticSegment, path};
use ringtail_arcade::route::Route as Page;

use browser::{dom, paths};
use components::{NoticeBoard, TopBar};
use context::{
    provide_audio, provide_input, provide_motion, provide_notices, provide_retention, provide_save,
    use_art,
};
use pages::{
    AboutPage, DailyPage, FriendsPage, GamePage, HomePage, MakerPage, NotFoundPage, RecordsPage,
    ReplayPage, SettingsPage, TrailPage,
};

pub fn start() {
    browser::crash::show_panics();
    mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    provide_meta_context();
    provide_notices();
    provide_save();
    provide_retention();
    provide_motion();
    provide_audio();
    provide_input();
    use_art(vec!["art/icons.svg".into(), "art/medals.svg".into()]);
    // The static shell stands in until now. Both changes land in one frame, so nothing shifts.
    Effect::new(|| {
        if let Some(shell) = dom::find("#shell") {
            shell.remove();
        }
    });

    view! {
        <Router base=paths::base_path()>
            <TopBar />
            <Routes fallback=NotFoundPage>
                <Route path=path!("/") view=HomePage />
                <Route path=path!("/index.html") view=HomePage />
                <Route path=folder(Page::Daily) view=DailyPage />
                <Route path=folder(Page::Replay) view=ReplayPage />
                <Route path=folder(Page::Friends) view=FriendsPage />
                <Route path=folder(Page::Records) view=RecordsPage />
                <Route path=folder(Page::Settings) view=SettingsPage />
                <Route path=folder(Page::Trail) view=TrailPage />
                <Route path=folder(Page::Make) view=MakerPage />
                <Route path=folder(Page::About) view=AboutPage />
                <Route path=path!("/:game/:file?") view=GamePage />
            </Routes>
            <NoticeBoard />
        </Router>
    }
}

/// Static hosts serve a page as `name`, `name/` or `name/index.html`.
fn folder(page: Page) -> (StaticSegment<&'static str>, OptionalParamSegment) {
    (StaticSegment(page.slug()), OptionalParamSegment("file"))
}

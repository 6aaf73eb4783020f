//! The frame around every page, and the routes.

use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::components::{Route, Router, Routes};
use leptos_router::{OptionalParamSegment, StaticSegment, path};
use ringtail_arcade::route::Route as Page;

use crate::browser::{dom, site};
use crate::components::{NoticeBoard, TopBar};
use crate::context::{
    ForgetDroppedReaders, provide_audio, provide_input, provide_motion, provide_notices,
    provide_retention, provide_save, use_art,
};
use crate::pages::{
    AboutPage, DailyPage, ElsewherePage, GamePage, HomePage, NotFoundPage, RecordsPage, ReplayPage,
    SettingsPage, TrailPage,
};

#[component]
pub fn App(
    /// The pages that only the second binary holds.
    #[prop(optional)]
    extra_pages: Vec<(Page, ViewFn)>,
) -> impl IntoView {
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
    let friends = extra_page(&extra_pages, Page::Friends);
    let maker = extra_page(&extra_pages, Page::Make);

    view! {
        <Router base=site::base_path()>
            <TopBar />
            <Routes fallback=NotFoundPage>
                <Route path=path!("/") view=HomePage />
                <Route path=path!("/index.html") view=HomePage />
                <Route path=folder(Page::Daily) view=DailyPage />
                <Route path=folder(Page::Replay) view=ReplayPage />
                <Route path=folder(Page::Friends) view=move || friends.run() />
                <Route path=folder(Page::Records) view=RecordsPage />
                <Route path=folder(Page::Settings) view=SettingsPage />
                <Route path=folder(Page::Trail) view=TrailPage />
                <Route path=folder(Page::Make) view=move || maker.run() />
                <Route path=folder(Page::About) view=AboutPage />
                <Route path=path!("/:game/:file?") view=GamePage />
            </Routes>
            <NoticeBoard />
            <ForgetDroppedReaders />
        </Router>
    }
}

/// The page itself if this binary holds it, and otherwise one that loads the binary that does.
fn extra_page(held: &[(Page, ViewFn)], route: Page) -> ViewFn {
    if let Some((_, view)) = held.iter().find(|(page, _)| *page == route) {
        return view.clone();
    }
    let opened_at = site::current_path();
    ViewFn::from(move || view! { <ElsewherePage route opened_at=opened_at.clone() /> })
}

/// Static hosts serve a page as `name`, `name/` or `name/index.html`.
fn folder(page: Page) -> (StaticSegment<&'static str>, OptionalParamSegment) {
    (StaticSegment(page.slug()), OptionalParamSegment("file"))
}

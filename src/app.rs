//! The frame around every page, and the routes.

use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::{PartialPathMatch, PathSegment, PossibleRouteMatch};

use crate::browser::{dom, site};
use crate::components::{Notices, TopBar};
use crate::hooks::{provide_arcade, use_art, use_effect, use_gamepad, use_keyboard};
use crate::pages;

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

    // One type for every view keeps the router's generic code from being compiled for each page.
    let page = |view: fn() -> AnyView| view;
    view! {
        <Router base=site::base_path()>
            <TopBar />
            <FlatRoutes fallback=page(pages::not_found)>
                <Route path=PagePath("") view=page(pages::home) />
                <Route path=PagePath("reflex") view=page(pages::reflex) />
                <Route path=PagePath("coin-rush") view=page(pages::coin_rush) />
                <Route path=PagePath("raccoon") view=page(pages::raccoon) />
                <Route path=PagePath("daily") view=page(pages::daily) />
                <Route path=PagePath("replay") view=page(pages::replay) />
                <Route path=PagePath("records") view=page(pages::records) />
                <Route path=PagePath("settings") view=page(pages::settings) />
            </FlatRoutes>
            <Notices />
        </Router>
    }
}

/// Matches `/name`, `/name/` and `/name/index.html`: static hosts use all three.
#[derive(Clone, Copy, Debug)]
struct PagePath(&'static str);

impl PossibleRouteMatch for PagePath {
    fn optional(&self) -> bool {
        false
    }

    fn test<'a>(&self, path: &'a str) -> Option<PartialPathMatch<'a>> {
        let folder = path.strip_suffix("/index.html").unwrap_or(path);
        (folder.trim_matches('/') == self.0).then(|| PartialPathMatch::new("", Vec::new(), path))
    }

    fn generate_path(&self, path: &mut Vec<PathSegment>) {
        path.push(PathSegment::Static(self.0.into()));
    }
}

//! Any address that leads nowhere.

use leptos::prelude::*;
use ringtail_arcade::games::GameKind;
use ringtail_arcade::route::Route;
use ringtail_arcade::scene::Art;

use crate::app::browser::paths;
use crate::app::components::{Link, Page, Picture};

#[component]
pub fn NotFoundPage() -> impl IntoView {
    view! { <DeadEnd title="Page not found" cause="There is nothing at this address." /> }
}

/// Says what went wrong, and offers a normal game instead.
#[component]
pub(super) fn DeadEnd(title: &'static str, #[prop(into)] cause: String) -> impl IntoView {
    let link = |game: GameKind| {
        view! {
            <Link class="primary" icon="play" label=game.title() href=paths::path(Route::Game(game)) />
        }
    };
    view! {
        <Page title class="narrow dead-end">
            <Picture art=Art::PARALYSED />
            <p role="alert">{cause}</p>
            <div class="row">{GameKind::ALL.map(link)}</div>
        </Page>
    }
}

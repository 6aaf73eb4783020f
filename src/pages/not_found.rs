//! Any address that leads nowhere.

use leptos::prelude::*;
use ringtail_arcade::game::GameKind;
use ringtail_arcade::scene::Art;

use crate::browser::site;
use crate::components::{Link, Page, Picture};

pub fn not_found() -> AnyView {
    dead_end("Page not found", "There is nothing at this address.".into())
}

/// Says what went wrong, and offers a normal game instead.
pub(super) fn dead_end(title: &'static str, cause: String) -> AnyView {
    let link = |game: GameKind| {
        view! { <Link class="primary" icon="play" label=game.title() href=site::address(game.slug()) /> }.into_any()
    };
    view! {
        <Page title class="narrow dead-end">
            <Picture art=Art::PARALYSED />
            <p role="alert">{cause}</p>
            <div class="row">{Vec::from(GameKind::ALL.map(link))}</div>
        </Page>
    }
    .into_any()
}

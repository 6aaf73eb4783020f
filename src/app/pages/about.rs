//! `/about`.

use leptos::prelude::*;
use ringtail_arcade::route::Route;
use ringtail_arcade::site::{NAME, SOURCE, TAGLINE};

use crate::app::components::{Card, Page};

#[component]
pub fn AboutPage() -> impl IntoView {
    let source = (!SOURCE.is_empty())
        .then(|| view! { <p><Outside href=SOURCE>"Read the source code"</Outside></p> });
    view! {
        <Page title=Route::About.title() class="about">
            <Card title=NAME><p>{TAGLINE}</p></Card>
            <Card title="Nothing leaves your device">
                <p>"There are no accounts, adverts or trackers. Your name, scores and courses stay in this browser."</p>
                <p>"A link that you share holds your name and your run. Only those who get the link can read it."</p>
            </Card>
            <Card title="Credits and licence">
                <p>
                    "Made in Rust with " <Outside href="https://leptos.dev">"Leptos"</Outside>
                    ". The code, art and music are original, and free to reuse under the MIT licence."
                </p>
                <p>
                    "The font is Fredoka, by the Fredoka Project Authors, under the "
                    <Outside href="fonts/OFL.txt">"SIL Open Font License"</Outside> "."
                </p>
                {source}
            </Card>
        </Page>
    }
}

/// A link that is not the router's. It opens a tab, since a portal's frame may not show other sites.
#[component]
fn Outside(href: &'static str, children: Children) -> impl IntoView {
    view! { <a href=href target="_blank" rel="external noopener">{children()}</a> }
}

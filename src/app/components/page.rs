use leptos::html;
use leptos::prelude::*;
use leptos_meta::Title;
use ringtail_arcade::route::brand::tab_title;
use ringtail_arcade::sound::Music;

use crate::app::context::use_music;
use crate::app::hooks::use_focus;

/// The tab's title. The home page passes an empty one.
#[component]
pub fn PageTitle(title: &'static str) -> impl IntoView {
    view! { <Title text=tab_title(title) /> }
}

/// A page without a game. Unless `title` is empty, it is also the heading.
#[component]
pub fn Page(
    title: &'static str,
    class: &'static str,
    #[prop(default = Music::SPLASH)] music: Music,
    /// The heading among `children`, where `title` is empty.
    #[prop(optional)]
    heading: NodeRef<html::H1>,
    children: Children,
) -> impl IntoView {
    use_music(move || Some(music.clone()));
    use_focus(true, heading);
    view! {
        <PageTitle title />
        <main class=format!("page {class}")>
            {(!title.is_empty()).then(|| view! { <h1 tabindex="-1" node_ref=heading>{title}</h1> })}
            {children()}
        </main>
    }
}

/// One titled section of a page.
#[component]
pub fn Card(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! {
        <section class="card">
            <h2>{title}</h2>
            {children()}
        </section>
    }
}

//! Leptos's `For` and `Show`, compiled once. Its own are compiled anew for each use, at about 2 kB
//! of download for a `For` and half that for a `Show`. Importing these hides the prelude's.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use leptos::control_flow;
use leptos::prelude::*;

/// The digest of an item's key, and what builds its view.
type Item = (u64, Box<dyn FnOnce() -> AnyView + Send>);

#[component]
pub fn For<Each, Items, T, KeyOf, Key, ViewOf, View>(
    each: Each,
    key: KeyOf,
    children: ViewOf,
) -> impl IntoView
where
    Each: Fn() -> Items + Send + 'static,
    Items: IntoIterator<Item = T>,
    T: Send + 'static,
    KeyOf: Fn(&T) -> Key + Send + 'static,
    Key: Hash,
    ViewOf: Fn(T) -> View + Clone + Send + 'static,
    View: IntoView + 'static,
{
    list(Box::new(move || {
        let mut items = Vec::<Item>::new();
        for item in each() {
            let digest = BuildHasherDefault::<DefaultHasher>::new().hash_one(key(&item));
            let children = children.clone();
            items.push((digest, Box::new(move || children(item).into_any())));
        }
        items
    }))
}

fn list(each: Box<dyn Fn() -> Vec<Item> + Send>) -> AnyView {
    view! { <control_flow::For each key=|(digest, _)| *digest children=|(_, view)| view() /> }
        .into_any()
}

#[component]
pub fn Show(
    when: impl Fn() -> bool + Send + Sync + 'static,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    choose(Box::new(when), fallback, children)
}

fn choose(
    when: Box<dyn Fn() -> bool + Send + Sync>,
    fallback: ViewFn,
    children: ChildrenFn,
) -> AnyView {
    view! { <control_flow::Show when fallback>{children()}</control_flow::Show> }.into_any()
}

use leptos::prelude::*;
use ringtail_arcade::friends::isolated;
use ringtail_arcade::maker::Shelved;
use ringtail_arcade::store::Store;

use super::PER_PAGE;
use super::card::CourseFace;
use crate::app::browser::focus;
use crate::app::components::{Button, For, Show};
use crate::app::context::use_store;

/// What has been deleted, until it is brought back or erased.
#[component]
pub fn Bin() -> impl IntoView {
    let (store, shown) = (use_store(), RwSignal::new(PER_PAGE));
    let deleted = LocalResource::new(move || {
        let (store, count) = (store.get(), shown.get() + 1);
        async move { Shelved::deleted(&store, count).await }
    });
    let count = move || deleted.read().as_ref().map_or(0, Vec::len);
    let listed = move || {
        deleted
            .get()
            .unwrap_or_default()
            .into_iter()
            .take(shown.get())
    };
    let row = move |course: Shelved| {
        let named = |verb: &str| format!("{verb} {}", isolated(&course.design.title));
        let act = |act: fn(&Shelved, &Store)| {
            let course = course.clone();
            move || {
                focus::move_to(focus::SCREEN);
                store.change(|store| act(&course, store));
            }
        };
        let erase = course.draft().map(|_| {
            let label = named("Erase for good:");
            view! { <Button class="quiet" label="Erase for good" attr:aria-label=label on_press=act(Shelved::erase) /> }
        });
        let (label, bring_back) = (named("Bring back"), act(Shelved::bring_back));
        view! {
            <li class="course" data-testid="deleted">
                <CourseFace course=course.clone() />
                <div class="row">
                    <Button icon="undo" label="Bring back" attr:aria-label=label on_press=bring_back />
                    {erase}
                </div>
            </li>
        }
    };
    view! {
        <details class="fold" hidden=move || count() == 0>
            <summary>"Deleted"</summary>
            <ul class="courses"><For each=listed key=Shelved::key children=row /></ul>
            <Show when=move || { count() > shown.get() }>
                <Button class="quiet" label="Show more" on_press=move || *shown.write() += PER_PAGE />
            </Show>
        </details>
    }
}

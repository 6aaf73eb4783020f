//! The courses that the player has made and been sent, and the ways to begin another.

mod bin;
mod card;
mod new;

use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::friends::{ROUNDS, isolated};
use ringtail_arcade::maker::{Editor, Shelved};
use ringtail_arcade::route::Route;

use super::Maker;
use crate::app::browser::{device, focus, paths};
use crate::app::components::{Button, For, Page, Show, Text, use_go};
use crate::app::context::use_store;
use crate::app::hooks::use_focus;
use bin::Bin;
use card::CourseCard;
use new::{NewCourse, Upload};

const PER_PAGE: usize = 12;

#[component]
pub fn Shelf(maker: Maker) -> impl IntoView {
    let (store, go) = (use_store(), use_go());
    let shown = RwSignal::new(PER_PAGE);
    let latest = LocalResource::new(move || {
        let (store, count) = (store.get(), shown.get() + 1);
        async move { Shelved::latest(&store, count).await }
    });
    let listed = move || {
        latest
            .get()
            .unwrap_or_default()
            .into_iter()
            .take(shown.get())
    };
    let has = move |test: fn(usize, usize) -> bool| {
        move || {
            latest
                .read()
                .as_ref()
                .is_some_and(|it| test(it.len(), shown.get()))
        }
    };
    let (picked, deleted) = (RwSignal::new(Vec::<Shelved>::new()), RwSignal::new(None));

    let edit = Callback::new(move |()| go.run(paths::path(Route::Make)));
    let on_delete = Callback::new(move |course: Shelved| {
        store.change(|store| course.delete(store));
        if course
            .draft()
            .is_some_and(|draft| draft.id == maker.with(Editor::id))
        {
            maker.open(Editor::resume(&store.untracked(), device::random()));
        }
        picked.write().retain(|it| it.key() != course.key());
        deleted.set(Some(course));
    });
    let key = |it: &Shelved| {
        (
            it.key(),
            it.changed_ms,
            it.best.as_ref().map(|best| (best.score, best.is_cleared())),
        )
    };
    view! {
        <Page title="Courses" class="shelf">
            <NewCourse maker edit />
            <Show when=has(|count, _| count == 0)>
                <p class="hint">"Courses that you make, and those that friends send, are kept here."</p>
            </Show>
            <ul class="courses">
                <For each=listed key let:course><CourseCard maker course picked edit on_delete /></For>
            </ul>
            <Show when=has(|count, shown| count > shown)>
                <Button class="quiet" label="Show more" on_press=move || *shown.write() += PER_PAGE />
            </Show>
            <Bin />
            <Upload maker edit />
            <div class="shelf-bars">
                <For each=move || deleted.get() key=Shelved::key let:course><JustDeleted course deleted /></For>
                <Show when=move || !picked.read().is_empty()><Picked picked /></Show>
            </div>
        </Page>
    }
}

/// Takes the focus that the deleted card had.
#[component]
fn JustDeleted(course: Shelved, deleted: RwSignal<Option<Shelved>>) -> impl IntoView {
    let (store, button) = (use_store(), NodeRef::<html::Button>::new());
    use_focus(true, button);
    let words = format!("Deleted {}", isolated(&course.design.title));
    let close = move || {
        focus::move_to(focus::SCREEN);
        deleted.set(None);
    };
    let bring_back = move || {
        store.change(|store| course.bring_back(store));
        close();
    };
    view! {
        <div class="shelf-bar" role="status">
            <p>{words}</p>
            <Button icon="undo" label="Bring it back" node_ref=button on_press=bring_back />
            <Button class="round quiet" icon="close" label="Dismiss" on_press=close />
        </div>
    }
}

/// What several courses can become together.
#[component]
fn Picked(picked: RwSignal<Vec<Shelved>>) -> impl IntoView {
    let (store, go) = (use_store(), use_go());
    let (least, most) = ROUNDS.into_inner();
    let words = move || match picked.read().len() {
        count if count < least => "Pick another".into(),
        count if count > most => format!("Pick at most {most}"),
        count => format!("{count} picked"),
    };
    let go_with = move |path: fn(&[String]) -> String| {
        move || {
            let me = untrack(|| store.sender()).player;
            go.run(path(&Vec::from_iter(
                picked.get_untracked().iter().filter_map(|it| it.code(&me)),
            )));
        }
    };
    let (cup, party) = (go_with(paths::new_cup_path), go_with(paths::party_path));
    let is_unfit = move || !ROUNDS.contains(&picked.read().len());
    view! {
        <div class="shelf-bar" role="group" aria-label="Picked courses">
            <div role="status"><Text text=words /></div>
            <Button class="primary" icon="trophy" label="Cup" attr:disabled=is_unfit on_press=cup />
            <Button class="primary" icon="friends" label="Party" attr:disabled=is_unfit on_press=party />
        </div>
    }
}

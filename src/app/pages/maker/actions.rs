//! The Maker's buttons.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::Shareable;
use ringtail_arcade::maker::{Command, Editor};

use super::Maker;
use super::course_dialog::CourseDialog;
use super::shelf::Shelf;
use crate::app::browser::device;
use crate::app::components::{Button, Popup, ShareButton, ShareLink, Show};
use crate::app::context::use_store;

/// The title, which opens all that is set for the whole course; and undo and redo.
#[component]
pub fn Head(maker: Maker) -> impl IntoView {
    let is_open = RwSignal::new(false);
    // Once the title has settled, the clear is the maker's run on the course that they may now share.
    let (store, clear) = (
        use_store(),
        Memo::new(move |_| maker.with(|editor| editor.clear().cloned())),
    );
    Effect::new(move || {
        if let Some(run) = clear.get().filter(|_| !is_open.get()) {
            spawn_local(async move {
                Editor::record_clear(&run, &store.untracked(), device::today()).await
            });
        }
    });
    let title = Memo::new(move |_| maker.design.read().title.clone());
    // Unlike `disabled`, this leaves focus on a button that has undone the last step.
    let cannot_undo = maker.part(|view| (!view.can_undo).to_string());
    let cannot_redo = maker.part(|view| (!view.can_redo).to_string());
    view! {
        <div class="head">
            <button type="button" class="button title-button" data-icon="pencil" on:click=move |_| is_open.set(true)>
                <span class="unseen">"Title, world, length and pace: "</span>
                <span dir="auto" translate="no" prop:textContent=title></span>
            </button>
            <Button
                class="round"
                icon="undo"
                label="Undo"
                attr:aria-disabled=cannot_undo
                on_press=move || maker.send(Command::Undo)
            />
            <Button
                class="round"
                icon="redo"
                label="Redo"
                attr:aria-disabled=cannot_redo
                on_press=move || maker.send(Command::Redo)
            />
        </div>
        <CourseDialog maker open=is_open />
    }
}

/// The next step is gold: Test, and then Share.
#[component]
pub fn Actions(maker: Maker, test: NodeRef<html::Button>) -> impl IntoView {
    let is_shelf_open = RwSignal::new(false);
    let is_cleared = maker.part(|view| view.is_cleared);
    let is_checking = maker.part(|view| view.is_checking);
    let locked = || {
        view! {
            <button type="button" class="button share" disabled>
                <span>"Share " <small>"Clear it first"</small></span>
            </button>
        }
    };
    view! {
        <div class="actions">
            <Button class="round" icon="more" label="Courses" on_press=move || is_shelf_open.set(true) />
            <Button
                class="check"
                label=move || if is_checking.get() { "Checking" } else { "Check" }
                on_press=move || maker.check()
            />
            <Button
                class="test"
                node_ref=test
                class:primary=move || !is_cleared.get()
                icon="play"
                label="Test"
                on_press=move || maker.test(false)
            />
            <Show when=move || is_cleared.get() fallback=locked>
                <ShareButton class="primary share" shareable=use_parcel(maker) />
                <ShareLink shareable=use_parcel(maker) />
            </Show>
        </div>
        <Popup open=is_shelf_open title="Courses">
            <Shelf maker on_open=move || is_shelf_open.set(false) />
        </Popup>
    }
}

fn use_parcel(maker: Maker) -> Signal<Option<Shareable>> {
    Memo::new(move |_| maker.with(|editor| editor.clear().cloned().map(Shareable::Made))).into()
}

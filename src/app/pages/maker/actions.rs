//! The Maker's buttons.

use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::friends::Shareable;
use ringtail_arcade::maker::{Command, Editor, Purpose};

use super::Maker;
use super::course_dialog::CourseDialog;
use crate::app::browser::paths;
use crate::app::components::{Button, ShareButton, ShareLink, Show, use_go};

/// The title, which opens all that is set for the whole course; and undo and redo.
#[component]
pub fn Head(maker: Maker) -> impl IntoView {
    let is_open = maker.is_in_settings;
    let credit = maker.part(|view| view.credit.clone().unwrap_or_default());
    let title = Memo::new(move |_| maker.design.read().title.clone());
    // Unlike `disabled`, this leaves focus on a button that has undone the last step.
    let cannot_undo = maker.part(|view| (!view.can_undo).to_string());
    let cannot_redo = maker.part(|view| (!view.can_redo).to_string());
    view! {
        <div class="head">
            <button type="button" class="button title-button" data-icon="pencil" on:click=move |_| is_open.set(true)>
                <span class="unseen">"Title and settings: "</span>
                <span class="names">
                    <span dir="auto" translate="no" prop:textContent=title></span>
                    <small prop:textContent=credit></small>
                </span>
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

/// The next step is gold: the quick way, then Test, and then Share.
#[component]
pub fn Actions(maker: Maker, test: NodeRef<html::Button>) -> impl IntoView {
    let go = use_go();
    let is_cleared = maker.part(|view| view.is_cleared);
    let is_checking = maker.part(|view| view.is_checking);
    let is_to_test = maker.part(|view| !view.is_cleared && !view.is_new);
    let locked = || {
        view! {
            <button type="button" class="button share" disabled>
                <span>"Share " <small>"Clear it first"</small></span>
            </button>
        }
    };
    view! {
        <div class="actions">
            <Button class="courses" label="Courses" on_press=move || go.run(paths::shelf_path()) />
            <Button
                class="check"
                label=move || if is_checking.get() { "Checking" } else { "Check" }
                on_press=move || maker.check()
            />
            <Button
                class="test"
                node_ref=test
                class:primary=is_to_test
                icon="play"
                label="Test"
                on_press=move || maker.play(Purpose::Test)
            />
            <Show when=move || is_cleared.get() fallback=locked>
                <ShareButton class="primary share" shareable=use_shareable(maker) />
                <ShareLink shareable=use_shareable(maker) />
            </Show>
        </div>
    }
}

fn use_shareable(maker: Maker) -> Signal<Option<Shareable>> {
    Memo::new(move |_| maker.with(Editor::shareable)).into()
}

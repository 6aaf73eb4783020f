//! The ways to begin a course. In each, `edit` goes to the editor.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::engine::course::{Design, text};
use ringtail_arcade::games::GameKind;
use ringtail_arcade::maker::{self, Editor, OpenError};
use web_sys::{Event, File, HtmlInputElement};

use super::Maker;
use crate::app::browser::{device, files};
use crate::app::components::{CourseStrip, Status};
use crate::app::context::LiveText;

#[component]
pub fn NewCourse(maker: Maker, edit: Callback<()>) -> impl IntoView {
    let blank = move |game: GameKind| {
        let begin = move |_| {
            maker.begin_from(maker::blank(game));
            edit.run(());
        };
        view! {
            <button type="button" on:click=begin>
                <i style=("--art", format!("url(art/card-{}.svg)", game.slug()))></i>
                <span><small>"New "</small> {game.title()}</span>
            </button>
        }
    };
    let starter = move |design: Design| {
        let picked = design.clone();
        let begin = move |_| {
            maker.open(Editor::copy_of(device::random().into(), picked.clone()));
            edit.run(());
        };
        view! {
            <li>
                <button type="button" on:click=begin>
                    <span><span class="unseen">"Start from "</span> {design.title.clone()}</span>
                    <small>{design.game().title()}</small>
                    <CourseStrip design />
                </button>
            </li>
        }
    };
    view! {
        <div class="blanks">{GameKind::ALL.into_iter().rev().map(blank).collect_view()}</div>
        <details class="fold">
            <summary>"Starting points"</summary>
            <ul class="starters">{maker::starters().into_iter().map(starter).collect_view()}</ul>
        </details>
    }
}

#[component]
pub fn Upload(maker: Maker, edit: Callback<()>) -> impl IntoView {
    let message = LiveText::default();
    let upload = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        spawn_local(async move {
            match read(file)
                .await
                .map(|design| Editor::of_file(device::random().into(), design))
            {
                Ok(editor) => _ = maker.adopt(editor).then(|| edit.try_run(())),
                Err(cause) => message.say(cause.to_string()),
            }
            // Or choosing the same file again would not count as a change.
            input.set_value("");
        });
    };
    view! {
        <details class="fold">
            <summary>"Course files"</summary>
            <label class="button file" data-icon="upload">"Upload" <input type="file" on:change=upload /></label>
            <Status message />
            <p class="hint">"To download a course, open it and press its title."</p>
        </details>
    }
}

async fn read(file: File) -> Result<Design, OpenError> {
    if file.size() > text::MAX_FILE_BYTES as f64 {
        return Err(OpenError::TooLarge);
    }
    maker::read_file(&files::read_text(&file).await.ok_or(OpenError::Unreadable)?)
}

//! The player's drafts, courses to start from, and course files.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::engine::course::{Design, text};
use ringtail_arcade::maker::{self, Draft, Editor, OpenError};
use web_sys::{Event, File, HtmlInputElement};

use super::Maker;
use crate::app::browser::{device, files};
use crate::app::components::{Button, CourseStrip, For, Show, Status, use_close_button};
use crate::app::context::{LiveText, use_held, use_store};
use crate::app::hooks::focus;

const DRAFTS_PER_PAGE: u32 = 8;

/// `on_open` is called when another course has been opened.
#[component]
pub fn Shelf(maker: Maker, #[prop(into)] on_open: Callback<()>) -> impl IntoView {
    let message = LiveText::default();
    let starter = move |design: Design| {
        let title = if design.things.is_empty() {
            "Empty sky".into()
        } else {
            design.title.clone()
        };
        let picked = design.clone();
        let pick = move || {
            maker.begin_from(picked.clone());
            on_open.run(());
        };
        view! { <li><CourseButton title design on_press=pick /></li> }
    };
    let download = move || {
        let design = maker.design.get_untracked();
        files::download(&maker::file_name(&design), &text::write(&design));
    };
    let upload = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        spawn_local(async move {
            match read(file).await {
                // The page may have been left by now.
                Ok(_) if on_open.try_run(()).is_none() => {}
                Ok(design) => maker.adopt(design),
                Err(cause) => message.say(cause.to_string()),
            }
            // Or choosing the same file again would not count as a change.
            input.set_value("");
        });
    };
    view! {
        <div class="shelf">
            <h3>"Start a new one"</h3>
            <ul class="starters">{maker::starters(device::random()).into_iter().map(starter).collect_view()}</ul>
            <div class="row">
                <Button icon="download" label="Download" on_press=download />
                <label class="button file" data-icon="upload">"Upload" <input type="file" on:change=upload /></label>
            </div>
            <Status message />
            <Drafts maker on_open />
        </div>
    }
}

async fn read(file: File) -> Result<Design, OpenError> {
    if file.size() > text::MAX_FILE_BYTES as f64 {
        return Err(OpenError::TooLarge);
    }
    maker::read_file(&files::read_text(&file).await.ok_or(OpenError::Unreadable)?)
}

#[component]
fn Drafts(maker: Maker, on_open: Callback<()>) -> impl IntoView {
    let store = use_store();
    let shown = RwSignal::new(DRAFTS_PER_PAGE);
    let range = move || Draft::latest(shown.get() + 1);
    use_held(move || vec![range()]);
    let drafts = Memo::new(move |_| Draft::list(&store.get(), &range()));
    let close = use_close_button();
    let deleted = maker.deleted;
    let open = move |draft: &Draft| {
        if draft.id != maker.with(Editor::id)
            && let Ok(editor) = Editor::open(draft)
        {
            maker.open(editor);
            maker.keep();
        }
        on_open.run(());
    };
    let delete = move |draft: Draft| {
        focus(close);
        store.change(|store| draft.delete(store));
        if draft.id == maker.with(Editor::id) {
            maker.open(Editor::resume(&store.untracked(), device::random()));
        }
        deleted.write().push(draft);
    };
    let restore = move || {
        focus(close);
        if let Some(draft) = deleted.write().pop() {
            store.change(|store| draft.keep(store));
        }
    };
    let listed = move || drafts.get().into_iter().take(shown.get() as usize);
    let row = move |draft: Draft| {
        let design = maker::read_file(&draft.course).ok()?;
        let (title, draft) = (design.title.clone(), StoredValue::new(draft));
        let label = format!("Delete {title}");
        Some(view! {
            <li data-testid="draft">
                <CourseButton title design on_press=move || open(&draft.get_value()) />
                <Button class="round quiet" icon="trash" label on_press=move || delete(draft.get_value()) />
            </li>
        })
    };
    view! {
        <h3 hidden=move || drafts.read().is_empty()>"Your drafts"</h3>
        <Show when=move || !deleted.read().is_empty()>
            <Button icon="undo" label="Bring back the deleted draft" on_press=restore />
        </Show>
        <ul class="drafts">
            <For each=listed key=|draft| (draft.id, draft.saved_ms) children=row />
        </ul>
        <Show when=move || { drafts.read().len() > shown.get() as usize }>
            <Button class="quiet" label="Show more" on_press=move || *shown.write() += DRAFTS_PER_PAGE />
        </Show>
    }
}

#[component]
fn CourseButton(
    title: String,
    design: Design,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let length = format!("{} s", design.seconds);
    view! {
        <button type="button" class="course-button" on:click=move |_| on_press.run(())>
            <span class="unseen">"Open "</span>
            <span dir="auto" translate="no">{title}</span>
            <small>{length}</small>
            <CourseStrip design />
        </button>
    }
}

use leptos::ev::{ClipboardEvent, DragEvent};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::{ChatError, MAX_CHAT_BYTES, Report, ZIP_MARK, take_in, unzip_chat};
use web_sys::File;

use crate::app::browser::files;
use crate::app::components::{Button, For, Show};
use crate::app::context::use_store;

/// A browser takes seconds to lay out more text than this, so a longer paste skips the box.
const MAX_SHOWN_BYTES: usize = 200_000;

type Answer = Result<Report, ChatError>;

/// Takes any text or file, and adds the runs whose links are in it.
#[component]
pub(super) fn PasteBox(#[prop(into)] on_added: Callback<Report>) -> impl IntoView {
    let (store, field) = (use_store(), NodeRef::<html::Textarea>::new());
    let progress = RwSignal::new(None::<f64>);
    let (answer, was_stopped) = (RwSignal::new(None::<Answer>), RwSignal::new(false));
    let is_busy = Memo::new(move |_| progress.get().is_some());

    // Returns false if there is work in hand already.
    let begin = move || {
        let is_free = progress.get_untracked().is_none();
        if is_free {
            progress.set(Some(0.0));
            answer.set(None);
            was_stopped.set(false);
        }
        is_free
    };
    // Leaving the page does not stop it.
    let take = move |text: Result<String, ChatError>| async move {
        let goes_on = |share| {
            progress.try_set(Some(share));
            was_stopped.try_get_untracked() != Some(true)
        };
        let result = match text {
            Ok(text) if text.len() > MAX_CHAT_BYTES => Err(ChatError::TooLarge),
            Ok(text) => Ok(take_in(&store.untracked(), text, &goes_on).await),
            Err(cause) => Err(cause),
        };
        if let Ok(report) = &result {
            on_added.try_run(report.clone());
        }
        progress.try_set(None);
        answer.try_set(Some(result));
    };
    let add_typed = move || {
        if let Some(field) = field.get_untracked().filter(|_| begin()) {
            spawn_local(take(Ok(field.value())));
            field.set_value("");
        }
    };
    let add_file = move |file: Option<File>| {
        if let Some(file) = file.filter(|_| begin()) {
            spawn_local(async move { take(text_of(&file).await).await });
        }
    };
    let catch_long_paste = move |event: ClipboardEvent| {
        let text = event
            .clipboard_data()
            .and_then(|data| data.get_data("text/plain").ok());
        if let Some(text) = text.filter(|text| text.len() > MAX_SHOWN_BYTES && begin()) {
            event.prevent_default();
            spawn_local(take(Ok(text)));
        }
    };
    let catch_file = move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            add_file(Some(file));
        }
    };

    view! {
        <section class="card paste" aria-label="Add runs" on:drop=catch_file>
            <div class="inline">
                <textarea
                    class="box"
                    rows="1"
                    data-testid="paste"
                    aria-label="Paste your chat"
                    aria-describedby="paste-hint"
                    placeholder="Paste your chat"
                    spellcheck="false"
                    node_ref=field
                    on:paste=catch_long_paste
                ></textarea>
                <Button label="Add" on_press=add_typed />
                <label class="button file">
                    "File"
                    <input
                        type="file"
                        aria-label="File with your chat"
                        on:change:target=move |event| {
                            add_file(event.target().files().and_then(|files| files.get(0)));
                            // Or choosing the same file again would not count as a change.
                            event.target().set_value("");
                        }
                    />
                </label>
            </div>
            <Show when=move || is_busy.get()>
                <div class="inline">
                    <progress aria-label="Playing the runs" value=move || progress.get()></progress>
                    <Button class="quiet" label="Stop" on_press=move || was_stopped.set(true) />
                </div>
            </Show>
            <div role="status">
                <For each=move || answer.get() key=|answer| format!("{answer:?}") let:answer>
                    <Answered answer was_stopped=was_stopped.get_untracked() />
                </For>
            </div>
            <p class="hint" id="paste-hint" hidden=move || is_busy.get() || answer.read().is_some()>
                {format!("Only the runs are kept, never the chat. Up to {} MB.", MAX_CHAT_BYTES / 1_000_000)}
            </p>
        </section>
    }
}

async fn text_of(file: &File) -> Result<String, ChatError> {
    if file.size() > MAX_CHAT_BYTES as f64 {
        return Err(ChatError::TooLarge);
    }
    let start = file
        .slice_with_i32_and_i32(0, ZIP_MARK.len() as i32)
        .map_err(|_| ChatError::Unreadable)?;
    if read_bytes(&start).await.as_deref() == Some(ZIP_MARK) {
        unzip_chat(&read_bytes(file).await.ok_or(ChatError::Unreadable)?)
    } else {
        files::read_text(file).await.ok_or(ChatError::Unreadable)
    }
}

#[component]
fn Answered(answer: Answer, was_stopped: bool) -> impl IntoView {
    let (new, remarks) = match answer {
        Ok(report) if was_stopped => (
            Some(report.new),
            vec!["Stopped early. Add it again for the rest.".into()],
        ),
        Ok(report) => (Some(report.new), report.remarks()),
        Err(cause) => (None, vec![cause.to_string()]),
    };
    let count = |new| {
        view! {
            <b data-testid="added" data-value=new>{format!("{new} new {}.", if new == 1 { "run" } else { "runs" })}</b>
            " "
        }
    };
    view! { <p class="answer">{new.map(count)} {remarks.join(" ")}</p> }
}

async fn read_bytes(blob: &web_sys::Blob) -> Option<Vec<u8>> {
    let buffer = wasm_bindgen_futures::JsFuture::from(blob.array_buffer())
        .await
        .ok()?;
    Some(js_sys::Uint8Array::new(&buffer).to_vec())
}
